/** What `work` gives, or undefined if it takes longer than `ms`. The work goes on: an `AbortSignal` would cancel it. */
export function withTimeout<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

// What the game calls and Safari 15 lacks. Pages and workers import this first.

type Test = (item: unknown, index: number, items: unknown[]) => unknown;

function lastIndexWhere(items: unknown[], test: Test): number {
  let index = items.length - 1;
  while (index >= 0 && !test(items[index], index, items)) index--;
  return index;
}

function supply(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods) as [string, unknown][])
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

for (const { prototype } of [Array, String, Object.getPrototypeOf(Uint8Array) as Uint8ArrayConstructor])
  supply(prototype, {
    at(this: ArrayLike<unknown>, position: number) {
      const index = Math.trunc(position) || 0;
      return this[index < 0 ? this.length + index : index];
    },
  });

supply(Array.prototype, {
  findLast(this: unknown[], test: Test) {
    return this[lastIndexWhere(this, test)];
  },
  findLastIndex(this: unknown[], test: Test) {
    return lastIndexWhere(this, test);
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (one: unknown, other: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: Parameters<unknown[]["splice"]>) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, item: unknown) {
    const copy = [...this];
    copy.splice(index, 1, item);
    return copy;
  },
});

supply(Object, {
  hasOwn: (owner: object, key: PropertyKey) => Object.prototype.hasOwnProperty.call(owner, key),
});

supply(AbortSignal, {
  timeout(ms: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  },
});

// What the game calls and Safari 15 lacks. Pages and workers import this first.

type Predicate = (item: unknown, index: number, items: unknown[]) => unknown;

function lastIndexWhere(items: unknown[], test: Predicate): number {
  let index = items.length - 1;
  while (index >= 0 && !test(items[index], index, items)) index--;
  return index;
}

function polyfill(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods) as [string, unknown][])
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

for (const { prototype } of [Array, String, Object.getPrototypeOf(Uint8Array) as Uint8ArrayConstructor])
  polyfill(prototype, {
    at(this: ArrayLike<unknown>, position: number) {
      const index = Math.trunc(position) || 0;
      return this[index < 0 ? this.length + index : index];
    },
  });

polyfill(Array.prototype, {
  findLast(this: unknown[], test: Predicate) {
    return this[lastIndexWhere(this, test)];
  },
  findLastIndex(this: unknown[], test: Predicate) {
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

polyfill(Object, {
  hasOwn: (owner: object, key: PropertyKey) => Object.prototype.hasOwnProperty.call(owner, key),
});

polyfill(AbortSignal, {
  timeout(ms: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  },
});

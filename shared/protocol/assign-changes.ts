/** What each target was last given: a key, then its value, in the order that they came. */
const lastGiven = new WeakMap<object, unknown[]>();

/**
 * Like `Object.assign`, for the fields that are not objects. A schema's setter costs far more than this comparison,
 * even when it finds nothing new, and nine fields in ten are as they were. Nothing else may write those fields.
 */
export function assignChanges(target: object, values: object): void {
  let last = lastGiven.get(target);
  if (!last) lastGiven.set(target, (last = []));
  let at = 0;
  for (const key in values) {
    const value = (values as Record<string, unknown>)[key];
    if (typeof value === "object") continue;
    if (last[at] !== key || last[at + 1] !== value) {
      last[at] = key;
      last[at + 1] = (target as Record<string, unknown>)[key] = value;
    }
    at += 2;
  }
  if (last.length > at) last.length = at;
}

const MAX_KEYS = 50_000;

/** A set that forgets its oldest keys, so that nobody can make it grow without end. */
export class BoundedSet {
  private readonly keys = new Set<string>();

  has(key: string): boolean {
    return this.keys.has(key);
  }

  add(key: string): void {
    this.keys.delete(key);
    this.keys.add(key);
    const [oldest] = this.keys;
    if (this.keys.size > MAX_KEYS && oldest !== undefined) this.keys.delete(oldest);
  }
}

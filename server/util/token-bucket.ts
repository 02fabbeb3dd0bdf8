/** A token bucket that answers at once, for the paths that run on every frame. */
export class TokenBucket {
  private left: number;
  private checkedAt = performance.now();

  constructor(private readonly limit: { burst: number; perSecond: number }) {
    this.left = limit.burst;
  }

  get isFull(): boolean {
    this.refill();
    return this.left === this.limit.burst;
  }

  spend(): boolean {
    this.refill();
    if (this.left < 1) return false;
    this.left--;
    return true;
  }

  private refill(): void {
    const now = performance.now();
    this.left = Math.min(
      this.limit.burst,
      this.left + ((now - this.checkedAt) * this.limit.perSecond) / 1000,
    );
    this.checkedAt = now;
  }
}

import { batch, signal } from "@preact/signals";
import type { Failure } from "../net/api.ts";
import type { Destination } from "../net/room-link.ts";
import { RaidSession } from "../raid/session.ts";
import { Stay } from "../room/stay.ts";

const RETRY_MS = 2000;

export interface Tuned {
  stay: Stay;
  raid: RaidSession;
}

/** A big screen's hold on one room at a time. Nobody is there to press "Try again", so it never gives up. */
export class Tuner {
  readonly tuned = signal<Tuned | undefined>(undefined);
  /** Why there is no room to show. It stays until there is one again. */
  readonly failure = signal<Failure | undefined>(undefined);

  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `onLost` says where to try next, if anywhere. */
  constructor(
    private readonly onLost: (failure: Failure, destination: Destination) => Destination | undefined,
  ) {}

  tune(destination: Destination | undefined): void {
    clearTimeout(this.retry);
    this.tuned.peek()?.stay.link.leave();
    this.tuned.value = destination && this.open(destination);
  }

  private open(destination: Destination): Tuned {
    const stay: Stay = new Stay(destination, {
      onPlace: () => (this.failure.value = undefined),
      onEnd: (failure) => this.recover(failure, stay.link.destination),
    });
    return { stay, raid: new RaidSession(stay) };
  }

  private recover(failure: Failure, destination: Destination): void {
    batch(() => {
      this.tuned.value = undefined;
      this.failure.value = failure;
    });
    const next = this.onLost(failure, destination);
    if (failure === "outdated") this.retry = setTimeout(() => location.reload(), RETRY_MS);
    else if (next) this.retry = setTimeout(() => this.tune(next), RETRY_MS);
  }
}

import type { Plan, Search } from "../../shared/battle/ai/search.ts";
import type { Errands } from "../workers/errands.ts";
import { metronome } from "./metronome.ts";
import type { Ticket } from "./seats.ts";

export interface BotServices {
  errands: Errands;
}

interface Match {
  /** The bot searches on their share of the threads. */
  opponent(): Partial<Pick<Ticket, "guestId" | "addressId">> | undefined;
  isWild: boolean;
  /** The one that the battle waits for just now, if any. */
  search(): Search | undefined;
  take(plan: Plan): void;
  onFault(error: Error): void;
}

/** Has a room's searches made, one at a time. A plan that comes once its battle has moved on is dropped. */
export class BotLink {
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly errands: Errands,
    private readonly match: Match,
  ) {}

  /** After anything that may have asked the bot a question. */
  follow(): void {
    if (!this.isBusy) this.work().catch((error: unknown) => this.match.onFault(error as Error));
  }

  close(): void {
    this.isClosed = true;
  }

  private get wanted(): Search | undefined {
    return this.isClosed ? undefined : this.match.search();
  }

  private async work(): Promise<void> {
    const { errands, match } = this;
    this.isBusy = true;
    try {
      while (this.wanted) {
        const search = this.wanted;
        const isWanted = () => search === this.wanted;
        const { guestId, addressId: address } = match.opponent() ?? {};
        const plan = await errands.plan({ guestId, address }, { search, isWild: match.isWild }, isWanted);
        metronome.keepUp();
        if (isWanted()) match.take(plan);
      }
    } finally {
      this.isBusy = false;
    }
  }
}

import type { AiPlan, AiSearch } from "../../../shared/battle/ai/search.ts";
import type { BackgroundJobs } from "../../workers/background-jobs.ts";
import type { JoinTicket } from "./seats.ts";
import { tickScheduler } from "./tick-scheduler.ts";

export interface BotServices {
  errands: BackgroundJobs;
}

interface BotBattle {
  /** The bot searches on their share of the threads. */
  opponent(): Partial<Pick<JoinTicket, "guestId" | "addressId">> | undefined;
  isWild: boolean;
  /** The one that the battle waits for just now, if any. */
  search(): AiSearch | undefined;
  take(plan: AiPlan): void;
  onFault(error: Error): void;
}

/** Has a room's searches made, one at a time. A plan that comes once its battle has moved on is dropped. */
export class BotDriver {
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly errands: BackgroundJobs,
    private readonly match: BotBattle,
  ) {}

  /** After anything that may have asked the bot a question. */
  follow(): void {
    if (!this.isBusy) this.work().catch((error: unknown) => this.match.onFault(error as Error));
  }

  close(): void {
    this.isClosed = true;
  }

  private get wanted(): AiSearch | undefined {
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
        tickScheduler.keepUp();
        if (isWanted()) match.take(plan);
      }
    } finally {
      this.isBusy = false;
    }
  }
}

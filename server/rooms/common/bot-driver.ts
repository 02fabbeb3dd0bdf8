import type { AiPlan, AiSearch } from "../../../shared/battle/ai/search.ts";
import type { BackgroundJobs } from "../../workers/background-jobs.ts";
import { tickScheduler } from "./tick-scheduler.ts";
import type { JoinTicket } from "./ticket.ts";

export interface BotServices {
  jobs: BackgroundJobs;
}

interface BotBattle {
  /** The bot searches on their share of the threads. */
  opponent(): Partial<Pick<JoinTicket, "guestId" | "addressId">> | undefined;
  isWild: boolean;
  /** The one that the battle waits for just now, if any. */
  search(): AiSearch | undefined;
  applyPlan(plan: AiPlan): void;
  onError(error: Error): void;
}

/** Runs a room's bot searches on a worker thread, one at a time. A plan that comes once its battle has moved on is dropped. */
export class BotDriver {
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly jobs: BackgroundJobs,
    private readonly battle: BotBattle,
  ) {}

  /** Call after anything that may have made it the bot's turn. */
  update(): void {
    if (!this.isBusy) this.work().catch((error: unknown) => this.battle.onError(error as Error));
  }

  close(): void {
    this.isClosed = true;
  }

  private get wanted(): AiSearch | undefined {
    return this.isClosed ? undefined : this.battle.search();
  }

  private async work(): Promise<void> {
    const { jobs, battle } = this;
    this.isBusy = true;
    try {
      while (this.wanted) {
        const search = this.wanted;
        const isWanted = () => search === this.wanted;
        const { guestId, addressId: address } = battle.opponent() ?? {};
        const plan = await jobs.plan({ guestId, address }, { search, isWild: battle.isWild }, isWanted);
        tickScheduler.keepUp();
        if (isWanted()) battle.applyPlan(plan);
      }
    } finally {
      this.isBusy = false;
    }
  }
}

import { availableParallelism } from "node:os";
import { planOf, type Plan } from "../../shared/battle/ai/search.ts";
import type { Bestiary } from "../../shared/content/bestiary/types.ts";
import { clamp } from "../../shared/math/units.ts";
import { OPEN_ROOMS } from "../../shared/protocol/limits.ts";
import type { BotTask } from "./bots.worker.ts";
import { Errands } from "./errands.ts";
import type { Asker } from "./fair-queue.ts";

/** A room has one search waiting at most, so only a crowd that no process could hold fills the queue. */
const LIMITS = {
  atOnce: clamp(Math.floor(availableParallelism() / 2), 1, 4),
  perGuest: 2 * OPEN_ROOMS.perGuest,
  inAll: 2000,
  waitMs: 10_000,
};

/** Makes the hard bot's searches, away from the thread that rooms tick on. */
export class Bots {
  private readonly errands: Errands<BotTask, Plan>;

  constructor(private readonly wildBestiary: Bestiary) {
    this.errands = new Errands("bots", LIMITS, wildBestiary);
  }

  /** It never fails: if no thread makes the search in time, the normal bot plays that one turn. */
  async plan(asker: Asker, task: BotTask, isWanted: () => boolean): Promise<Plan> {
    const found = await this.errands.run(asker, task, isWanted).catch(() => undefined);
    return found ?? planOf(task.search, task.isWild ? this.wildBestiary : undefined, "normal");
  }

  stop(): void {
    this.errands.stop();
  }
}

import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { runAiSearch, type AiPlan } from "../../shared/battle/ai/search.ts";
import type { ParsedRoster } from "../../shared/brawl/roster/problems.ts";
import type { Bestiary } from "../../shared/content/bestiary/types.ts";
import { clamp } from "../../shared/math/units.ts";
import { MAX_OPEN_ROOMS } from "../../shared/protocol/limits.ts";
import { Refusal } from "../errors.ts";
import { log } from "../log.ts";
import type * as Worker from "./background-jobs.worker.ts";
import { FairQueue, type Requester } from "./fair-queue.ts";
import { startWorkerPool, stopWorkerPool } from "./pool.ts";

const THREADS = clamp(Math.floor(availableParallelism() / 2), 1, 4);
/** A thread is let go after this long with nothing to do. */
const IDLE_MS = 60_000;
/** For a turn, and then for the result. A job takes some tens of milliseconds, unless its thread is stuck. */
const JOB_TIMEOUT_MS = 10_000;

/** A room has one search waiting at most, so it takes more rooms than a process holds to fill their queue. */
const SEARCHES = {
  concurrency: THREADS,
  perGuest: 2 * MAX_OPEN_ROOMS.perGuest,
  total: 2000,
  waitMs: JOB_TIMEOUT_MS,
};
const ROSTERS = { concurrency: 1, perGuest: 4, total: 100, waitMs: JOB_TIMEOUT_MS };
const PREVIEWS = { concurrency: 1, perGuest: 50, total: 100, waitMs: JOB_TIMEOUT_MS };

type Work = typeof Worker;

/** The costly work that visitors ask for, done by turns on low-priority threads, which exist only while there is some. */
export class BackgroundJobs {
  private readonly pool: Piscina;
  private readonly searches = new FairQueue(SEARCHES);
  private readonly rosters = new FairQueue(ROSTERS);
  private readonly previews = new FairQueue(PREVIEWS);
  private isStopped = false;

  constructor(private readonly wildBestiary: Bestiary) {
    const threads = { minThreads: 0, maxThreads: THREADS, idleTimeout: IDLE_MS, isLowPriority: true };
    this.pool = startWorkerPool("background-jobs", { ...threads, workerData: wildBestiary });
  }

  /** It never fails: if no thread finishes the search in time, the normal bot plays that one turn. */
  async plan(requester: Requester, task: Worker.BotTask, isWanted: () => boolean): Promise<AiPlan> {
    const search = async () => (isWanted() ? this.run("plan", task) : undefined);
    const found = await this.searches.run(requester, search).catch(() => undefined);
    return found ?? runAiSearch(task.search, task.isWild ? this.wildBestiary : undefined, "normal");
  }

  /** Refuses one that has mistakes. */
  async readRoster(requester: Requester, file: Uint8Array): Promise<ParsedRoster> {
    const roster = await this.rosters.run(requester, () => this.run("readRoster", file));
    if (typeof roster === "string") throw new Refusal("bad-roster", roster);
    return roster;
  }

  preview<Name extends "describeReplay" | "drawCard">(
    requester: Requester,
    name: Name,
    task: Parameters<Work[Name]>[0],
  ) {
    return this.previews.run(requester, () => this.run(name, task));
  }

  stop(): void {
    this.isStopped = true;
    void stopWorkerPool(this.pool);
  }

  private async run<Name extends keyof Work>(name: Name, task: Parameters<Work[Name]>[0]) {
    if (this.isStopped) throw new Refusal("restarting");
    try {
      const signal = AbortSignal.timeout(JOB_TIMEOUT_MS);
      return (await this.pool.run(task, { name, signal })) as ReturnType<Work[Name]>;
    } catch (error) {
      throw this.refusalFor(error);
    }
  }

  private refusalFor(error: unknown): Refusal {
    if (this.isStopped) return new Refusal("restarting");
    log.error({ err: error }, "fault in a worker thread");
    return new Refusal("busy");
  }
}

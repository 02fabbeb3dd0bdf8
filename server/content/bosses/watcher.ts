import { setTimeout as wait } from "node:timers/promises";
import { log } from "../../log.ts";
import type * as Worker from "../../workers/content.worker.ts";
import { startWorkerPool, stopWorkerPool } from "../../workers/pool.ts";
import type { BossCatalogue } from "../boss-catalogue.ts";
import { formatProblem, type ContentProblem } from "../problems.ts";
import { hostedBossesOf, type BossReading } from "./reading.ts";

const POLL_MS = 400;

type Work = typeof Worker;

/** What looks at the disk. */
export type FolderReader = {
  [Name in keyof Work]: (folder: string) => Promise<Awaited<ReturnType<Work[Name]>>>;
};

/** The problems of each file, as one text. */
function reportsOf(problems: readonly ContentProblem[]): Set<string> {
  const lines = new Map<string, string[]>();
  for (const problem of problems)
    lines.set(problem.file, [...(lines.get(problem.file) ?? []), formatProblem(problem)]);
  return new Set([...lines.values()].map((each) => each.join("\n")));
}

/**
 * Keeps a catalogue in step with a folder. It polls, because `fs.watch` on Node 20 loses a file once an editor has saved
 * it by renaming, and no version hears of changes on a network share.
 */
export class BossWatcher {
  private hosted: ReturnType<typeof hostedBossesOf> = new Map();
  private logged: Set<string>;
  private lastSeen: string;

  /** `folder` is absolute. `stamp` was taken before `reading`, whose warnings have been logged. */
  constructor(
    private readonly folder: string,
    private readonly catalogue: BossCatalogue,
    private stamp: string,
    reading: BossReading,
  ) {
    this.lastSeen = stamp;
    this.logged = reportsOf(reading.problems);
    this.apply(reading);
  }

  /** Polls on a thread of its own, so that neither a slow disk nor a large boss delays a tick. Returns the way to stop. */
  start(): () => Promise<void> {
    const pool = startWorkerPool("content", { minThreads: 1, maxThreads: 1, isLowPriority: true });
    const run = (name: keyof Work) => (folder: string) => pool.run(folder, { name });
    const reader = { stamp: run("stamp"), read: run("read") } as FolderReader;
    const stopping = new AbortController();
    const { signal } = stopping;
    const polling = (async () => {
      while (await wait(POLL_MS, true, { signal }).catch(() => false))
        await this.poll(reader).catch((error: unknown) => {
          if (!signal.aborted) log.error({ err: error }, "fault in reading the content folder");
        });
    })();
    return async () => {
      stopping.abort();
      // A reading imports modules.
      await polling;
      await stopWorkerPool(pool);
    };
  }

  /** A change is read once the folder has been still from one poll to the next, and counts if it stayed so meanwhile. */
  async poll(reader: FolderReader): Promise<void> {
    const before = this.lastSeen;
    const stamp = (this.lastSeen = await reader.stamp(this.folder));
    if (stamp === this.stamp || stamp !== before) return;
    this.stamp = stamp;
    const reading = await reader.read(this.folder);
    if ((await reader.stamp(this.folder)) !== stamp) return void (this.stamp = "");

    const reports = reportsOf(reading.problems);
    for (const report of reports) if (!this.logged.has(report)) log.warn(report);
    this.logged = reports;
    this.apply(reading);
    const hasMistakes = reading.problems.some(({ severity }) => severity === "error");
    log.info(
      { bosses: [...this.hosted.keys()] },
      hasMistakes ? "a boss whose file has a mistake keeps its last good version" : "read the bosses again",
    );
  }

  private apply(reading: BossReading): void {
    this.hosted = hostedBossesOf(reading, this.hosted, this.folder);
    this.catalogue.update(this.hosted);
  }
}

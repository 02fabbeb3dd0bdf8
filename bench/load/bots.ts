// The load's own process, so that its work is not counted as the server's.
import { botCounters, reuseGuests, waitForState } from "./bot-connection.ts";
import { serveParentCalls } from "./child-process.ts";
import { playDuel } from "./duel-bots.ts";
import { quickPlayCalls } from "./quick-play-bots.ts";
import { formParty, spectateRaid, startFighting } from "./raid-bots.ts";
import { startRecordedRaid, wanderInBaseline, type LinkName } from "./recorded-bots.ts";

/** Runs `work` `count` times, `atOnce` at a time. */
async function repeat(
  count: number,
  atOnce: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let started = 0;
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      while (started < count) await work(started++);
    }),
  );
}

async function raidToItsEnd(origin: string): Promise<void> {
  const party = await formParty(origin, 2);
  const stop = startFighting(party);
  await waitForState(party[0], ({ room }) => room.replayId !== "");
  stop();
  for (const { link } of party) link.leave();
}

const calls = {
  ...quickPlayCalls,
  reuseGuests,
  joinBaseline: (origin: string, players: number) => repeat(players, 1, () => wanderInBaseline(origin)),

  /** Returns the last one's code. */
  async startRaids(origin: string, count: number, size: number, link: LinkName = "near"): Promise<string> {
    let code = "";
    await repeat(count, 4, async (nth) => (code = await startRecordedRaid(origin, nth, size, link)));
    return code;
  },

  watch: (origin: string, code: string, count: number) => repeat(count, 4, () => spectateRaid(origin, code)),

  /** Whole matches, raids and duels by turns. */
  playMatches: (origin: string, count: number, atOnce: number, thinkMs: number) =>
    repeat(count, atOnce, (index) => (index % 2 === 0 ? raidToItsEnd(origin) : playDuel(origin, thinkMs))),

  /** Keeps `count` more duels going from now on. */
  async keepDuelling(origin: string, count: number, thinkMs: number): Promise<void> {
    for (let index = 0; index < count; index++) {
      void repeat(Infinity, 1, () => playDuel(origin, thinkMs));
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  },

  totals() {
    const { user, system } = process.cpuUsage();
    return { ...botCounters, cpuMs: (user + system) / 1000 };
  },
};

export type BotCalls = typeof calls;
serveParentCalls(calls);

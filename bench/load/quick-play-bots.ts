import { setTimeout as wait } from "node:timers/promises";
import { apiPost, failureOf, randomId } from "../../client/net/api.ts";
import { busyWaitMs } from "../../client/net/room-connection.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { playRecordedInputs } from "./recorded-bots.ts";

/** By code, the oldest first. */
const parties = new Map<string, { leave(): void }[]>();
const refusalsMs: number[] = [];

const askForSeat = (origin: string, token: string) =>
  apiPost<SeatGrant>(origin, "/raids/quick", { token, visit: "1", name: "Bot" }, 60_000);

async function waitForSeat(origin: string): Promise<SeatGrant> {
  const token = randomId();
  for (let refusals = 0; ; refusals++) {
    const askedAt = performance.now();
    try {
      return await askForSeat(origin, token);
    } catch (error) {
      if (failureOf(error) !== "busy") throw error;
      refusalsMs.push(performance.now() - askedAt);
      await wait(busyWaitMs(refusals));
    }
  }
}

async function quickPlay(origin: string): Promise<void> {
  const grant = await waitForSeat(origin);
  const raider = await playRecordedInputs(origin, grant);
  const code = grant.code ?? "";
  parties.set(code, [...(parties.get(code) ?? []), raider]);
}

/** Strangers who tap quick play, wait as a page does while they are refused, and fight once they are in. */
export const quickPlayCalls = {
  /** Returns at once, while they arrive. */
  sendQuickPlayers(origin: string, count: number, perSecond: number): void {
    for (let index = 0; index < count; index++)
      void wait((1000 * index) / perSecond).then(() => quickPlay(origin));
  },

  /** The latest parties leave, until at least `count` have gone. Returns how many have. */
  removeQuickPlayers(count: number): number {
    let gone = 0;
    for (const [code, raiders] of [...parties].reverse()) {
      if (gone >= count) break;
      parties.delete(code);
      for (const raider of raiders) raider.leave();
      gone += raiders.length;
    }
    return gone;
  },

  quickPlayersInside: () => [...parties.values()].flat().length,
  quickPlayRefusalsMs: () => refusalsMs,

  /** How long each of `count` requests for a seat takes, in turn or all at once. Nobody takes the seats. */
  async timeQuickPlays(origin: string, count: number, atOnce: boolean): Promise<number[]> {
    async function ask(): Promise<number> {
      const start = performance.now();
      await askForSeat(origin, randomId());
      return performance.now() - start;
    }
    if (atOnce) return Promise.all(Array.from({ length: count }, ask));
    const times = [];
    while (times.length < count) times.push(await ask());
    return times;
  },
};

import { setTimeout as wait } from "node:timers/promises";
import { apiPost, randomId } from "../../client/net/api.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { connectBot, stopDecoding } from "./bot-connection.ts";
import { sendInputs, startDeciding, type IntentsBySeat, type RaidBot } from "./raid-bots.ts";

interface Party {
  intents: IntentsBySeat;
  raiders: RaidBot[];
  stops: (() => void)[];
}

/** By code, the oldest first. */
const parties = new Map<string, Party>();
const refusalsMs: number[] = [];

function joinParty(raider: RaidBot): void {
  const code = raider.grant.code ?? "";
  const party: Party = parties.get(code) ?? { intents: new Map(), raiders: [], stops: [] };
  parties.set(code, party);
  if (party.raiders.push(raider) === 1) party.stops.push(startDeciding(raider, party.intents));
  else stopDecoding(raider.room);
  party.stops.push(sendInputs(raider, party.intents));
}

/** Strangers who tap quick play, wait as a page does while they are refused, and fight once they are in. */
export const quickPlayCalls = {
  /** Returns at once, while they arrive. */
  sendQuickPlayers(origin: string, count: number, perSecond: number): void {
    for (let index = 0; index < count; index++)
      void wait((1000 * index) / perSecond)
        .then(() => connectBot<RaidRoomSchema>(origin, { kind: "quick" }, (ms) => refusalsMs.push(ms)))
        .then(joinParty);
  },

  /** The latest parties leave, until at least `count` have gone. Returns how many have. */
  removeQuickPlayers(count: number): number {
    let gone = 0;
    for (const [code, { raiders, stops }] of [...parties].reverse()) {
      if (gone >= count) break;
      parties.delete(code);
      for (const stop of stops) stop();
      for (const { link } of raiders) link.leave();
      gone += raiders.length;
    }
    return gone;
  },

  quickPlayersInside: () => [...parties.values()].reduce((sum, { raiders }) => sum + raiders.length, 0),
  quickPlayRefusalsMs: () => refusalsMs,

  /** How long each of `count` requests for a seat takes, in turn or all at once. Nobody takes the seats. */
  async timeQuickPlays(origin: string, count: number, atOnce: boolean): Promise<number[]> {
    async function ask(): Promise<number> {
      const start = performance.now();
      await apiPost(origin, "/raids/quick", { token: randomId(), visit: "1", name: "Bot" }, 60_000);
      return performance.now() - start;
    }
    if (atOnce) return Promise.all(Array.from({ length: count }, ask));
    const times = [];
    while (times.length < count) times.push(await ask());
    return times;
  },
};

import { randomUUID } from "node:crypto";
import { randomId } from "../../client/net/api.ts";
import { settleDuel } from "../../server/store/duels.ts";
import { ensureProfile, updateProfile } from "../../server/store/profiles.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { sha256 } from "../../server/util/secrets.ts";
import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { currentRulesOf } from "../../shared/replay/rules-version.ts";

/** Names that would do harm if anything took them for more than text. */
export const HOSTILE_NAMES = [
  "<img src=x onerror=alert(1)>",
  "'); drop table profiles; --",
  "أميرة 🧊👨‍👩‍👧",
  '"$1?\\u0000%s',
];

export function newGuest(name = "Ayla", token = randomId()) {
  return { token, name, id: sha256(token) };
}

/** The profile fields that give a guest a place on the ladder. */
export const PLACED_ON_LADDER = { secondsToEstablish: 0, opponentsToPlace: 0, allowance: 30 };

/** Sets what would otherwise take many wins. */
export const setProfileFields = (store, guest, holdings) =>
  store.write(async (db) => updateProfile(db, await ensureProfile(db, guest), holdings));

export const BUILT_IN_RULES = currentRulesOf(Object.values(ENCOUNTERS));

/** A won raid, in which every guest has a share. */
export const raidVictory = (
  guests,
  {
    ms = 90_000,
    gold = 100,
    difficulty = "normal",
    boss = "yeti",
    rules = BUILT_IN_RULES.get(boss),
    ...rest
  } = {},
) => ({
  id: randomUUID(),
  kind: "raid",
  endedAt: new Date().toISOString(),
  players: guests.map((guest) => ({ guest, heroClass: "warrior", gold, finished: true })),
  time: { boss, rules, difficulty, ms },
  ...rest,
});

export const saveRaidWin = (store, guests, details?) =>
  store.write((db) => settleRaid(db, raidVictory(guests, details)));

/** A rated duel that the first guest wins by a knockout after a real fight, unless `outcomes` says otherwise. */
export const duelResultBetween = (guests, { outcomes = ["won", "lost"], ...rest } = {}) => ({
  ...{
    id: randomUUID(),
    kind: "duel",
    format: "singles",
    rated: true,
    reason: "knockout",
    fightSeconds: 120,
  },
  startedAt: new Date().toISOString(),
  endedAt: new Date().toISOString(),
  players: guests.map((guest, side) => ({
    guest,
    outcome: outcomes[side],
    gold: outcomes[side] === "won" ? 50 : 0,
    species: side === 0 ? ["warrior", "dragon", "golem"] : ["thief", "griffin", "tidecoil"],
    rating: 1000,
  })),
  ...rest,
});

/** Saves such a duel, and returns each guest's reward. */
export async function saveDuelResult(store, guests, details?) {
  const rewards = await store.write((db) => settleDuel(db, duelResultBetween(guests, details)));
  return guests.map(({ id }) => rewards.get(id));
}

/** Calls a profile route as `guest`. The answer comes with its status. */
export async function callProfileApi(origin, { token, name = "Ayla" }, route = "", fields = {}) {
  const response = await fetch(`${origin}/api/profile${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ protocol: PROTOCOL_VERSION, token, name, ...fields }),
  });
  return { status: response.status, ...(await response.json()) };
}

export const DAY = "2026-03-01";

/** The result of one floor of a daily Descent. */
export function floorOf(
  guests,
  {
    id = randomUUID(),
    score = 100,
    floors = Math.ceil(score / 100),
    endedAt = new Date().toISOString(),
    ...run
  } = {},
) {
  const result = raidVictory(guests, { id: `${id}-${floors}`, time: undefined, endedAt });
  return {
    ...result,
    players: result.players.map((player, runSeat) => ({ ...player, runSeat })),
    run: {
      id,
      score,
      floors,
      day: DAY,
      rung: 0,
      ms: 1000,
      people: guests.length,
      hasBots: false,
      isWon: score === 300,
      ...run,
    },
  };
}

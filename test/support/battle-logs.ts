import { playAiMatch } from "../../bench/balance/ai-matches.ts";
import { AI_STRATEGIES } from "../../shared/battle/ai/index.ts";
import { fighterId } from "../../shared/battle/state.ts";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import { STATUS_NAMES } from "../../shared/content/bestiary/statuses.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { BattlePlayback } from "../../shared/view/battle-playback.ts";

/** The first fighter of the second side. */
export const FOE = fighterId(1, 0);

const castOf = (parties, slots) => ({
  slots,
  members: parties.flatMap((party, side) =>
    party.map((species, member) => ({
      id: fighterId(side, member),
      side,
      species,
      level: 20,
      look: DEFAULT_LOOK,
      maxHealth: 2000,
      health: 2000,
    })),
  ),
});

/** The cast and the log of a real battle between bots. */
export function realBattleLog(seed, slots) {
  const { teams, log } = playAiMatch(seed, [AI_STRATEGIES.normal, AI_STRATEGIES.easy], {
    members: slots + 2,
    slots,
    level: 20,
  });
  const parties = teams.map(({ party }) => party.map(({ species }) => species));
  return { cast: castOf(parties, [slots, slots]), log };
}

/** Both parties enter whole, and then `events` happen. */
export function scriptedBattleLog(parties, events = []) {
  const cast = castOf(
    parties,
    parties.map(({ length }) => length),
  );
  const entries = parties.flatMap((party, side) =>
    party.map((_, slot) => ({ type: "enter", fighter: fighterId(side, slot), slot })),
  );
  return { cast, log: [...entries, ...events] };
}

/** Not a battle that the rules would allow: every move there is, then every event in each of its forms. */
export function everyEventLog() {
  const fighter = FOE;
  const hit = { type: "hit", fighter, by: 0, damage: 300, health: 900, effectiveness: "neutral" };
  const targetsOf = {
    foe: [fighter],
    foes: [fighter, fighter + 1, fighter + 2],
    self: [0],
    ally: [1],
    allies: [0, 1, 2],
  };
  const moves = Object.entries(BESTIARY.moves).flatMap(([move, { target, windUp, power }]) => [
    ...(windUp ? ["windUp", "move"] : ["move"]).map((type) => ({
      type,
      fighter: 0,
      move,
      targets: targetsOf[target],
    })),
    ...(power ? [hit] : []),
  ]);
  const personal = [
    ...["weak", "strong"].map((effectiveness) => ({ ...hit, effectiveness })),
    { ...hit, damage: 0 },
    ...["guard", "takeOff", "marked", "bolt"].map((type) => ({ type })),
    ...["guard", "flight"].map((cause) => ({ type: "avoided", cause })),
    ...["afflicted", "immune", "recovered"].flatMap((type) =>
      STATUS_NAMES.map((status) => ({ type, status })),
    ),
    ...["burn", "poison", "recoil", "suddenDeath", "lightning", "heat"].map((cause) => ({
      type: "harm",
      cause,
      damage: 9,
      health: 9,
    })),
    ...[0, 200].map((amount) => ({ type: "heal", amount, health: 209 })),
    ...[-1, 0, 2].map((by) => ({ type: "stage", stat: "speed", by })),
    ...["land", "stunned", "interrupted", "dispelled", "spoils", "withdraw"].map((type) => ({ type })),
  ];
  return scriptedBattleLog(
    [
      ["dragon", "yeti", "golem"],
      ["griffin", "yeti", "berserker"],
    ],
    [
      { type: "sky", sky: { climate: "temperate", season: "spring", hour: 12, weather: "cloudy" } },
      { type: "turn", turn: 1 },
      ...moves,
      ...personal.map((event) => ({ fighter, ...event })),
      ...["forecast", "weather"].map((type) => ({ type, weather: "rain" })),
      { type: "suddenDeath" },
      { type: "faint", fighter: fighter + 1 },
      { type: "end", outcome: "PLAYER_WON" },
    ],
  );
}

/** Every frame of a log, `stepMs` apart, down to the still one after its last beat. */
export function* playbackFrames({ cast, log }, stepMs) {
  const playback = new BattlePlayback(cast, BESTIARY);
  for (;;) {
    const beats = playback.advance(log, stepMs);
    const { frame } = playback;
    yield { frame, beats };
    if (!frame.beat) return;
  }
}

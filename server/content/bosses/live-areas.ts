// How many areas a boss could have on the ground at once. Past MAX_HAZARDS, the engine would leave some out in silence.
// It takes the fight at its fastest, with a full party that fails everything and never ends a phase. Times are in seconds.

import { MAX_HEROES } from "../../../shared/content/arena.ts";
import type { Mechanic, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../../../shared/content/difficulties.ts";
import { BOSS_RULES, MAX_CREATURES, MAX_HAZARDS } from "../../../shared/content/enemy-rules.ts";
import { TICKS_PER_SECOND, toMetres } from "../../../shared/math/units.ts";
import { WHOLE_ARENA } from "../../../shared/raid/hazards/place-areas.ts";
import { AFTERMATH_TICKS } from "../../../shared/raid/hazards/step.ts";
import { byPartySize, isChain, isRace } from "../../../shared/raid/mechanic.ts";
import type { JsonPath } from "../problems.ts";
import { attacksOf, castIds, nextOf, reachedFrom, type Finding } from "./links.ts";
import { mostOf } from "./mechanic-rules.ts";

const AFTERMATH = AFTERMATH_TICKS / TICKS_PER_SECOND;
/** A bolt, and the one before it. */
const LIGHTNING = 2;

/** A mechanic with all that it starts. */
interface Attack {
  /** When each of its areas is gone. The list stops once it is past the limit. */
  ends: number[];
  /** Until its last blast, without the parts that wait for a verdict. */
  length: number;
  /** The party can cut it short. */
  hasRace: boolean;
}

const NO_ATTACK: Attack = { ends: [], length: 0, hasRace: false };

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function spreadTime({ shape, speed, repeat }: Mechanic, copy: number): number {
  if (!speed) return 0;
  if (!shape) return toMetres(WHOLE_ARENA) / speed;
  return ("length" in shape ? shape.length : shape.radius + copy * Math.max(0, repeat?.grow ?? 0)) / speed;
}

function measure(mechanic: Mechanic, attackOf: (id?: string) => Attack): Attack {
  const { heroes, repeat, delay = 0, warning, lingers, onPass, onFail } = mechanic;
  const subjects = Math.min(mostOf(heroes?.count ?? 1), isChain(mechanic) ? MAX_HEROES / 2 : MAX_HEROES);
  const blastOf = (copy: number) =>
    delay + copy * (repeat?.every ?? 0) + Math.max(warning, 1 / TICKS_PER_SECOND);
  const after = (verdict: number, id?: string) => attackOf(id).ends.map((end) => verdict + end);
  const parts = (mechanic.with ?? []).map(attackOf);

  const ends = parts.flatMap((part) => part.ends);
  let verdict = 0;
  for (let area = 0; area < subjects * mostOf(repeat?.count ?? 1) && ends.length <= MAX_HAZARDS; area++) {
    const copy = Math.floor(area / subjects);
    verdict = blastOf(copy) + spreadTime(mechanic, copy);
    ends.push(
      Math.max(verdict, blastOf(copy) + (lingers?.seconds ?? 0)) + AFTERMATH,
      ...after(verdict, onFail),
    );
  }
  return {
    ends: [...ends, ...after(verdict, onPass)].slice(0, MAX_HAZARDS + 1),
    length: Math.max(
      blastOf(byPartySize(repeat?.count ?? 1, MAX_HEROES) - 1),
      ...parts.map((part) => part.length),
    ),
    hasRace: isRace(mechanic) || parts.some((part) => part.hasRace),
  };
}

/** Each mechanic's attack on one difficulty, measured once. */
function attacksOn({ mechanics }: RaidEncounter, difficulty: DifficultyName): (id?: string) => Attack {
  const known = new Map<string, Attack>();
  return function attackOf(id = ""): Attack {
    const mechanic = mechanics[id];
    const isCast =
      DIFFICULTY_NAMES.indexOf(mechanic?.difficulty ?? "normal") <= DIFFICULTY_NAMES.indexOf(difficulty);
    if (mechanic && isCast && !known.has(id)) known.set(id, measure(mechanic, attackOf));
    return known.get(id) ?? NO_ATTACK;
  };
}

/** The most areas left over as an attack begins, if these are cast over and over with `gap` between them. */
function leftOver(
  encounter: RaidEncounter,
  attackOf: (id: string) => Attack,
  ids: readonly string[],
  gap: number,
) {
  const starts: { time: number; ends: number[]; last: number }[] = [];
  let loop = 0;
  for (const id of ids.filter((each) => attackOf(each) !== NO_ATTACK)) {
    for (const link of reachedFrom(encounter, [id], nextOf)) {
      const { ends, length, hasRace } = attackOf(link);
      if (ends.length === 0) continue;
      starts.push({ time: loop, ends, last: Math.max(...ends) });
      const recovery = Math.min(
        encounter.mechanics[link]?.recovery ?? 0,
        BOSS_RULES.breakTicks / TICKS_PER_SECOND,
      );
      loop += Math.min(
        length + recovery,
        hasRace ? BOSS_RULES.interruptedTicks / TICKS_PER_SECOND : Infinity,
      );
    }
    loop += gap;
  }
  const leftAt = (now: number) =>
    sum(
      starts.map(({ time, ends, last }) => {
        const age = now > time ? now - time : now - time + loop;
        return age < last ? sum(ends.map((end) => Math.max(0, Math.ceil((end - age) / loop)))) : 0;
      }),
    );
  return Math.max(0, ...starts.map(({ time }) => leftAt(time)));
}

/** Some of the areas that may be there together, and what to blame for them. */
type Share = [count: number, path: JsonPath, source: string];

const largest = (shares: Share[]): Share[] => shares.sort(([a], [b]) => b - a).slice(0, 1);

function sharesOn(encounter: RaidEncounter, difficulty: DifficultyName): Share[] {
  const { boss, phases, interludes = [], creatures = {}, mechanics } = encounter;
  const attackOf = attacksOn(encounter, difficulty);
  const scaled = (pause: number) => (pause * encounter.difficulties[difficulty].pauses) / 100;
  const left = (ids: readonly string[], gap: number) => leftOver(encounter, attackOf, ids, scaled(gap));
  const leastRest = Math.min(...phases.map(({ rest }) => rest));
  const packs = Object.values(mechanics).map(({ summon }) => (summon ? mostOf(summon.count) + 1 : 0));
  const mostCreatures = Math.min(MAX_CREATURES, Math.max(...packs));

  const attacks = [...attacksOf(encounter).boss].map((id): Share => [
    attackOf(id).ends.length,
    ["mechanics", id],
    `of "${id}"`,
  ]);
  const casts = phases.flatMap((phase, index) => {
    // A draw may give the same cast many times in a row.
    const loops = Array.isArray(phase.casts) ? [castIds(phase)] : castIds(phase).map((id) => [id]);
    const gap = Math.max(phase.pause, phase.rest);
    return loops.map((ids): Share => [
      left(ids, gap),
      ["phases", index, "casts"],
      `left by the casts of phase ${index + 1}`,
    ]);
  });
  const basics = boss.basics.map(({ mechanic }, index): Share => [
    left([mechanic], leastRest),
    ["boss", "basics", index],
    "left by basic attacks",
  ]);
  const once = sum(
    interludes.flatMap(({ mechanic }) =>
      [...reachedFrom(encounter, [mechanic], nextOf)].map((id) => {
        const { ends, length } = attackOf(id);
        return ends.filter((end) => end > length + AFTERMATH).length;
      }),
    ),
  );
  const ofCreatures = Object.entries(creatures).flatMap(([species, { attack, dive = attack, rest }]) =>
    [attack, dive].map((id): Share => [
      mostCreatures * (attackOf(id).ends.length + left([id], rest)),
      ["creatures", species],
      "of creatures",
    ]),
  );
  return [
    ...[attacks, casts, basics, ofCreatures].flatMap(largest),
    [once, ["interludes"], "left by interludes"],
    [LIGHTNING, [], "kept for lightning"],
  ];
}

export function* liveAreaFindings(encounter: RaidEncounter): Generator<Finding> {
  for (const difficulty of DIFFICULTY_NAMES) {
    const shares = sharesOn(encounter, difficulty).filter(([count]) => count > 0);
    if (sum(shares.map(([count]) => count)) <= MAX_HAZARDS) continue;
    const blamed = largest(shares)[0]?.[1] ?? [];
    const list = shares.map(
      ([count, , source]) => `${count > MAX_HAZARDS ? `over ${MAX_HAZARDS}` : count} ${source}`,
    );
    const limit = `on ${difficulty}, ${MAX_HEROES} heroes could meet more than ${MAX_HAZARDS} areas at once`;
    yield [
      blamed,
      `${limit}: ${list.join(", ")}. Place fewer, or let them linger less. What stays for good belongs in an interlude.`,
    ];
    return;
  }
}

/**
 * What a profile counts. Those under `sum` add up over its matches, and those under `best` keep the highest. A boss's
 * is the hardest difficulty on which it was beaten, from 1.
 */
export const COUNTERS = {
  sum: ["bosses", "revives", "mechanics", "duels", "runs", "dailies"],
  best: [
    ...["yeti", "dragon", "golem", "tidecoil"],
    ...["noFall", "perfects", "breaks", "party", "alone", "tournament"],
    ...["depth", "rung", "runNoFall", "warrior", "sorcerer", "thief"],
  ],
} as const;
export type Counter = (typeof COUNTERS)["sum" | "best"][number];
export type Counts = Partial<Record<Counter, number>>;

/** Each is a count to reach, and gives the title of the same id. */
export const FEATS = {
  blooded: ["bosses", 1],
  veteran: ["bosses", 25],
  slayer: ["bosses", 100],
  "yeti-tamer": ["yeti", 2],
  "dragon-slayer": ["dragon", 2],
  "stone-breaker": ["golem", 2],
  "tide-turner": ["tidecoil", 2],
  "winters-end": ["yeti", 3],
  fireproof: ["dragon", 3],
  "mountain-mover": ["golem", 3],
  unsinkable: ["tidecoil", 3],
  unbowed: ["noFall", 1],
  flawless: ["noFall", 2],
  nimble: ["perfects", 10],
  ghost: ["perfects", 20],
  "guard-breaker": ["breaks", 4],
  "helping-hand": ["revives", 5],
  lifesaver: ["revives", 50],
  reliable: ["mechanics", 200],
  "full-house": ["party", 8],
  "lone-wolf": ["alone", 2],
  duellist: ["duels", 10],
  champion: ["tournament", 1],
  delver: ["depth", 2],
  "deep-one": ["runs", 1],
  "cave-dweller": ["runs", 10],
  "sure-footed": ["runNoFall", 1],
  daredevil: ["rung", 3],
  abyssal: ["rung", 8],
  regular: ["dailies", 7],
  warlord: ["warrior", 1],
  archmage: ["sorcerer", 1],
  shadow: ["thief", 1],
  seasoned: ["level", 10],
  legend: ["level", 30],
} as const satisfies Record<string, readonly [Counter | "level", number]>;
export type Feat = keyof typeof FEATS;
export const FEAT_NAMES = Object.keys(FEATS) as Feat[];

export interface Achiever {
  level: number;
  counts: Counts;
}

export function featProgress(feat: Feat, { level, counts }: Achiever): { count: number; needed: number } {
  const [counter, needed] = FEATS[feat];
  return { count: Math.min(needed, counter === "level" ? level : (counts[counter] ?? 0)), needed };
}

/** A count never falls, so a feat is earned once and for good. */
export function hasFeat(feat: Feat, achiever: Achiever): boolean {
  const { count, needed } = featProgress(feat, achiever);
  return count === needed;
}

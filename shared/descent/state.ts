import type { RaidEncounter } from "../content/bosses/types.ts";
import type { Boon, DescentContent, Handicap, HandicapEffect } from "../content/descent/types.ts";
import { DIFFICULTY_NAMES } from "../content/difficulties.ts";
import type { HeroLook } from "../content/looks.ts";
import { percentOf } from "../math/units.ts";
import type { RaidCommand } from "../raid/commands.ts";
import { createRaid, type RaidState, type RaidTuning } from "../raid/state.ts";
import { drawBosses, drawTwist, drawWays, randomFor, type Way } from "./draws.ts";
import { FLOORS, PARTY_STRENGTH } from "./rules.ts";

export interface RunHero extends Pick<HeroLook, "race" | "heroClass"> {
  /** Ids, in the order that they were picked. */
  boons: string[];
}

/** A run between two floors: all that it needs to go on, in any process. It names nobody. */
export interface RunProgress {
  seed: number;
  /** Only for a daily: the day on which it began. */
  day?: string;
  /** Ids. Those that have been beaten come first. */
  bosses: string[];
  handicaps: string[];
  /** How many bosses have been beaten. */
  depth: number;
  /** How many boons each hero has been given to pick. */
  picks: number;
  /** By seat. */
  heroes: Record<string, RunHero>;
  /** The seats that have fought. A bot's is negative. */
  fighters: number[];
  falls: number;
  fightTicks: number;
}

/** With its commands, this gives the same floor every time. */
export interface RunSetup extends DescentContent {
  /** Those that are still to fight. */
  encounters: readonly RaidEncounter[];
  progress: RunProgress;
  /** A floor carries on its room's count of rounds and ticks. */
  round: number;
  tick: number;
  /** Only the server's own options set this. */
  tuning?: RaidTuning;
}

export type RunCommand =
  RaidCommand | { type: "way"; seat: number; way: number } | { type: "pick"; seat: number; boon: string };

/** A first floor begins by gathering, and the others by a vote. It stays `fighting` once its raid is over. */
export const RUN_STAGES = ["gathering", "voting", "picking", "fighting"] as const;
export type RunStage = (typeof RUN_STAGES)[number];

/** One floor of a run, above the raid that is fought on it. */
export interface Run {
  readonly setup: RunSetup;
  readonly twist: Boon | undefined;
  readonly handicaps: readonly Handicap[];
  /** None on the first floor. */
  readonly ways: readonly Way[];
  /** It is replaced when the vote ends. */
  raid: RaidState;
  stage: RunStage;
  /** When the vote or the picking ends at the latest. 0 until somebody is there. */
  endTick: number;
  /** By seat, a place in `ways`. */
  votes: Record<string, number>;
  way: Way | undefined;
  picks: number;
  heroes: Record<string, RunHero>;
  /** By seat: what is on offer, and when its first boon is taken for the hero. That is 0 while no clock runs. */
  offers: Record<string, { boons: Boon[]; byTick: number }>;
  /** By seat, the tick of the latest input. */
  heardAt: Record<string, number>;
  /** Once the fight is over, with this floor counted. */
  reached: RunProgress | undefined;
  /** Goes up with each change that a screen shows. */
  changes: number;
}

export function beginRun(
  seed: number,
  installed: readonly RaidEncounter[],
  choice: Pick<RunProgress, "day" | "handicaps">,
): RunProgress {
  const bosses = drawBosses(seed, installed).map(({ id }) => id);
  return { seed, ...choice, bosses, depth: 0, picks: 1, heroes: {}, fighters: [], falls: 0, fightTicks: 0 };
}

/** A boss that the server has lost since the run began gives its place to another. */
export function withInstalledBosses(progress: RunProgress, installed: readonly RaidEncounter[]): RunProgress {
  const spare = installed.map(({ id }) => id).filter((id) => !progress.bosses.includes(id));
  const isKept = (boss: string, floor: number) =>
    floor < progress.depth || installed.some(({ id }) => id === boss);
  return {
    ...progress,
    bosses: progress.bosses.map((id, floor) => (isKept(id, floor) ? id : (spare.shift() ?? id))),
  };
}

export const withIdsIn = <Item extends { id: string }>(
  items: readonly Item[],
  ids: readonly string[],
): Item[] => ids.flatMap((id) => items.find((item) => item.id === id) ?? []);

export const rungOf = (handicaps: readonly Handicap[]): number =>
  handicaps.reduce((sum, { weight }) => sum + weight, 0);

export const floorOf = ({ progress }: RunSetup) => FLOORS[progress.depth] ?? FLOORS[0];

/** Handicaps cannot take more than this of what helps the heroes. */
const MOST_TAKEN_PERCENT = 90;

export function createFloorRaid(
  setup: RunSetup,
  handicaps: readonly Handicap[],
  way: Way | undefined,
  { round, tick }: Pick<RunSetup, "round" | "tick">,
): RaidState {
  const { encounters, progress, tuning } = setup;
  const encounter = encounters.find(({ id }) => id === way?.boss) ?? encounters[0];
  if (!encounter) throw new RangeError("A floor needs a boss.");
  const floor = floorOf(setup);
  const all = way?.handicap ? [...handicaps, way.handicap] : handicaps;
  const total = (effect: HandicapEffect) =>
    all.reduce((sum, { does, amount = 1 }) => sum + (does === effect ? amount : 0), 0);
  const more = (percent: number, effect: HandicapEffect, own = 100) =>
    percentOf(percentOf(percent, 100 + total(effect)), own);
  const less = (effect: HandicapEffect) => 100 - Math.min(MOST_TAKEN_PERCENT, total(effect));
  return createRaid({
    ...{ encounter, round, tick, waitsForParty: true, partyStrength: PARTY_STRENGTH },
    // By the boss and not by the floor, so that it chooses alike whichever way a party takes.
    seed: randomFor(progress.seed, `fight ${encounter.id}`).seed(),
    difficulty: DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(floor.difficulty) + total("harder")] ?? "nightmare",
    tuning: {
      bossHealth: more(floor.bossHealth, "bossHealth", tuning?.bossHealth),
      bossStrength: more(floor.bossStrength, "bossDamage", tuning?.bossStrength),
      weather: way?.weather ?? tuning?.weather,
      healing: less("lessHealing"),
      reviveSpeed: less("slowRevives"),
      gaugeSpeed: less("slowGauge"),
    },
  });
}

export function createRun(setup: RunSetup): Run {
  const { seed, depth, picks, heroes } = setup.progress;
  const handicaps = withIdsIn(setup.handicaps, setup.progress.handicaps);
  const left = setup.encounters.map(({ id }) => id);
  return {
    setup,
    twist: drawTwist(seed, setup.boons),
    handicaps,
    ways: depth > 0 ? drawWays(seed, left, setup.handicaps) : [],
    raid: createFloorRaid(setup, handicaps, undefined, setup),
    stage: depth > 0 ? "voting" : "gathering",
    endTick: 0,
    votes: {},
    way: undefined,
    picks,
    heroes: { ...heroes },
    offers: {},
    heardAt: {},
    reached: undefined,
    changes: 0,
  };
}

export const isRunWon = ({ depth }: Pick<RunProgress, "depth">): boolean => depth >= FLOORS.length;

/** What the next floor starts from. Undefined until this one is won, and when it was the last. */
export const nextProgress = ({ raid, reached }: Run): RunProgress | undefined =>
  raid.stage === "won" && reached && !isRunWon(reached) ? reached : undefined;

/** The fight of a single raid, or of a run's floor. A run's step may replace it. */
export const raidOfGame = (game: RaidState | Run): RaidState => ("raid" in game ? game.raid : game);

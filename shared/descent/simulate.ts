import type { RaidEncounter } from "../content/bosses/types.ts";
import type { Boon, DescentContent } from "../content/descent/types.ts";
import type { HeroLook } from "../content/looks.ts";
import { Random } from "../math/random.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../math/units.ts";
import { botInputsFor } from "../raid/bots/decide.ts";
import type { BotSkill } from "../raid/bots/skill.ts";
import { nthHeroLook } from "../raid/party.ts";
import { GIVE_UP_TICKS } from "../raid/simulate.ts";
import type { RaidHero } from "../raid/state.ts";
import { FLOORS, RUN_RULES } from "./rules.ts";
import {
  beginRun,
  createRun,
  nextProgress,
  withIdsIn,
  type Run,
  type RunCommand,
  type RunSetup,
} from "./state.ts";
import { stepRun } from "./step.ts";

/** Bots take this long over each vote and each pick, as a person would. */
const THINKING_TICKS = secondsToTicks(6);

export interface BotRunOptions extends DescentContent {
  installed: readonly RaidEncounter[];
  /** The ids of the handicaps to take on. */
  taken: string[];
  heroes: number;
  botSkill: BotSkill;
  seed: number;
  /** By default, the classes and the races take turns, and each pick is left to chance. */
  lookOf?: (seat: number) => HeroLook;
  choose?: (offer: readonly Boon[], hero: RaidHero) => Boon | undefined;
}

/** What bots in the players' seats send on this tick. */
export function botRunCommands(
  run: Run,
  { botSkill, choose }: Pick<BotRunOptions, "botSkill" | "choose">,
  random: Random,
): RunCommand[] {
  const { raid, offers, stage } = run;
  const commands: RunCommand[] = botInputsFor(raid, raid.heroes, botSkill);
  if (raid.tick % THINKING_TICKS !== 0) return commands;
  const way = random.below(run.ways.length);
  for (const hero of raid.heroes) {
    const { seat } = hero;
    const offer = offers[seat]?.boons;
    const boon = offer && (choose?.(offer, hero) ?? random.pick(offer));
    if (boon) commands.push({ type: "pick", seat, boon: boon.id });
    if (stage === "voting") commands.push({ type: "way", seat, way });
  }
  if (stage === "gathering") commands.push({ type: "start" });
  return commands;
}

/** Plays one whole run, and returns its last floor. */
export function simulateBotRun(options: BotRunOptions): Run {
  const { installed, taken, boons, handicaps, heroes, seed, lookOf } = options;
  const random = new Random(seed);
  const party = Array.from(
    { length: heroes },
    (_, seat) =>
      ({ type: "join", seat, name: "Bot", look: lookOf?.(seat) ?? nthHeroLook(seed + seat) }) as const,
  );
  const player = { ...options, botSkill: { ...options.botSkill, flawSeed: seed } };
  let from: Pick<RunSetup, "progress" | "tick"> = {
    progress: beginRun(seed, installed, { handicaps: taken }),
    tick: 0,
  };
  for (;;) {
    const encounters = withIdsIn(installed, from.progress.bosses.slice(from.progress.depth));
    const run = createRun({ ...from, encounters, boons, handicaps, round: 0 });
    stepRun(run, party);
    while (!run.reached && run.raid.fightTicks < GIVE_UP_TICKS)
      stepRun(run, botRunCommands(run, player, random));
    const progress = nextProgress(run);
    if (!progress) return run;
    from = { progress, tick: run.raid.tick + RUN_RULES.restTicks };
  }
}

export interface RunSimulation {
  runs: number;
  wins: number;
  /** Of the won runs, with their votes, picks and rests. Null if there was none. */
  medianSeconds: number | null;
  /** How many runs ended on each floor. */
  wipes: number[];
}

/** Runs with seeds that count up from the one given, by bots with a person's flaws. */
export function simulateBotRuns(options: BotRunOptions, runs: number): RunSimulation {
  const times: number[] = [];
  const wipes = FLOORS.map(() => 0);
  for (let seed = options.seed; seed < options.seed + runs; seed++) {
    const { raid, setup } = simulateBotRun({ ...options, seed });
    const { depth } = setup.progress;
    if (raid.stage === "won") times.push(Math.round(raid.tick / TICKS_PER_SECOND));
    else wipes[depth] = (wipes[depth] ?? 0) + 1;
  }
  const medianSeconds = times.sort((a, b) => a - b)[times.length >> 1] ?? null;
  return { runs, wins: times.length, medianSeconds, wipes };
}

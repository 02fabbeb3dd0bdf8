import type { RaidEncounter } from "../content/bosses/types.ts";
import type { Boon, Handicap } from "../content/descent/types.ts";
import type { Way } from "../descent/draws.ts";
import { picksLeft } from "../descent/picks.ts";
import type { Run, RunStage } from "../descent/state.ts";
import type { RaidState } from "../raid/state.ts";
import { snapshotOfRaid, type RaidSnapshot } from "./raid-snapshot.ts";

/** Enough to name a boss and draw its emblem. */
export interface BossLabel extends Pick<RaidEncounter, "id" | "names" | "look"> {
  species: RaidEncounter["boss"]["species"];
}

export const labelOfBoss = ({ id, names, look, boss }: RaidEncounter): BossLabel => ({
  id,
  names,
  look,
  species: boss.species,
});

/** All that is public about a run, besides its raid. A hero's own boons are in its kit. */
export interface RunView {
  day?: string;
  /** How many bosses were beaten before this floor, and in how long. */
  depth: number;
  earlierTicks: number;
  stage: RunStage;
  endTick: number;
  /** Those that are still to fight, this floor's included. */
  bosses: BossLabel[];
  twist?: Boon;
  handicaps: readonly Handicap[];
  ways: readonly Way[];
  /** By seat, a place in `ways`. */
  votes: Record<string, number>;
  way?: Way;
  /** By seat. `left` counts this pick too. */
  offers: Record<string, { boons: Boon[]; byTick: number; left: number }>;
}

const views = new WeakMap<Run, { changes: number; view: RunView }>();

/** It is the same object until something in it changes. */
export function viewOfRun(run: Run): RunView {
  const known = views.get(run);
  if (known?.changes === run.changes) return known.view;
  const { setup, stage, endTick, twist, handicaps, ways, way, changes } = run;
  const { day, depth, fightTicks } = setup.progress;
  const offers = Object.entries(run.offers).map(
    ([seat, offer]) => [seat, { ...offer, left: picksLeft(run, Number(seat)) }] as const,
  );
  const view = {
    ...{ day, depth, earlierTicks: fightTicks, stage, endTick, twist, handicaps, ways, way },
    bosses: setup.encounters.map(labelOfBoss),
    votes: { ...run.votes },
    offers: Object.fromEntries(offers),
  };
  views.set(run, { changes, view });
  return view;
}

export const snapshotOfRun = (run: Run): RaidSnapshot =>
  Object.assign(snapshotOfRaid(run.raid), { run: viewOfRun(run) });

export const snapshotOfGame = (game: RaidState | Run): RaidSnapshot =>
  "raid" in game ? snapshotOfRun(game) : snapshotOfRaid(game);

// A telling moment of each marker, with eight heroes and a pack.

import { DEFAULT_ENCOUNTER } from "../../../../shared/content/bosses/index.ts";
import { headingTo } from "../../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import { stationaryAction } from "../../../../shared/raid/enemy-action.ts";
import { startMechanic } from "../../../../shared/raid/hazards/cast.ts";
import { followingHero } from "../../../../shared/raid/telegraph.ts";
import { snapshotOfRaid } from "../../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../../shared/view/snapshot-to-frame.ts";
import { encounterOf } from "../../../support/families.ts";
import { creatureOf, gather } from "./frames.ts";

/** The usual boss, with every family of mechanics. */
export const EVERY_MECHANIC = {
  ...DEFAULT_ENCOUNTER,
  mechanics: { ...DEFAULT_ENCOUNTER.mechanics, ...encounterOf().mechanics },
};

/** Where each seat stands, in metres: a heap round the boss. */
const HEAP = [
  [1.6, 3.3],
  [-5.6, 2.6],
  [2.9, 2.1],
  [0.5, 4.1],
  [6.2, 0.4],
  [-3.1, 0.2],
  [-1.7, 3],
  [-3.9, 5],
];
const PACK = [
  ["werewolf", 4.9, 4.2],
  ["assassin", -6.6, -0.4],
  ["werewolf", -1.9, 5.6],
  ["griffin", 7.6, -2.2],
];

/**
 * `at` is the share of the warning that has passed, and `seat` the viewer's. `moved` puts seats elsewhere once the
 * mechanic has been aimed at `target`, and `fills` puts them in its areas.
 */
export const MARKER_SCENES = {
  avoid: { attack: "area", seat: 3, target: 4, moved: { 3: [5.2, 1.6] } },
  "avoid-cone": { attack: "cleave", seat: 3, at: 0.6 },
  "avoid-lane": { attack: "charge", seat: 2 },
  "avoid-ring": { attack: "concentric-rings", seat: 6, at: 1.45 },
  "avoid-following": { attack: "bait", seat: 7, at: 0.3 },
  lingering: { attack: "puddle", seat: 0, target: 4, at: 2, moved: { 4: [2.6, -2.4] } },
  dash: { attack: "single-target", seat: 2 },
  "dash-wave": { attack: "ring", seat: 7, at: 1.36, moved: { 7: [-5.6, 5.4] } },
  brace: { attack: "raid-wide", seat: 5 },
  push: { attack: "push", seat: 2 },
  pull: { attack: "pull", seat: 4, moved: { 4: [8.5, 2] } },
  far: { attack: "distance", seat: 6 },
  enter: { attack: "safe-zone", seat: 6, moved: { 4: [5.6, 4.4] } },
  hide: { attack: "hide", seat: 0, at: 0.6, moved: { 4: [5.4, 5.8] } },
  still: { attack: "stand-still", seat: 3 },
  move: { attack: "keep-moving", seat: 1 },
  gather: { attack: "stack", seat: 6, target: 4, moved: { 4: [6.8, 2.4], 2: [5.4, 1.6] } },
  "gather-lane": { attack: "line-stack", seat: 6, target: 4 },
  spread: { attack: "spread", seat: 0 },
  tower: { attack: "tower", seat: 6, fills: [[4, 2], [1]] },
  "break-chain": { attack: "chain-apart", seat: 0, moved: { 0: [4.4, 2.6], 3: [-0.2, 4.6], 2: [7, -1] } },
  "keep-chain": { attack: "chain-together", seat: 0, moved: { 0: [7, 3], 3: [0.2, 4.4], 2: [3.4, -1] } },
  strike: { attack: "interrupt", seat: 7, progress: 40 },
  "strike-side": { attack: "weak-side", seat: 6, target: 5 },
  kill: { attack: "invulnerable-2", seat: 2, progress: 30 },
};

const pointOf = ([x, y]) => ({ x: metres(x), y: metres(y) });

export function markerFrame({ attack, seat, target = seat, at = 0.5, moved = {}, fills = [], progress = 0 }) {
  const raid = gather(8, { encounter: EVERY_MECHANIC, difficulty: "nightmare" });
  const { heroes, boss, random } = raid;
  heroes.forEach((hero, index) => Object.assign(hero, pointOf(HEAP[index])));
  const hazards = startMechanic(raid, attack, { enemy: boss, target: heroes[target], random });
  const telegraphs = hazards.map(({ telegraph }) => ({ ...telegraph, progress }));
  for (const [index, place] of Object.entries(moved)) Object.assign(heroes[index], pointOf(place));
  for (const [area, seats] of fills.entries())
    for (const [place, index] of seats.entries())
      Object.assign(heroes[index], {
        x: telegraphs[area].x + metres(1.2 * place - 0.6),
        y: telegraphs[area].y,
      });

  const [{ startTick, blastTick }] = telegraphs;
  const tick = startTick + at * (blastTick - startTick);
  const isFollowing = ({ attack }) =>
    tick < startTick + secondsToTicks(EVERY_MECHANIC.mechanics[attack].follows ?? 0);
  const frame = snapshotToFrame(snapshotOfRaid(raid));
  return {
    ...frame,
    tick,
    stage: "fighting",
    readyProgress: undefined,
    boss: { ...frame.boss, action: stationaryAction("chase", boss, 0) },
    heroes: frame.heroes.map((hero) => ({
      ...hero,
      facing: headingTo(hero, boss),
      health: hero.seat % 3 ? hero.maxHealth : Math.round(0.7 * hero.maxHealth),
    })),
    creatures: PACK.map(([species, ...place], index) =>
      creatureOf(species, "chase", {
        id: index + 1,
        ...pointOf(place),
        facing: headingTo(pointOf(place), boss),
      }),
    ),
    telegraphs: telegraphs
      .filter((telegraph) => telegraph.startTick <= tick)
      .map((telegraph) =>
        isFollowing(telegraph)
          ? followingHero(telegraph, heroes[telegraph.seat])
          : { ...telegraph, follows: "" },
      ),
  };
}

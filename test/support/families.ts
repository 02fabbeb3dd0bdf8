// One mechanic for each family that the format must express, as data alone.

import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";

const CENTRE = { x: 0, y: 0 };
const EVERYONE = { count: 8 };
const HALF = [1, 2, 2, 3, 3, 4, 4, 5];
const look = (pose, element, blast) => ({ look: { pose, element, blast } });

/** The first mechanic of each is cast, and starts the others. */
export const FAMILIES = {
  area: [
    { ...look("cast", "blood", "eruption"), shape: { radius: 3 }, at: "hero", warning: 1.7, damage: 20 },
  ],
  "raid-wide": [{ ...look("howl", "fire", "gust"), warning: 2, pierces: true, damage: 10 }],
  stack: [
    {
      ...look("point", "blood", "burst"),
      shape: { radius: 2.8 },
      at: "hero",
      warning: 4,
      follows: 4,
      judge: "share",
      needs: HALF,
      damage: [12, 24, 36, 48, 60, 72, 84, 96],
      gauge: 30,
    },
  ],
  spread: [
    {
      ...look("raise", "frost", "fall"),
      shape: { radius: 3 },
      heroes: EVERYONE,
      at: "hero",
      warning: 4,
      follows: 4,
      judge: "others",
      damage: 20,
      gauge: 30,
    },
  ],
  "single-target": [
    {
      ...look("slam", "stone", "impact"),
      shape: { radius: 1.3 },
      at: "hero",
      warning: 2,
      follows: 2,
      damage: 20,
    },
  ],
  push: [{ ...look("howl", "water", "gust"), warning: 2, push: 5, pierces: true }],
  pull: [{ ...look("breathe", "shadow", "gust"), warning: 2, push: -5, pierces: true }],
  "pushing-wave": [
    {
      ...look("slam", "water", "wave"),
      shape: { length: 28, width: 28 },
      at: { x: -14, y: 0 },
      aim: 0,
      warning: 2,
      speed: 10,
      push: 4,
    },
  ],
  bait: [
    {
      ...look("point", "storm", "bolt"),
      shape: { radius: 2.5 },
      heroes: { pick: "farthest" },
      at: "hero",
      warning: 2.6,
      follows: 1.2,
      damage: 20,
    },
  ],
  puddle: [
    {
      ...look("cast", "fire", "eruption"),
      shape: { radius: 2.5 },
      at: "hero",
      warning: 1.5,
      lingers: { seconds: 5, damage: 4 },
      damage: 10,
    },
  ],
  adds: [
    {
      ...look("howl", "none", "burst"),
      warning: 1.2,
      recovery: 2,
      summon: { species: ["werewolf", "griffin"], count: 2 },
    },
  ],
  tower: [
    {
      ...look("raise", "stone", "fall"),
      shape: { radius: 1.8 },
      aim: "random",
      offset: 6,
      repeat: { count: [1, 2, 2, 3, 3, 4], arc: 360 },
      warning: 5,
      judge: "count",
      needs: [1, 1, 1, 1, 1, 1, 1, 2],
      damage: 15,
      gauge: 30,
    },
  ],
  "weak-side": [
    {
      ...look("guard", "stone", "burst"),
      shape: { radius: 7.5, angle: 100 },
      turn: 180,
      warning: 5,
      bossTakes: 200,
    },
  ],
  cleave: [
    {
      ...look("swing", "none", "claws"),
      shape: { radius: 6, angle: 100 },
      warning: 2.2,
      follows: 0.8,
      damage: 20,
    },
  ],
  "marching-circles": [
    {
      ...look("slam", "water", "eruption"),
      shape: { radius: 2.2 },
      offset: 3.5,
      repeat: { count: 4, every: 0.4, move: 3 },
      warning: 1.4,
      damage: 20,
    },
  ],
  "line-stack": [
    {
      ...look("breathe", "fire", "beam"),
      shape: { length: 20, width: 3 },
      warning: 4,
      follows: 4,
      judge: "share",
      needs: HALF,
      damage: [12, 24, 36, 48, 60, 72, 84, 96],
      gauge: 30,
    },
  ],
  charge: [
    {
      ...look("rush", "stone", "trample"),
      shape: { length: 14, width: 3.6 },
      warning: 1.5,
      speed: 20,
      travel: 0,
      damage: 20,
    },
  ],
  "concentric-rings": [
    {
      ...look("slam", "stone", "eruption"),
      shape: { radius: 5 },
      repeat: { count: 3, every: 1.4, grow: 4 },
      warning: 1.6,
      damage: 20,
    },
  ],
  "rotating-sweep": [
    {
      ...look("breathe", "fire", "beam"),
      shape: { radius: 16, angle: 50 },
      repeat: { count: 6, every: 0.9, arc: 360 },
      warning: 1.6,
      damage: 20,
    },
  ],
  hide: [
    {
      ...look("breathe", "fire", "gust"),
      at: CENTRE,
      delay: 1.5,
      warning: 4,
      judge: "sheltered",
      damage: 20,
      gauge: 20,
    },
    {
      ...look("raise", "stone", "fall"),
      shape: { radius: 1.2 },
      at: CENTRE,
      aim: 45,
      offset: 6,
      repeat: { count: 3, arc: 360 },
      warning: 1.5,
      lingers: { seconds: 4.5, solid: true },
    },
  ],
  "safe-zone": [
    {
      ...look("raise", "shadow", "gust"),
      shape: { radius: 3 },
      at: { x: 5, y: 4 },
      warning: 4,
      judge: "outside",
      damage: 20,
    },
  ],
  "stand-still": [{ ...look("guard", "fire", "gust"), warning: 2.4, judge: "still", damage: 20 }],
  "keep-moving": [{ ...look("howl", "frost", "gust"), warning: 2.4, judge: "moving", damage: 20 }],
  interrupt: [
    {
      ...look("guard", "storm", "gust"),
      warning: 5,
      judge: "blows",
      needs: [2, 4, 6, 8, 10, 12, 14, 16],
      damage: 20,
      gauge: 20,
    },
  ],
  "chain-apart": [
    {
      ...look("point", "water", "burst"),
      shape: { radius: 7 },
      heroes: { pick: "pairs", count: 4 },
      at: "hero",
      warning: 3.6,
      follows: 3.6,
      damage: 20,
      gauge: 20,
    },
  ],
  "chain-together": [
    {
      ...look("point", "shadow", "burst"),
      shape: { radius: 3 },
      heroes: { pick: "pairs", count: 4 },
      at: "hero",
      warning: 3.6,
      follows: 3.6,
      judge: "outside",
      damage: 20,
      gauge: 20,
    },
  ],
  "chasing-area": [
    {
      ...look("cast", "water", "eruption"),
      shape: { radius: 2 },
      at: "hero",
      repeat: { count: 4, every: 0.8 },
      warning: 1.4,
      follows: 0.1,
      damage: 20,
    },
  ],
  distance: [
    { ...look("slam", "fire", "impact"), shape: { radius: 12 }, warning: 3.5, judge: "distance", damage: 40 },
  ],
  invulnerable: [
    { ...look("howl", "none", "burst"), warning: 1, summon: { species: ["werewolf"], count: 1 } },
    {
      ...look("guard", "frost", "gust"),
      delay: 1.1,
      warning: 20,
      judge: "creatures",
      bossTakes: 0,
      damage: 20,
      gauge: 20,
    },
  ],
  "shrinking-arena": [
    {
      ...look("slam", "shadow", "eruption"),
      shape: { radius: 15, inner: 9 },
      at: CENTRE,
      warning: 2.2,
      lingers: { seconds: 6, damage: 5 },
      damage: 20,
    },
  ],
};

/** The first mechanic has the family's name as its id, and each later one a number after it. */
function mechanicsOf(family) {
  const ids = FAMILIES[family].map((_, part) => (part === 0 ? family : `${family}-${part + 1}`));
  const names = { en: family, fr: family };
  return FAMILIES[family].map((mechanic, part) => [
    ids[part],
    { names, recovery: 0.5, ...mechanic, ...(part === 0 && ids.length > 1 && { with: ids.slice(1) }) },
  ]);
}

const { maul, rake, dive } = DEFAULT_ENCOUNTER.mechanics;
const { werewolf, griffin } = DEFAULT_ENCOUNTER.creatures;
const UNSCALED = { health: 100, damage: 100, pauses: 100 };

/** A boss that stays where it is, under a mild sky, and casts these families in turn. A damage of 20 takes 20% of a warrior's health. */
export const encounterOf = (families = Object.keys(FAMILIES), boss = {}) => ({
  id: "drill",
  names: { en: "The Trainer", fr: "L’Entraîneur" },
  boss: { species: "berserker", health: 40_000, strength: 100, height: 5, radius: 2, basics: [], ...boss },
  sky: { climate: "temperate", season: "spring", hour: 0, weather: "cloudy" },
  phases: [{ names: { en: "Drill", fr: "Exercice" }, casts: families, pause: 1, rest: 0.5, speed: 0 }],
  mechanics: { ...Object.fromEntries(families.flatMap(mechanicsOf)), maul, rake, dive },
  creatures: { werewolf, griffin },
  difficulties: { normal: UNSCALED, hard: UNSCALED, nightmare: UNSCALED },
});

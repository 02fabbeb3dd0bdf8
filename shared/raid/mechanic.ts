// What follows from a mechanic's data. The rules, the bots and the screens all ask here.

import type { ByPartySize, Mechanic, Phase, RaidEncounter } from "../content/bosses/types.ts";
import { WEATHER_MECHANICS } from "../content/bosses/weather-mechanics.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../content/difficulties.ts";
import { getOwn } from "../content/get-own.ts";
import { clamp } from "../math/units.ts";

export const byPartySize = (value: ByPartySize, heroes: number): number =>
  typeof value === "number" ? value : (value[clamp(heroes, 1, value.length) - 1] ?? 0);

/** Undefined for an action that is no attack, such as a chase. */
export const findMechanic = (encounter: RaidEncounter, id: string): Mechanic | undefined =>
  getOwn(encounter.mechanics, id) ?? getOwn<Mechanic>(WEATHER_MECHANICS, id);

const HARMLESS: Mechanic = { names: { en: "?", fr: "?" }, warning: 0 };

export const mechanicOf = (encounter: RaidEncounter, { attack }: { attack: string }): Mechanic =>
  findMechanic(encounter, attack) ?? HARMLESS;

export const isAvailable = (mechanic: Mechanic, difficulty: DifficultyName, heroes: number): boolean =>
  DIFFICULTY_NAMES.indexOf(difficulty) >= DIFFICULTY_NAMES.indexOf(mechanic.difficulty ?? "normal") &&
  heroes >= (mechanic.minHeroes ?? 0);

/** It follows its hero until the blast, so that hero cannot walk out of it. */
export const isCarried = ({ follows = 0, warning }: Mechanic): boolean => follows > 0 && follows >= warning;

/** Only two heroes are judged, by where one stands in the area round the other. */
export const isChain = ({ heroes }: Mechanic): boolean => heroes?.pick === "pairs";

/** How many heroes must stand in each of its areas. 0 if it counts none. */
export const heroesNeeded = ({ judge, needs = 1 }: Mechanic, partySize: number): number =>
  judge === "share" || judge === "count" ? Math.min(partySize, Math.ceil(byPartySize(needs, partySize))) : 0;

/** What an area wants of the heroes. Each has one look, whatever the boss. */
export const MARKERS = [
  "avoid",
  /** There is no walking out: dash as it lands. */
  "dash",
  /** There is no escape at all. */
  "brace",
  "push",
  "enter",
  "far",
  "hide",
  "still",
  "move",
  "gather",
  "spread",
  "tower",
  "break-chain",
  "keep-chain",
  "strike",
  "kill",
  /** It wants nothing, and is not drawn. */
  "none",
] as const;
export type Marker = (typeof MARKERS)[number];

const MARKER_OF_JUDGE = {
  outside: "enter",
  others: "spread",
  share: "gather",
  count: "tower",
  distance: "far",
  sheltered: "hide",
  still: "still",
  moving: "move",
  blows: "strike",
  creatures: "kill",
} as const;

export function markerOf(mechanic: Mechanic): Marker {
  const { judge = "inside", shape, damage, lingers, push, speed, pierces, bossTakes = 100 } = mechanic;
  if (isChain(mechanic)) return judge === "outside" ? "keep-chain" : "break-chain";
  if (judge !== "inside") return MARKER_OF_JUDGE[judge];
  if (push) return "push";
  if (!damage && !lingers) return shape && bossTakes > 100 ? "strike" : "none";
  const isWave = speed && shape && "radius" in shape && !shape.angle;
  if (shape && !isWave && !isCarried(mechanic)) return "avoid";
  return pierces ? "brace" : "dash";
}

/** These ask something of several heroes at once. */
export const isGroupMarker = (marker: Marker): boolean =>
  marker === "gather" || marker === "spread" || marker === "tower" || marker.endsWith("chain");

export function isDodgeable(mechanic: Mechanic): boolean {
  const marker = markerOf(mechanic);
  return !mechanic.pierces && (marker === "avoid" || marker === "dash" || marker === "push");
}

/** The party ends it by fighting, so it leaves them free to move. */
export const isRace = ({ judge }: Mechanic): boolean => judge === "blows" || judge === "creatures";

/** It judges where the heroes are, or what they do, as it blasts. */
export function isThreat(mechanic: Mechanic): boolean {
  const marker = markerOf(mechanic);
  return marker !== "none" && marker !== "strike" && marker !== "kill";
}

export const castsOf = ({ casts }: Phase): string[] =>
  Array.isArray(casts) ? (casts as string[]) : Object.keys(casts);

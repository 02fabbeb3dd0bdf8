import { metres } from "../../shared/math/units.ts";
import { encounterOf } from "./families.ts";
import { startScriptedFight } from "./raid.ts";

export const WARRIOR = { heroClass: "warrior" };
export const at = (x, y, more = {}) => ({ x: metres(x), y: metres(y), ...more });

/** Casts one family at seat 0, with the boss at the centre. */
export function drill(family, places, setup = {}) {
  // A warrior would guard against some of these.
  const party = places.map((place) => ({ heroClass: "thief", ...place }));
  const raid = startScriptedFight(party, { encounter: encounterOf([family]), ...setup });
  raid.tick(20);
  raid.cast(family);
  const telegraphs = () => raid.state.hazards.map(({ telegraph }) => telegraph);
  const [{ blastTick }] = telegraphs();
  const outcomes = new Map();
  const isOver = () => {
    for (const { id, outcome } of telegraphs()) outcomes.set(id, outcome);
    return telegraphs().length === 0;
  };
  return {
    ...raid,
    telegraphs,
    /** Up to this many ticks before the first blast. */
    runUp: (ticks, ...intents) => raid.until(() => raid.state.tick >= blastTick - ticks, ...intents),
    move: (seat, x, y) => Object.assign(raid.hero(seat), at(x, y)),
    /** Plays it out, and returns what each hero lost, in percent of a warrior's health. */
    finish(...intents) {
      raid.until(isOver, ...intents);
      return raid.state.heroes.map(({ taken }) => taken / 5);
    },
    outcomes: () => [...outcomes.values()],
  };
}

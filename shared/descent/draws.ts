// All that a run's seed decides. Each draw has a generator of its own, so nothing that a party does moves another.

import {
  needsAlly,
  needsPartner,
  partnerOf,
  WAY_WEATHERS,
  type Boon,
  type Handicap,
} from "../content/descent/types.ts";
import type { HeroClass } from "../content/looks.ts";
import { Random } from "../math/random.ts";
import type { WeatherKind } from "../weather/rules.ts";
import { FLOORS } from "./rules.ts";

export function randomFor(seed: number, purpose: string): Random {
  let mixed = seed;
  for (let at = 0; at < purpose.length; at++) mixed = Math.imul(mixed, 31) + purpose.charCodeAt(at);
  return new Random(mixed);
}

/** By a lot for each id. So the order of a host's files changes nothing, and one more boon or boss changes little. */
function inDrawnOrder<Item extends { id: string }>(
  seed: number,
  purpose: string,
  items: readonly Item[],
): Item[] {
  return items
    .map((item) => ({ item, lot: randomFor(seed, `${purpose} ${item.id}`).seed() }))
    .sort((a, b) => a.lot - b.lot || (a.item.id < b.item.id ? -1 : 1))
    .map(({ item }) => item);
}

export const drawBosses = <Boss extends { id: string }>(seed: number, installed: readonly Boss[]): Boss[] =>
  inDrawnOrder(seed, "boss", installed).slice(0, FLOORS.length);

/** The boon that every hero of the run starts with. */
export const drawTwist = (seed: number, boons: readonly Boon[]): Boon | undefined =>
  inDrawnOrder(
    seed,
    "twist",
    boons.filter((boon) => boon.when && !boon.heroClass && !needsAlly(boon) && !needsPartner(boon)),
  )[0];

export interface Way {
  /** A boss's id. */
  boss: string;
  /** The way that pays gold has a weather, and the one that gives a second boon has a handicap. */
  reward: "gold" | "boon";
  weather?: WeatherKind;
  handicap?: Handicap;
}

/** `left` are the bosses that are still to fight. When there is one, both ways lead to it. */
export function drawWays(seed: number, left: readonly string[], handicaps: readonly Handicap[]): Way[] {
  const random = randomFor(seed, `ways ${left.length}`);
  const light = handicaps.filter(({ weight, does }) => weight === 1 && does.startsWith("boss"));
  const [first = "", second = first] = left;
  const rewards = random.shuffled([
    { reward: "gold", weather: random.pick(WAY_WEATHERS) },
    { reward: "boon", handicap: inDrawnOrder(seed, `handicap ${left.length}`, light)[0] },
  ] as const);
  return rewards.map((reward, index) => ({ boss: index === 0 ? first : second, ...reward }));
}

interface Picker {
  heroClass: HeroClass;
  /** The twist is among them. */
  owned: readonly Boon[];
  hasAllies: boolean;
}

/** The same for heroes of one class who have chosen alike. The first is the class's own, or else builds on another. */
export function drawOffer(
  seed: number,
  boons: readonly Boon[],
  { heroClass, owned, hasAllies }: Picker,
  count: number,
): Boon[] {
  const useful = boons.filter(
    (boon) =>
      (boon.heroClass ?? heroClass) === heroClass &&
      !owned.some(({ id }) => id === boon.id) &&
      (hasAllies || !needsAlly(boon)) &&
      (!needsPartner(boon) || partnerOf(boon, owned)),
  );
  const drawn = inDrawnOrder(seed, `offer ${owned.length}`, useful);
  const lead = drawn.find((boon) => boon.heroClass ?? needsPartner(boon));
  return [...(lead ? [lead] : []), ...drawn.filter((boon) => boon !== lead)].slice(0, count);
}

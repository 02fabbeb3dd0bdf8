import { HERO_CLASSES, type HeroLook } from "../content/looks.ts";
import { own } from "../content/own.ts";
import { WILDS } from "../content/wilds/rules.ts";
import type { Content } from "../content/wilds/types.ts";
import { distance, QUARTER_TURN, wrapHeading } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { percentOf } from "../math/units.ts";
import { standingPace, type Intent } from "../raid/hero-body.ts";
import { isFreezing } from "../weather/climate.ts";
import { announceWeather, exposedTo } from "../weather/exposure.ts";
import { FROST, isFrozen, stepChill } from "../weather/frost.ts";
import { WEATHERS } from "../weather/table.ts";
import { wakeAtCamp } from "./ending.ts";
import { challengeIfSpotted, resumeFight } from "./fight.ts";
import { isInBounds, isWithin, obstacleAt, placeAt, stepWalker } from "./ground.ts";
import { isStanding, partyOf, rest } from "./party.ts";
import { newProgress, type Wanderer, type WildsProgress } from "./progress.ts";
import type { Moment, Wilds, WildsEvent } from "./state.ts";
import { prolongTruces } from "./targets.ts";

export interface Arrival {
  content: Content;
  hero: Wanderer;
  /** Undefined on a first visit. It is played on, not copied. */
  progress?: WildsProgress;
  seed: number;
}

const gaitOf = (look: HeroLook) => ({
  pace: standingPace(look),
  classIndex: HERO_CLASSES.indexOf(look.heroClass),
});

/** The profile has changed. A battle under way keeps the hero that it began with. */
export function changeHero(wilds: Wilds, hero: Wanderer): void {
  wilds.hero = hero;
  Object.assign(wilds.body, gaitOf(hero.look));
}

export function enterWilds({ content, hero, progress, seed }: Arrival, { sky }: Moment): Wilds {
  const { valley } = content;
  const saved = progress ?? newProgress(valley);
  // A later valley may have a rock where the player last stood.
  if (!isInBounds(valley, saved.at) || obstacleAt(valley, saved.at)) saved.at = { ...valley.camp.bed };
  const body = {
    ...saved.at,
    ...exposedTo(sky.weather),
    heading: wrapHeading(-QUARTER_TURN),
    ...gaitOf(hero.look),
    dashWait: 0,
    evasion: 0,
    dashHeld: 0,
    combo: 0,
    swingTick: 0,
  };
  const random = new Random(seed);
  const wilds: Wilds = {
    content,
    hero,
    progress: saved,
    body,
    random,
    chill: saved.chill ?? 0,
    fight: undefined,
  };
  resumeFight(wilds);
  return wilds;
}

export const isHerbGrown = (progress: Pick<WildsProgress, "herbs">, herb: string, now: number): boolean =>
  (own(progress.herbs, herb) ?? now) <= now;

/** A herb mends those who still stand. It is left alone if none of them needs it. */
function pickHerb(wilds: Wilds, { now, sky }: Moment): WildsEvent[] {
  const { content, progress, body } = wilds;
  const { reach, healthPercent, regrowthMs } = WILDS.herb;
  const [herb] =
    Object.entries(content.valley.herbs).find(
      ([id, at]) => distance(body, at) <= reach && isHerbGrown(progress, id, now),
    ) ?? [];
  if (herb === undefined) return [];
  const hurt = partyOf(wilds).filter((member) => isStanding(member) && member.health < 1);
  if (hurt.length === 0) return [];
  for (const member of hurt) member.health = Math.min(1, member.health + healthPercent / 100);
  progress.herbs[herb] = now + percentOf(regrowthMs, WEATHERS[sky.weather].regrowthTime);
  return [{ type: "herb_picked", herb }];
}

function isCold({ content: { valley }, body }: Wilds, { sky }: Moment): boolean {
  if (!isFreezing(sky) || placeAt(valley, body) === "camp") return false;
  return !valley.braziers.some((brazier) => distance(body, brazier) <= FROST.fireReach);
}

/** Time passes where the player is. It takes no input, so a player who stands still need send none. */
export function linger(wilds: Wilds, ticks: number, moment: Moment): WildsEvent[] {
  if (wilds.fight) return [];
  const { content, body, progress } = wilds;
  announceWeather(body, moment.sky.weather);
  const cold = isCold(wilds, moment);
  for (let tick = 0; tick < ticks; tick++) wilds.chill = stepChill(wilds.chill, cold);
  const hasFrozen = isFrozen(wilds.chill);
  if (hasFrozen) wakeAtCamp(wilds);
  progress.chill = wilds.chill || undefined;
  if (hasFrozen) return [{ type: "frozen" }];

  const events = pickHerb(wilds, moment);
  if (isWithin(body, content.valley.camp) && rest(wilds)) events.push({ type: "rested" });
  prolongTruces(wilds, moment.now);
  return events;
}

/** One tick of the valley, with the player's input for it. Nothing moves during a battle. */
export function walk(wilds: Wilds, intent: Intent, moment: Moment): WildsEvent[] {
  if (wilds.fight) return [];
  const { content, body, progress } = wilds;
  announceWeather(body, moment.sky.weather);
  stepWalker(content.valley, body, intent);
  const hasMoved = distance(body, progress.at) > 0;
  progress.at = { x: body.x, y: body.y };
  const events = linger(wilds, 1, moment);
  // Only a step draws a challenge, so nobody is caught while reading, or while the page loads.
  return hasMoved ? [...events, ...challengeIfSpotted(wilds, moment)] : events;
}

import { HERO_CLASSES } from "../content/looks.ts";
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
import { challengeIfSpotted } from "./fight.ts";
import { isInBounds, isWithin, obstacleAt, placeAt, stepWalker } from "./ground.ts";
import { isStanding, partyOf, rest } from "./party.ts";
import { newProgress, type WildsProgress } from "./progress.ts";
import type { Moment, Wanderer, Wilds, WildsEvent } from "./state.ts";
import { prolongTruces } from "./targets.ts";

export interface Arrival {
  content: Content;
  hero: Wanderer;
  /** Undefined on a first visit. It is played on, not copied. */
  progress?: WildsProgress;
  seed: number;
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
    pace: standingPace(hero.look),
    classIndex: HERO_CLASSES.indexOf(hero.look.heroClass),
    dashWait: 0,
    evasion: 0,
    dashHeld: 0,
    combo: 0,
    swingTick: 0,
  };
  return { content, hero, progress: saved, body, random: new Random(seed), chill: 0, fight: undefined };
}

export const isHerbGrown = (progress: WildsProgress, herb: string, now: number): boolean =>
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

/** One tick of the valley, with the player's input for it. Nothing moves during a battle. */
export function walk(wilds: Wilds, intent: Intent, moment: Moment): WildsEvent[] {
  if (wilds.fight) return [];
  const { content, body, progress } = wilds;
  announceWeather(body, moment.sky.weather);
  stepWalker(content.valley, body, intent);
  const hasMoved = distance(body, progress.at) > 0;
  progress.at = { x: body.x, y: body.y };

  wilds.chill = stepChill(wilds.chill, isCold(wilds, moment));
  if (isFrozen(wilds.chill)) {
    wakeAtCamp(wilds);
    return [{ type: "frozen" }];
  }
  const events = pickHerb(wilds, moment);
  if (isWithin(body, content.valley.camp) && rest(wilds)) events.push({ type: "rested" });
  prolongTruces(wilds, moment.now);
  // Only a step draws a challenge, so nobody is caught while reading, or while the page loads.
  return hasMoved ? [...events, ...challengeIfSpotted(wilds, moment)] : events;
}

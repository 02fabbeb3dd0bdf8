import { getOwn } from "../content/get-own.ts";
import { HERO_CLASSES, type HeroLook } from "../content/looks.ts";
import { WILDS_RULES } from "../content/wilds/rules.ts";
import type { WildsContent } from "../content/wilds/types.ts";
import { distance, QUARTER_TURN, wrapHeading } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { percentOf } from "../math/units.ts";
import { baseSpeedPercent, type HeroInput } from "../raid/hero-movement.ts";
import { createBodyWeather, scheduleBodyWeather } from "../weather/body-weather.ts";
import { isFreezing } from "../weather/climate.ts";
import { FROST_RULES, isFrozen, stepChill } from "../weather/frost.ts";
import { WEATHER_RULES } from "../weather/rules.ts";
import { challengeIfSpotted, resumeFight } from "./fight.ts";
import { respawnAtCamp } from "./finish-fight.ts";
import { healAllMembers, isMemberAlive, wildsParty } from "./party.ts";
import { newProgress, type WildsHero, type WildsProgress } from "./progress.ts";
import type { TimeAndSky, WildsEvent, WildsState } from "./state.ts";
import { prolongTruces } from "./targets.ts";
import { isInBounds, isInCircle, namedPlaceIdAt, obstacleAt, stepWalker } from "./walker-collision.ts";

export interface WildsSetup {
  content: WildsContent;
  hero: WildsHero;
  /** Undefined on a first visit. It is changed in place, not copied. */
  progress?: WildsProgress;
  seed: number;
}

const movementFieldsOf = (look: HeroLook) => ({
  pace: baseSpeedPercent(look),
  classIndex: HERO_CLASSES.indexOf(look.heroClass),
});

/** The profile has changed. A battle under way keeps the hero that it began with. */
export function setWildsHero(wilds: WildsState, hero: WildsHero): void {
  wilds.hero = hero;
  Object.assign(wilds.body, movementFieldsOf(hero.look));
}

export function enterWilds({ content, hero, progress, seed }: WildsSetup, { sky }: TimeAndSky): WildsState {
  const { valley } = content;
  const saved = progress ?? newProgress(valley);
  // A later valley may have a rock where the player last stood.
  if (!isInBounds(valley, saved.at) || obstacleAt(valley, saved.at)) saved.at = { ...valley.camp.bed };
  const body = {
    ...saved.at,
    ...createBodyWeather(sky.weather),
    heading: wrapHeading(-QUARTER_TURN),
    ...movementFieldsOf(hero.look),
    dashWait: 0,
    evasion: 0,
    dashHeld: 0,
    combo: 0,
    swingTick: 0,
  };
  const random = new Random(seed);
  const wilds: WildsState = {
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
  (getOwn(progress.herbs, herb) ?? now) <= now;

/** A herb heals the members who are alive. It is left alone if none of them needs it. */
function pickHerb(wilds: WildsState, { now, sky }: TimeAndSky): WildsEvent[] {
  const { content, progress, body } = wilds;
  const { reach, healthPercent, regrowthMs } = WILDS_RULES.herb;
  const [herb] =
    Object.entries(content.valley.herbs).find(
      ([id, at]) => distance(body, at) <= reach && isHerbGrown(progress, id, now),
    ) ?? [];
  if (herb === undefined) return [];
  const hurt = wildsParty(wilds).filter((member) => isMemberAlive(member) && member.health < 1);
  if (hurt.length === 0) return [];
  for (const member of hurt) member.health = Math.min(1, member.health + healthPercent / 100);
  progress.herbs[herb] = now + percentOf(regrowthMs, WEATHER_RULES[sky.weather].regrowthTime);
  return [{ type: "herb_picked", herb }];
}

function isCold({ content: { valley }, body }: WildsState, { sky }: TimeAndSky): boolean {
  if (!isFreezing(sky) || namedPlaceIdAt(valley, body) === "camp") return false;
  return !valley.braziers.some((brazier) => distance(body, brazier) <= FROST_RULES.fireReach);
}

/** Time passes where the player is. It takes no input, so a player who stands still need send none. */
export function passWildsTime(wilds: WildsState, ticks: number, moment: TimeAndSky): WildsEvent[] {
  if (wilds.fight) return [];
  const { content, body, progress } = wilds;
  scheduleBodyWeather(body, moment.sky.weather);
  const cold = isCold(wilds, moment);
  for (let tick = 0; tick < ticks; tick++) wilds.chill = stepChill(wilds.chill, cold);
  const hasFrozen = isFrozen(wilds.chill);
  if (hasFrozen) respawnAtCamp(wilds);
  progress.chill = wilds.chill || undefined;
  if (hasFrozen) return [{ type: "frozen" }];

  const events = pickHerb(wilds, moment);
  if (isInCircle(body, content.valley.camp) && healAllMembers(wilds)) events.push({ type: "rested" });
  prolongTruces(wilds, moment.now);
  return events;
}

/** One tick of the valley, with the player's input for it. Nothing moves during a battle. */
export function stepWilds(wilds: WildsState, intent: HeroInput, moment: TimeAndSky): WildsEvent[] {
  if (wilds.fight) return [];
  const { content, body, progress } = wilds;
  scheduleBodyWeather(body, moment.sky.weather);
  stepWalker(content.valley, body, intent);
  const hasMoved = distance(body, progress.at) > 0;
  progress.at = { x: body.x, y: body.y };
  const events = passWildsTime(wilds, 1, moment);
  // Only a step triggers a challenge, so nobody is caught while reading, or while the page loads.
  return hasMoved ? [...events, ...challengeIfSpotted(wilds, moment)] : events;
}

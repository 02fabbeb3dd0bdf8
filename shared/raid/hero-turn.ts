import { TAUNT_TICKS } from "../content/classes.ts";
import type { Point } from "../math/geometry.ts";
import { seconds } from "../math/units.ts";
import { IDLE_TICKS, isAway, noteStillness, resetIdleness } from "./absence.ts";
import { MAX_CLOCK_LAG, type InputCommand } from "./commands.ts";
import { hasJustDashed, isEffort, isEvading, kitOf, settleBody, stepBody, strikeOf } from "./hero-body.ts";
import { recall } from "./history.ts";
import { plateauAround } from "./plateau.ts";
import { layRune } from "./runes.ts";
import { hasTakenPart, isBot, type RaidHero, type RaidState } from "./state.ts";
import { strike } from "./strikes.ts";
import { excuseFromUnseenBlows } from "./verdicts.ts";
import { yetiObstacle } from "./yeti-action.ts";

/** A screen shows the hero between the two inputs before the one that is judged. */
const TRAIL_LENGTH = 3;
/** After this much silence, a swing or a rush is not coming to its end. */
const SETTLE_TICKS = 12;
/** A hero who falls after standing still for this long had stopped playing. */
const STOPPED_TICKS = seconds(5);

/** With no input the hero stands still: repeating the last one would part it from its prediction. */
export function passTurn(state: RaidState, hero: RaidHero): void {
  hero.seenTick = Math.max(hero.seenTick, state.tick - MAX_CLOCK_LAG);
  if (++hero.silentTicks === SETTLE_TICKS) settleBody(hero);
}

export function takeTurn(state: RaidState, hero: RaidHero, input: InputCommand): void {
  if (isAway(hero)) excuseFromUnseenBlows(state, hero);
  hero.silentTicks = 0;
  hero.intent = input;
  hero.seenTick = Math.max(hero.seenTick, state.tick - input.clockLag);
  noteEffort(state, hero, isEffort(input));

  const { yeti, tick } = state;
  const from = { x: hero.x, y: hero.y };
  const obstacle = yetiObstacle(yeti.action, hero.seenTick, recall(yeti, tick, input.renderLag));
  stepBody(hero, input, plateauAround(obstacle));
  if (hasJustDashed(hero)) noteDash(state, hero, from);
  if (hero.trail.unshift({ x: hero.x, y: hero.y, evading: isEvading(hero) }) > TRAIL_LENGTH) hero.trail.pop();

  // When a screen shows a strike, it has hardly begun to draw the step that goes with it.
  const swing = strikeOf(hero);
  if (swing) strike(state, hero, from, swing, input.renderLag);
}

function noteDash(state: RaidState, hero: RaidHero, from: Point): void {
  hero.dashTick = state.tick;
  const { effect } = kitOf(hero).dash;
  if (effect === "rune") layRune(state, hero, from);
  if (effect === "taunt") state.yeti.taunt = { seat: hero.seat, endTick: state.tick + TAUNT_TICKS };
}

function noteEffort(state: RaidState, hero: RaidHero, trying: boolean): void {
  if (trying) resetIdleness(state, hero);
  if (state.stage !== "fighting") return;
  if (trying) hero.effortTicks++;
  else if (!isBot(hero) && !fellFighting(hero)) noteStillness(hero);
}

/** Such a hero can only wait to be revived, and goes on counting: a fall must not shrink the Yeti. */
const fellFighting = (hero: RaidHero): boolean =>
  !hero.fighter.isAlive() && hasTakenPart(hero) && IDLE_TICKS - hero.ticksToIdle < STOPPED_TICKS;

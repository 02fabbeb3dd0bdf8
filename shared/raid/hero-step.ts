import { TAUNT_TICKS } from "../content/hero-attack-and-dash.ts";
import type { Point } from "../math/geometry.ts";
import { secondsToTicks } from "../math/units.ts";
import { countIdleTick, IDLE_TICKS, isAway, isPresent, resetIdleness } from "./absence.ts";
import { blockersOn } from "./arena-collision.ts";
import { rewardPerfectDodge } from "./break-gauge.ts";
import { MAX_CLOCK_LAG, type InputCommand } from "./commands.ts";
import { exemptFromUnseenHazards, judgeHeroNow } from "./hazards/step.ts";
import { resolveHeroAttack } from "./hero-attacks.ts";
import {
  cancelSwingAndDash,
  hasJustDashed,
  isActiveInput,
  isDashing,
  isInvulnerable,
  swingLandingNow,
} from "./hero-movement.ts";
import { pastPose } from "./pose-history.ts";
import { stepRaidBody } from "./raid-body.ts";
import { placeRune } from "./runes.ts";
import { groundAt, hasTakenPart, isBot, type RaidHero, type RaidState } from "./state.ts";

/** After this long with no input, a swing or a dash is cancelled. */
const CANCEL_AFTER_TICKS = MAX_CLOCK_LAG;
/** A hero who falls after standing still for this long had stopped playing. */
const STOPPED_TICKS = secondsToTicks(5);

/** With no input the hero stands still: repeating the last one would differ from its prediction. */
export function stepHeroWithoutInput(state: RaidState, hero: RaidHero): void {
  const isAwaited = isPresent(hero) && hero.silentTicks < MAX_CLOCK_LAG;
  // Once one verdict has waited in full, no other does.
  hero.seenTick = Math.max(hero.seenTick, state.tick - (isAwaited ? MAX_CLOCK_LAG : 0));
  hero.owedSteps = isPresent(hero) ? Math.min(MAX_CLOCK_LAG, hero.owedSteps + 1) : 0;
  if (++hero.silentTicks === CANCEL_AFTER_TICKS) cancelSwingAndDash(hero);
}

export function stepHero(state: RaidState, hero: RaidHero, input: InputCommand): void {
  if (isAway(hero)) exemptFromUnseenHazards(state, hero);
  hero.silentTicks = 0;
  // Steps cannot be saved up: only one who is behind is owed any.
  hero.owedSteps = Math.min(hero.owedSteps, input.clockLag);
  hero.intent = input;
  hero.renderLag = input.renderLag;
  hero.seenTick = Math.max(hero.seenTick, state.tick - input.clockLag);
  trackActivity(state, hero, isActiveInput(input));

  const { boss } = state;
  const { seat, kit, perfects } = hero;
  const from = { x: hero.x, y: hero.y };
  const ground = groundAt(state, hero.seenTick);
  const blockers = blockersOn(ground, boss.action, pastPose(boss, state.tick, input.renderLag));
  const { encounter, telegraphs, tick } = ground;
  stepRaidBody(hero, input, { encounter, telegraphs, tick, seat, kit, blockers, slackTicks: 1 });
  if (hasJustDashed(hero, kit)) applyDashEffect(state, hero, from);
  if (hero.perfects > perfects) rewardPerfectDodge(state);
  const moving = input.throttle > 0 || isDashing(hero, kit);
  // A screen shows the hero between the two inputs before the one that is tested.
  const [last, beforeLast] = hero.trail;
  const now = { x: hero.x, y: hero.y, evading: isInvulnerable(hero), moving };
  hero.trail = last ? (beforeLast ? [now, last, beforeLast] : [now, last]) : [now];

  // When a screen shows a strike, it has hardly begun to draw the step that goes with it.
  const swing = swingLandingNow(hero, kit);
  if (swing) resolveHeroAttack(state, hero, from, swing);
}

/** A second input on one tick makes up for a tick that had none. So nobody takes more steps than there were ticks. */
export function catchUp(state: RaidState, hero: RaidHero, input: InputCommand): void {
  if (hero.owedSteps === 0) return;
  hero.owedSteps--;
  if (state.stage === "fighting") judgeHeroNow(state, hero);
  stepHero(state, hero, input);
}

function applyDashEffect(state: RaidState, hero: RaidHero, from: Point): void {
  hero.dashTick = state.tick;
  hero.dashSeenTick = hero.seenTick;
  hero.boonState.dashedFrom = from;
  const { effect } = hero.kit.dash;
  if (effect === "rune") placeRune(state, hero, from);
  if (effect === "taunt") state.boss.taunt = { seat: hero.seat, endTick: state.tick + TAUNT_TICKS };
}

function trackActivity(state: RaidState, hero: RaidHero, hasInput: boolean): void {
  if (hasInput) resetIdleness(state, hero);
  if (state.stage !== "fighting") return;
  if (hasInput) hero.effortTicks++;
  else if (!isBot(hero) && !fellFighting(hero)) countIdleTick(hero);
}

/** Such a hero can only wait to be revived, and goes on counting: a death must not lower the boss's health. */
const fellFighting = (hero: RaidHero): boolean =>
  !hero.fighter.isAlive() && hasTakenPart(hero) && IDLE_TICKS - hero.ticksToIdle < STOPPED_TICKS;

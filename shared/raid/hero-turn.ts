import { percent } from "../combat/damage.ts";
import type { Swing } from "../content/classes.ts";
import { YETI } from "../content/yeti.ts";
import { distance, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { positionAt } from "./action.ts";
import { MAX_CLOCK_LAG, type InputCommand } from "./commands.ts";
import { hasJustDashed, isEvading, settleBody, stepBody, strikeOf, SWORD_RANGE } from "./hero-body.ts";
import { isAway, type RaidHero, type RaidState } from "./state.ts";
import { excuseFromUnseenBlows } from "./verdicts.ts";
import { yetiObstacle } from "./yeti-action.ts";
import { wakeYeti } from "./yeti.ts";

/** A screen shows the hero between the two inputs before the one that is judged. */
const TRAIL_LENGTH = 3;
/** Covers what whole ticks lose against a screen, which draws between them. */
const REACH_TOLERANCE = metres(0.25);
/** After this much silence, a swing or a rush is not coming to its end. */
const SETTLE_TICKS = 12;

/** With no input the hero stands still: repeating the last one would part it from its prediction. */
export function passTurn(state: RaidState, hero: RaidHero): void {
  hero.seenTick = Math.max(hero.seenTick, state.tick - MAX_CLOCK_LAG);
  if (++hero.silentTicks === SETTLE_TICKS) settleBody(hero);
}

export function takeTurn(state: RaidState, hero: RaidHero, input: InputCommand): void {
  if (isAway(hero)) excuseFromUnseenBlows(state, hero);
  hero.silentTicks = 0;
  hero.seenTick = Math.max(hero.seenTick, state.tick - input.clockLag);
  noteEffort(state, hero, input.throttle > 0 || input.buttons !== 0);

  stepBody(hero, input, yetiObstacle(state.yeti.action, hero.seenTick, yetiOnFoot(state, input.renderLag)));
  if (hasJustDashed(hero)) hero.dashTick = state.tick;
  if (hero.trail.unshift({ x: hero.x, y: hero.y, evading: isEvading(hero) }) > TRAIL_LENGTH) hero.trail.pop();

  const swing = strikeOf(hero);
  if (swing && sawYetiInReach(state, hero, input.renderLag)) strike(state, hero, swing);
}

function noteEffort(state: RaidState, hero: RaidHero, trying: boolean): void {
  if (state.stage !== "fighting") return;
  if (trying) {
    hero.idleTicks = 0;
    hero.effortTicks++;
  } else if (hero.fighter.isAlive()) {
    hero.idleTicks++;
  }
}

/** The history starts one tick ago, since the Yeti moves after the heroes. */
const yetiOnFoot = ({ yeti }: RaidState, lag: number): Point => yeti.history[Math.max(0, lag - 1)] ?? yeti;

/** The player saw the Yeti somewhere between two ticks. Either will do. */
function sawYetiInReach(state: RaidState, hero: RaidHero, renderLag: number): boolean {
  return [0, 1].some((later) => {
    const seen = positionAt(state.yeti.action, hero.seenTick + later, yetiOnFoot(state, renderLag - later));
    return distance(hero, seen) <= SWORD_RANGE + REACH_TOLERANCE;
  });
}

function strike(state: RaidState, hero: RaidHero, swing: Swing): void {
  if (state.stage === "sleeping" && !state.setup.waitsForParty) wakeYeti(state);
  const { fighter, action } = state.yeti;
  if (state.stage !== "fighting" || !fighter.isAlive()) return;
  const modifiers = [
    percent(swing.power),
    percent(action.kind === "stagger" ? YETI.stagger.damagePercent : 100),
  ];
  hero.damage += hero.fighter.attack(fighter, { modifiers, random: state.random });
}

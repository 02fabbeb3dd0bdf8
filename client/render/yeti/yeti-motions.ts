import { YETI } from "../../../shared/content/yeti.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { YetiAction, YetiActionKind } from "../../../shared/raid/yeti-action.ts";
import type { Gait } from "../kit/gait.ts";
import { arc, mix, ramp } from "../kit/maths.ts";
import type { Key, Poser } from "../kit/pose.ts";
import { HELD, type YetiPart } from "./yeti-gestures.ts";

type YetiPoser = Poser<YetiPart>;
type Motion = (poser: YetiPoser, action: YetiAction, tick: number, gait: Gait) => void;

/** How long after the start of a roar the sound bursts out. */
export const ROAR_DELAY_TICKS = 16;

/** Rises and falls once every few seconds; 1 is a full chest. */
export const breathAt = (tick: number): number => Math.sin((tick / TICKS_PER_SECOND) * 1.5);

export function breathe(poser: YetiPoser, breath: number): void {
  poser.nudge("hips", 0, 0.05 * breath, 0);
  poser.nudge("chest", -0.045 * breath, 0, 0);
  poser.nudge("face", -0.04 * breath, 0, 0);
}

function tremble(poser: YetiPoser, tick: number, strength: number): void {
  poser.nudge("chest", 0, 0.025 * strength * Math.sin(tick * 2.1), 0.02 * strength * Math.sin(tick * 2.7));
  poser.nudge("head", 0, 0.1 * strength * Math.sin(tick * 0.9), 0);
}

/** Rolls from foot to foot, each fist swinging with the opposite leg. */
export function lumber(poser: YetiPoser, phase: number, effort: number): void {
  const [swing, lift] = [Math.sin(phase) * effort, Math.cos(phase) * effort];
  poser.nudge("leftFoot", 0, 0.5 * Math.max(0, lift), 0.75 * swing);
  poser.nudge("rightFoot", 0, 0.5 * Math.max(0, -lift), -0.75 * swing);
  poser.nudge("leftHand", 0, 0.4 * Math.max(0, -lift), -0.95 * swing);
  poser.nudge("rightHand", 0, 0.4 * Math.max(0, lift), 0.95 * swing);
  poser.nudge("hips", -0.16 * lift, -0.16 * Math.abs(swing), 0);
  poser.nudge("chest", 0.08 * effort, 0.17 * swing, 0.07 * lift);
  poser.nudge("head", 0, -0.14 * swing, -0.05 * lift);
}

type Held = Key<YetiPart>[1];

/** Most attacks: through two wind-up poses, a blow that lands on its tick, and a spent pose for the opening. */
const attack =
  (early: Held, drawn: Held, blow: Held, spent: Held): Motion =>
  (poser, { startTick, strikeTick, settleTick, endTick }, tick) => {
    const windup = (share: number) => mix(startTick, strikeTick, share);
    poser.play(
      [
        [startTick, {}],
        [windup(0.3), early],
        [windup(0.7), drawn],
        [strikeTick - 4, drawn],
        [strikeTick, blow],
        [strikeTick + 6, spent],
        [mix(settleTick, endTick, 0.6), spent],
        [endTick, {}],
      ],
      tick,
    );
    if (tick < strikeTick) tremble(poser, tick, ramp(tick, windup(0.5), strikeTick));
    else breathe(poser, breathAt(tick * 5));
  };

export const YETI_MOTIONS: Record<YetiActionKind, Motion> = {
  sleep(poser, _action, tick) {
    poser.blend(HELD.asleep);
    poser.nudge("head", 0, -0.25, 0.2);
    breathe(poser, 1.4 * breathAt(tick));
  },

  roar(poser, { startTick, endTick }, tick) {
    const burst = startTick + ROAR_DELAY_TICKS;
    poser.play(
      [
        [burst - 5, HELD.gathered],
        [burst + 2, HELD.roaring],
        [endTick - 14, HELD.roaring],
        [endTick, {}],
      ],
      tick,
    );
    tremble(poser, tick, 1.6 * arc(ramp(tick, burst, endTick)));
  },

  chase(poser, _action, tick, gait) {
    breathe(poser, breathAt(tick * 2));
    lumber(poser, gait.phase, ramp(gait.speed, 0, 1.5));
  },

  swipe: attack(HELD.swipeDrawn, HELD.swipeDrawn, HELD.swipeLanding, HELD.swipeSpent),
  spell: attack(HELD.conjuring, HELD.invoking, HELD.slammed, HELD.winded),
  shards: attack(HELD.gathered, HELD.calling, HELD.hurling, HELD.hurling),
  ring: attack(HELD.conjuring, HELD.coiled, HELD.bursting, HELD.bursting),
  call: attack(HELD.howling, HELD.howling, HELD.slammed, HELD.winded),
  mark: attack(HELD.pointing, HELD.pointing, HELD.slammed, HELD.winded),

  leap(poser, { startTick, strikeTick, endTick }, tick) {
    const takeOff = strikeTick - YETI.leapAirTicks;
    poser.play(
      [
        [startTick, {}],
        [takeOff - 8, HELD.crouched],
        [takeOff - 1, HELD.crouched],
        [takeOff + 7, HELD.airborne],
        [strikeTick - 5, HELD.airborne],
        [strikeTick, HELD.slammed],
        [mix(strikeTick, endTick, 0.65), HELD.winded],
        [endTick, {}],
      ],
      tick,
    );
    poser.nudge("hips", 0, -0.35 * arc(ramp(tick, strikeTick, strikeTick + 9)), 0);
  },

  charge(poser, { startTick, strikeTick, settleTick, endTick }, tick) {
    poser.play(
      [
        [startTick, {}],
        [startTick + 12, HELD.hornsDown],
        [settleTick - 2, HELD.hornsDown],
        [settleTick + 4, HELD.skidding],
        [settleTick + 18, HELD.winded],
        [endTick - 12, HELD.winded],
        [endTick, {}],
      ],
      tick,
    );
    // It paws the ground, gallops, then shakes its head clear.
    const pawing = arc(ramp(tick, startTick, strikeTick));
    poser.nudge(
      "rightFoot",
      0,
      0.4 * pawing * Math.max(0, Math.cos(tick * 0.5)),
      0.8 * pawing * (Math.sin(tick * 0.5) - 0.6),
    );
    lumber(
      poser,
      tick * 0.75,
      1.3 * ramp(tick, strikeTick - 2, strikeTick + 1) * ramp(tick, settleTick + 2, settleTick - 1),
    );
    poser.nudge("head", 0, 0.35 * Math.sin(tick * 0.6) * arc(ramp(tick, settleTick + 12, endTick - 8)), 0);
  },

  stagger(poser, { startTick, endTick }, tick) {
    poser.play(
      [
        [startTick + 8, HELD.reeling],
        [startTick + 22, HELD.dazed],
        [endTick - 14, HELD.dazed],
        [endTick, {}],
      ],
      tick,
    );
    const sway = arc(ramp(tick, startTick, endTick));
    poser.nudge("chest", 0.06 * sway * Math.cos(tick * 0.17), 0, 0.12 * sway * Math.sin(tick * 0.17));
    poser.nudge("head", 0, 0, 0.25 * sway * Math.sin(tick * 0.17 - 1));
  },

  gloat(poser, { startTick }, tick) {
    const moment = (tick - startTick) % 130;
    poser.play(
      [
        [0, {}],
        [10, HELD.chestOut],
        [55, HELD.chestOut],
        [65, HELD.roaring],
        [100, HELD.roaring],
        [120, {}],
      ],
      moment,
    );
    const drum = Math.sin(moment * 0.7) * ramp(moment, 6, 12) * ramp(moment, 60, 52);
    poser.nudge("leftHand", 0.6 * drum, 0.3 * drum, 0.6 * drum);
    poser.nudge("rightHand", 0.6 * drum, -0.3 * drum, -0.6 * drum);
    tremble(poser, tick, arc(ramp(moment, 60, 110)));
  },

  dead(poser, { startTick }, tick) {
    poser.play(
      [
        [startTick + 22, HELD.dying],
        [startTick + 50, HELD.fallen],
      ],
      tick,
    );
    tremble(poser, tick, 1.5 * ramp(tick, startTick + 35, startTick));
  },
};

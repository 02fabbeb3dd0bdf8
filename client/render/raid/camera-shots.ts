import { MathUtils, type Vector2 } from "three";
import { ARENA } from "../../../shared/content/arena.ts";
import { distanceToBody } from "../../../shared/raid/aim.ts";
import { markerOf, mechanicOf } from "../../../shared/raid/mechanic.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { inverseLerp, lerp, toMetres } from "../primitives/maths.ts";
import type { CameraShot } from "../stage/camera-rig.ts";
import { MOON_DIRECTION } from "../weather/sky-backdrop.ts";
import { bossLift, bossTop, enemyChestHeight } from "./enemies.ts";
import { IsometricFraming } from "./framing.ts";
import { goalOf } from "./markers/goals.ts";
import { hasChestDropped, isEntrance } from "./render-context.ts";

/** The view's height in metres: wide enough to see danger, and close enough to see heroes. */
const SPAN = { closest: 13, following: 15.5, withGoal: 18.5, widest: 28, loot: 10 };
/** From the first of these heights to the second, in metres, the view widens for a boss. */
const TALL = [5.4, 7.4] as const;
const MENU_FOV = 38;
const HERO_WITH_NAME = 3.4;
/** The room round a place that a mechanic wants the hero at, and above it for its sign, in metres. */
const GOAL = { radius: 2.2, height: 4 };
/** Room for the head, the bar and the numbers of a creature within reach. */
const ABOVE_CHEST = 2;

function framingOfBoss(frame: RaidFrame, screen: Vector2): IsometricFraming {
  const { boss, stage, readyProgress } = frame;
  const height = bossTop(frame) + (stage === "sleeping" ? -0.5 : 1);
  const framing = new IsometricFraming(screen).include(boss, 3.5, hasChestDropped(frame) ? 4 : height);
  if (readyProgress !== undefined) framing.include(ARENA.readyCircle, toMetres(ARENA.readyCircle.radius), 0);
  return framing;
}

export function followCameraShot(frame: RaidFrame, hero: HeroFrame, screen: Vector2): CameraShot {
  // In a fight, a hero must see the ground on every side, to know where to run.
  const clearance = frame.stage === "fighting" ? 3.9 : 3.3;
  const essential = new IsometricFraming(screen).include(hero, clearance, HERO_WITH_NAME);
  const wanted = framingOfBoss(frame, screen).include(hero, clearance, HERO_WITH_NAME);
  for (const creature of frame.creatures) {
    if (creature.health === 0 || distanceToBody(hero, creature) > hero.kit.reach) continue;
    for (const framing of [essential, wanted])
      framing.include(creature, 1, enemyChestHeight(creature) + ABOVE_CHEST);
  }
  const goal = goalOf(frame, hero);
  // A boss that is tall, or in the air, gets as much room as a goal may.
  const widest = lerp(
    SPAN.following,
    SPAN.withGoal,
    inverseLerp(frame.encounter.boss.height + bossLift(frame), ...TALL),
  );
  if (!goal) return wanted.shot(SPAN.closest, widest, essential);
  // The goal matters more than the boss, and less than the hero.
  const way = new IsometricFraming(screen).include(hero, clearance, HERO_WITH_NAME);
  for (const framing of [way, wanted]) framing.include(goal, GOAL.radius, GOAL.height);
  return wanted.shot(SPAN.closest, SPAN.withGoal, way, essential);
}

/** Looks from lower down while the boss wakes. It does not turn, so the stick keeps its directions. */
export function withEntranceTilt(shot: CameraShot, frame: RaidFrame): CameraShot {
  const { endTick } = frame.boss.action;
  const share = isEntrance(frame) ? inverseLerp(frame.tick, endTick - 8, endTick - 20) : 0;
  return { ...shot, y: shot.y + 2.2 * share, pitch: shot.pitch - 0.3 * share };
}

/** The boss or its chest, these heroes, and the places that they are called to. */
export function overviewCameraShot(
  frame: RaidFrame,
  heroes: readonly HeroFrame[],
  screen: Vector2,
): CameraShot {
  const framing = framingOfBoss(frame, screen);
  for (const hero of heroes) if (!hero.away) framing.include(hero, 2.5, HERO_WITH_NAME);
  for (const telegraph of frame.telegraphs)
    if (!telegraph.outcome && markerOf(mechanicOf(frame.encounter, telegraph)) === "tower")
      framing.include(telegraph, GOAL.radius, GOAL.height);
  return framing.shot(hasChestDropped(frame) ? SPAN.loot : SPAN.closest, SPAN.widest);
}

/** From near the ground, drifting slowly, with the boss in the half of the screen that the menu leaves free. */
export function menuCameraShot({ boss }: RaidFrame, screen: Vector2, clock: number): CameraShot {
  const aspect = screen.x / screen.y;
  const moonward = -Math.atan2(MOON_DIRECTION[0], -MOON_DIRECTION[2]) + 0.07 * Math.sin(clock * 0.13);
  if (aspect < 1) {
    return {
      x: toMetres(boss.x),
      y: -0.2,
      z: toMetres(boss.y),
      span: Math.max(12, 8.2 / aspect),
      pitch: 0.12,
      yaw: moonward,
      fov: 64,
    };
  }
  const span = Math.max(7.4, 13.5 / aspect);
  const aside = span * aspect * 0.22;
  // The camera stands in line with the boss and the moon, whatever the screen's shape.
  const offAxis = Math.atan((2 * aside * Math.tan(MathUtils.degToRad(MENU_FOV / 2))) / span);
  const yaw = offAxis + moonward;
  const [x, z] = [toMetres(boss.x) - Math.cos(yaw) * aside, toMetres(boss.y) + Math.sin(yaw) * aside];
  return { x, y: 2.6, z, span, pitch: -0.07 + 0.015 * Math.sin(clock * 0.09), yaw, fov: MENU_FOV };
}

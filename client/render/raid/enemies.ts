import type { Vector3Like } from "three";
import type { Point } from "../../../shared/math/geometry.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import { stanceAt } from "../../../shared/raid/stance.ts";
import type { CreatureFrame, RaidFrame, BossFrame } from "../../../shared/view/raid-frame.ts";
import { toMetres } from "../primitives/maths.ts";
import { scenePointAround } from "./render-context.ts";

export type EnemyFrame = BossFrame | CreatureFrame;

/** Low enough for a sword to look as if it could reach, in metres. */
export const HOVER_HEIGHT = 1.9;
/** A boss that roars or dies rears to this many times its height. */
const REARED = 1.4;

export const findEnemy = ({ boss, creatures }: RaidFrame, id: number | undefined): EnemyFrame | undefined =>
  id === BOSS_ID ? boss : creatures.find((creature) => creature.id === id);

export const enemyChestHeight = (enemy: EnemyFrame): number =>
  "species" in enemy ? 1.1 + HOVER_HEIGHT * enemy.altitude : 0.7 * toMetres(enemy.radius);

const bossStance = ({ encounter, boss, tick }: RaidFrame) => stanceAt(encounter, boss.action, tick);

export const bossLift = (frame: RaidFrame): number => (bossStance(frame) === "above" ? HOVER_HEIGHT : 0);

/** How high the boss reaches in its stance, in metres. Under the ground, its wake and its bar still need room. */
export function bossTop(frame: RaidFrame): number {
  if (bossStance(frame) === "below") return 2;
  const rears = ["roar", "gloat", "dead"].includes(frame.boss.action.kind);
  return frame.encounter.boss.height * (rears ? REARED : 1) + bossLift(frame);
}

/** Where a blow from `hero` meets an enemy's body. */
export const hitPointOnEnemy = (frame: RaidFrame, hero: Point, enemy: EnemyFrame): Vector3Like =>
  scenePointAround(
    enemy,
    Math.atan2(hero.y - enemy.y, hero.x - enemy.x),
    toMetres(enemy.radius) * 0.8,
    enemyChestHeight(enemy) + ("species" in enemy ? 0 : 0.6 * bossLift(frame)),
  );

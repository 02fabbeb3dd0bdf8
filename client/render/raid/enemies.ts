import type { Vector3Like } from "three";
import type { Point } from "../../../shared/math/geometry.ts";
import { bodyRadiusOf, YETI_ID } from "../../../shared/raid/aim.ts";
import type { CreatureFrame, RaidFrame, YetiFrame } from "../../../shared/view/frame.ts";
import { toMetres } from "../kit/maths.ts";
import { around } from "./moment.ts";

export type Enemy = YetiFrame | CreatureFrame;

/** Low enough for a sword to look as if it could reach, in metres. */
export const HOVER_HEIGHT = 1.9;

export const enemyOf = ({ yeti, creatures }: RaidFrame, id: number | undefined): Enemy | undefined =>
  id === YETI_ID ? yeti : creatures.find((creature) => creature.id === id);

export const chestHeightOf = (enemy: Enemy): number =>
  "species" in enemy ? 1.1 + HOVER_HEIGHT * enemy.altitude : 1.4;

/** Where a blow from `hero` meets an enemy's body. */
export const contactOf = (hero: Point, enemy: Enemy): Vector3Like =>
  around(
    enemy,
    Math.atan2(hero.y - enemy.y, hero.x - enemy.x),
    toMetres(bodyRadiusOf(enemy)) * 0.8,
    chestHeightOf(enemy),
  );

import { ARENA } from "../../../shared/content/arena.ts";
import { FULL_TURN, moveAlong, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import type { CreatureFrame, HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { toMetres } from "../../render/primitives/maths.ts";
import { bossTop, enemyChestHeight } from "../../render/raid/enemies.ts";
import { hasChestDropped } from "../../render/raid/render-context.ts";
import type { FramingBounds } from "../../render/stage/fit-shot.ts";

export const boundsAt = ({ x, y }: Point, radius: number, height: number): FramingBounds => ({
  x: toMetres(x),
  z: toMetres(y),
  radius,
  height,
});

/** Hero-sized bounds, all round the edge of the arena. */
export const WHOLE_ARENA_BOUNDS = Array.from({ length: 16 }, (_, point) =>
  boundsAt(moveAlong(ORIGIN, (point * FULL_TURN) / 16, ARENA.radius), 0.5, 2),
);

export const heroBounds = (hero: HeroFrame): FramingBounds => boundsAt(hero, 1.5, 3);
export const creatureBounds = (creature: CreatureFrame): FramingBounds =>
  boundsAt(creature, 1.5, enemyChestHeight(creature) + 1.8);
/** The boss, or its chest. */
export const bossBounds = (frame: RaidFrame): FramingBounds =>
  hasChestDropped(frame)
    ? boundsAt(frame.boss, 3, 3)
    : boundsAt(frame.boss, toMetres(frame.boss.radius) + 1, bossTop(frame) + 1);

export const isAliveAndPresent = ({ health, away }: HeroFrame): boolean => health > 0 && !away;

export const livingCreatures = ({ creatures }: RaidFrame): CreatureFrame[] =>
  creatures.filter(({ health, action }) => health > 0 && action.kind !== "vanish");

/** How the bars and the camera name a fighter. */
export const heroKey = (seat: number): string => `hero-${seat}`;
export const enemyKey = (id: number): string => `enemy-${id}`;

/** Everyone that a camera can follow, in the order of their bars. */
export function followableFighters(frame: RaidFrame): Map<string, FramingBounds> {
  return new Map([
    ...frame.heroes.map((hero) => [heroKey(hero.seat), heroBounds(hero)] as const),
    [enemyKey(frame.boss.id), bossBounds(frame)],
    ...livingCreatures(frame).map((creature) => [enemyKey(creature.id), creatureBounds(creature)] as const),
  ]);
}

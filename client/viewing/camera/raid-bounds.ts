import { ARENA } from "../../../shared/content/arena.ts";
import { clampToRadius, FULL_TURN, moveAlong, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { blastEndTick, telegraphCovers, type Telegraph } from "../../../shared/raid/telegraph.ts";
import type { CreatureFrame, HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { toMetres } from "../../render/primitives/maths.ts";
import { enemyChestHeight } from "../../render/raid/enemies.ts";
import { hasChestDropped } from "../../render/raid/render-context.ts";
import type { FramingBounds } from "../../render/stage/fit-shot.ts";

export const boundsAt = ({ x, y }: Point, radius: number, height: number): FramingBounds => ({
  x: toMetres(x),
  z: toMetres(y),
  radius,
  height,
});

/** Hero-sized bounds, all round the edge of the plateau. */
export const WHOLE_ARENA_BOUNDS = Array.from({ length: 16 }, (_, point) =>
  boundsAt(moveAlong(ORIGIN, (point * FULL_TURN) / 16, ARENA.radius), 0.5, 2),
);

export const heroBounds = (hero: HeroFrame): FramingBounds => boundsAt(hero, 1.5, 3);
export const creatureBounds = (creature: CreatureFrame): FramingBounds =>
  boundsAt(creature, 1.5, enemyChestHeight(creature) + 1.8);
/** The Yeti, or its chest. */
export const yetiBounds = (frame: RaidFrame): FramingBounds =>
  boundsAt(frame.boss, 3, hasChestDropped(frame) ? 3 : frame.encounter.boss.height + 1);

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
    [enemyKey(frame.boss.id), yetiBounds(frame)],
    ...livingCreatures(frame).map((creature) => [enemyKey(creature.id), creatureBounds(creature)] as const),
  ]);
}

const STRIDE = metres(1.5);

/** Pending telegraphs that are the Yeti's big attacks, or that have a hero in or near them. */
export const importantTelegraphs = ({ telegraphs, heroes, tick }: RaidFrame): Telegraph[] =>
  telegraphs.filter(
    (telegraph) =>
      tick <= blastEndTick(telegraph) &&
      (telegraph.reach > STRIDE * 2 ||
        heroes.some(
          (hero) =>
            isAliveAndPresent(hero) &&
            telegraphCovers({ ...telegraph, reach: telegraph.reach + STRIDE }, hero),
        )),
  );

/** The ground that a telegraph takes. A ring takes the whole plateau, so only those that it sweeps are shown. */
export function telegraphBounds(telegraph: Telegraph, { heroes }: RaidFrame): FramingBounds[] {
  const { shape, heading, reach, spread } = telegraph;
  const along = (share: number, radius: number) =>
    boundsAt(clampToRadius(moveAlong(telegraph, heading, reach * share), ARENA.radius), toMetres(radius), 0);
  if (shape === "lane") return [along(0, spread), along(1, spread)];
  if (shape === "cone") return [along(0.5, reach * 0.8)];
  if (shape !== "ring") return [boundsAt(telegraph, toMetres(reach), 0)];
  const swept = heroes.filter((hero) => isAliveAndPresent(hero) && telegraphCovers(telegraph, hero));
  return [boundsAt(telegraph, 4, 0), ...swept.map(heroBounds)];
}

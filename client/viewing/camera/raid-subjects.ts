import { ARENA } from "../../../shared/content/arena.ts";
import { isYetiAttack } from "../../../shared/content/creatures.ts";
import { YETI } from "../../../shared/content/yeti.ts";
import { advance, FULL_TURN, keptWithin, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { covers, endTickOf, type Telegraph } from "../../../shared/raid/telegraph.ts";
import type { CreatureFrame, HeroFrame, RaidFrame } from "../../../shared/view/frame.ts";
import { toMetres } from "../../render/kit/maths.ts";
import { chestHeightOf } from "../../render/raid/enemies.ts";
import { hasChest } from "../../render/raid/moment.ts";
import type { Room } from "../../render/stage/fit.ts";

export const roomAt = ({ x, y }: Point, radius: number, height: number): Room => ({
  x: toMetres(x),
  z: toMetres(y),
  radius,
  height,
});

/** A hero's room, all round the edge of the plateau. */
export const WHOLE_ARENA = Array.from({ length: 16 }, (_, point) =>
  roomAt(advance(ORIGIN, (point * FULL_TURN) / 16, ARENA.radius), 0.5, 2),
);

export const heroRoom = (hero: HeroFrame): Room => roomAt(hero, 1.5, 3);
export const creatureRoom = (creature: CreatureFrame): Room =>
  roomAt(creature, 1.5, chestHeightOf(creature) + 1.8);
/** The Yeti, or its chest. */
export const yetiRoom = (frame: RaidFrame): Room =>
  roomAt(frame.yeti, 3, hasChest(frame) ? 3 : toMetres(YETI.height) + 1);

export const isStanding = ({ health, away }: HeroFrame): boolean => health > 0 && !away;

export const livingCreatures = ({ creatures }: RaidFrame): CreatureFrame[] =>
  creatures.filter(({ health, action }) => health > 0 && action.kind !== "vanish");

/** How the bars and the camera name a fighter. */
export const heroKey = (seat: number): string => `hero-${seat}`;
export const enemyKey = (id: number): string => `enemy-${id}`;

/** Everyone that a camera can follow, in the order of their bars. */
export function fightersIn(frame: RaidFrame): Map<string, Room> {
  return new Map([
    ...frame.heroes.map((hero) => [heroKey(hero.seat), heroRoom(hero)] as const),
    [enemyKey(frame.yeti.id), yetiRoom(frame)],
    ...livingCreatures(frame).map((creature) => [enemyKey(creature.id), creatureRoom(creature)] as const),
  ]);
}

const STRIDE = metres(1.5);

/** Those still to fall that are the Yeti's great blows, or that have somebody under them or about to be. */
export const telegraphsThatMatter = ({ telegraphs, heroes, tick }: RaidFrame): Telegraph[] =>
  telegraphs.filter(
    (telegraph) =>
      tick <= endTickOf(telegraph) &&
      ((isYetiAttack(telegraph.attack) && telegraph.attack !== "shards") ||
        heroes.some(
          (hero) => isStanding(hero) && covers({ ...telegraph, reach: telegraph.reach + STRIDE }, hero),
        )),
  );

/** The ground that a telegraph takes. A ring takes the whole plateau, so only those that it sweeps are shown. */
export function telegraphRooms(telegraph: Telegraph, { heroes }: RaidFrame): Room[] {
  const { shape, heading, reach, spread } = telegraph;
  const along = (share: number, radius: number) =>
    roomAt(keptWithin(advance(telegraph, heading, reach * share), ARENA.radius), toMetres(radius), 0);
  if (shape === "lane") return [along(0, spread), along(1, spread)];
  if (shape === "cone") return [along(0.5, reach * 0.8)];
  if (shape !== "ring") return [roomAt(telegraph, toMetres(reach), 0)];
  const swept = heroes.filter((hero) => isStanding(hero) && covers(telegraph, hero));
  return [roomAt(telegraph, 4, 0), ...swept.map(heroRoom)];
}

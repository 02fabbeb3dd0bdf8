import { ARENA } from "../../../shared/content/arena.ts";
import { clampToRadius, moveAlong } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { obstaclesAt } from "../../../shared/raid/ground.ts";
import { isChain, isGroupMarker, markerOf, mechanicOf, type Marker } from "../../../shared/raid/mechanic.ts";
import { blastEndTick, telegraphCovers, type Telegraph } from "../../../shared/raid/telegraph.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { toMetres } from "../../render/primitives/maths.ts";
import type { FramingBounds } from "../../render/stage/fit-shot.ts";
import {
  bossBounds,
  boundsAt,
  creatureBounds,
  heroBounds,
  isAliveAndPresent,
  livingCreatures,
} from "./raid-bounds.ts";

const STRIDE = metres(1.5);
/** An area wider than this would make the heroes too small, so only those in it are shown. */
const WIDEST_SHOWN = metres(6);

const markerIn = ({ encounter }: RaidFrame, telegraph: Telegraph): Marker =>
  markerOf(mechanicOf(encounter, telegraph));

/** The whole party has somewhere to go, which is best seen from above. */
export function movesTheParty(frame: RaidFrame, telegraph: Telegraph): boolean {
  const marker = markerIn(frame, telegraph);
  return isGroupMarker(marker) || marker === "hide" || marker === "enter";
}

/** Pending telegraphs that are large, that move the party, or that have a hero in or near them. */
export const importantTelegraphs = (frame: RaidFrame): Telegraph[] =>
  frame.telegraphs.filter(
    (telegraph) =>
      frame.tick <= blastEndTick(telegraph) &&
      markerIn(frame, telegraph) !== "none" &&
      (telegraph.reach > STRIDE * 2 ||
        movesTheParty(frame, telegraph) ||
        frame.heroes.some(
          (hero) =>
            isAliveAndPresent(hero) &&
            telegraphCovers({ ...telegraph, reach: telegraph.reach + STRIDE }, hero),
        )),
  );

function areaBounds(area: Telegraph): FramingBounds[] {
  const { shape, heading, reach, spread, follows } = area;
  const along = (share: number, radius: number) =>
    boundsAt(clampToRadius(moveAlong(area, heading, reach * share), ARENA.radius), toMetres(radius), 0);
  if (shape === "lane") return spread > WIDEST_SHOWN ? [along(0, 0)] : [along(0, spread), along(1, spread)];
  if (reach > WIDEST_SHOWN) return [along(0, metres(4))];
  if (shape === "cone") return [along(0.5, reach * 0.8)];
  // One that follows a hero may leave with a dash, faster than the camera glides.
  return [along(0, follows ? Math.max(reach, 2 * STRIDE) : reach)];
}

/** What a viewer must see to follow a mechanic: its ground, those whom it is about, and what they run to or strike. */
export function telegraphBounds(telegraph: Telegraph, frame: RaidFrame): FramingBounds[] {
  const marker = markerIn(frame, telegraph);
  if (marker === "strike") return [bossBounds(frame)];
  const heroes = frame.heroes.filter(isAliveAndPresent);
  if (marker === "kill") return [bossBounds(frame), ...livingCreatures(frame).map(creatureBounds)];
  if (isChain(mechanicOf(frame.encounter, telegraph)))
    return heroes.filter(({ seat }) => seat === telegraph.seat || seat === telegraph.linked).map(heroBounds);
  const concerned = heroes.filter(
    (hero) => movesTheParty(frame, telegraph) || telegraphCovers(telegraph, hero),
  );
  const shelters = marker === "hide" ? obstaclesAt(frame, telegraph.blastTick) : [];
  return [
    ...areaBounds(telegraph),
    ...concerned.map(heroBounds),
    ...shelters.map((obstacle) => boundsAt(obstacle, toMetres(obstacle.reach) + 1, 3)),
  ];
}

// Blasts that cross their area from its origin.

import type { Vector3Like } from "three";
import type { Ground } from "../../../../shared/raid/ground.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import type { Area, Telegraph } from "../../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS } from "../../arena/ground.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { easeOut, headingToRadians, inverseLerp, lerp, parabola, toMetres } from "../../primitives/maths.ts";
import { DANGER_RED, GROUND_DUST, lerpColour, WHITE } from "../../primitives/palette.ts";
import { toScenePoint } from "../render-context.ts";
import { halfAngleOf, spotAt, spotsHitBy, visibleReachOf, isFullDisc } from "./area-spots.ts";
import { ELEMENT_LOOKS, type ElementLook } from "./elements.ts";
import { drawStreak } from "../../effects/strokes.ts";
import { playCrown } from "./crown.ts";

type SweepingBlast = (
  effects: VisualEffects,
  element: ElementLook,
  telegraph: Telegraph,
  ground: Ground,
) => void;

const inArena = ({ x, z }: Vector3Like): number =>
  inverseLerp(Math.hypot(x, z), ARENA_RADIUS + 1.2, ARENA_RADIUS);

/** A wave's front stands up as a wall, `ahead` metres from its origin, for this frame. `phase` makes it ripple. */
export function drawWall(
  effects: VisualEffects,
  { colour, dye, hasSpikes, jet }: ElementLook,
  area: Area,
  ahead: number,
  strength: number,
  phase: number,
): void {
  if (ahead <= toMetres(area.inner)) return;
  const isLane = area.shape === "lane";
  const sections = Math.ceil(isLane ? 3 * toMetres(area.spread) : 17.8 * halfAngleOf(area));
  effects.ribbons.begin(colour, 0.35);
  for (let section = 0; section <= sections; section++) {
    const foot = spotAt(area, ahead, (2 * section) / sections - 1);
    const crest = { ...foot, y: 1.3 + 0.35 * Math.sin(section * 2.356 + phase * 0.6) };
    const height = strength * inArena(foot);
    effects.ribbons.extend(crest, foot, 1.3 * height);
    const size =
      height * (isLane ? 1 : Math.min(1, ahead / 3)) * (1 + 0.35 * Math.sin(section * 2.4 + phase / 2));
    if (size === 0 || section === 0) continue;
    if (hasSpikes) effects.icicle(foot, 1.1 * size, 0.24 * size, 0.3, foot.angle, dye);
    else effects.sprites.add(foot, { ...jet, width: 1.4 * size, up: 0.7 * size });
  }
  if (hasSpikes) return;
  // Its back slopes to the ground, or it would be a mere line from the side.
  effects.ribbons.begin(colour, 1);
  for (let section = 0; section <= sections; section++) {
    const across = (2 * section) / sections - 1;
    const crest = spotAt(area, ahead, across, 1);
    effects.ribbons.extend(
      spotAt(area, Math.max(0, ahead - 2.2), across),
      crest,
      0.8 * strength * inArena(crest),
    );
  }
}

export const SWEEPING_BLASTS = {
  claws(effects, element, telegraph) {
    const [inner, reach] = [toMetres(telegraph.inner), visibleReachOf(telegraph)];
    const [heading, spread] = [headingToRadians(telegraph.heading), halfAngleOf(telegraph)];
    const colour = element === ELEMENT_LOOKS.none ? DANGER_RED : element.colour;
    const size = Math.min(1.3, reach / 5);
    effects.timeline.play(0.35, (life) => {
      const [drawn, opacity] = [easeOut(inverseLerp(life, -0.1, 0.4)), inverseLerp(life, 1, 0.4)];
      for (const claw of [-1, 0, 1]) {
        const [origin, swept] = [toScenePoint(telegraph, 0.6), spread * drawn];
        const radius = lerp(inner, reach, 0.8 + 0.18 * claw);
        const along = (share: number) => spotAt(telegraph, reach * share, 0.6 * claw, 0.6);
        if (telegraph.shape === "lane") drawStreak(effects, along(0), along(drawn), 0.4, colour, opacity, 6);
        else effects.crescent(origin, heading + spread - swept, swept, radius, 0.7 * size, colour, opacity);
      }
    });
    for (const side of [-0.7, 0, 0.7]) {
      const at = spotAt(telegraph, lerp(inner, reach, 0.75), side, 0.2);
      effects.particles.emit(element.cloud, at, 3 * size ** 2, 0.7);
      effects.particles.emit(element.debris, at, 6 * size, 0.7);
    }
  },

  wave(effects, element, telegraph) {
    effects.flare(toScenePoint(telegraph, 3), 10, element.colour, 0.4);
    effects.particles.emit(element.debris, toScenePoint(telegraph, 1), 30, 2.5);
    // One that travels is drawn from the frame, at the very place where it hits.
    if (telegraph.speed > 0) return;
    effects.timeline.play(0.45, (life) => {
      const ahead = lerp(toMetres(telegraph.inner), visibleReachOf(telegraph), easeOut(life));
      drawWall(effects, element, telegraph, ahead, inverseLerp(life, 1, 0.6), 14 * life);
    });
  },

  beam(effects, element, telegraph, ground) {
    const { colour, jet, debris } = element;
    const [source, reach] = [toScenePoint(telegraph, 2.2), visibleReachOf(telegraph)];
    const spots = spotsHitBy(ground, telegraph, 1.2, 40);
    const isLane = telegraph.shape === "lane";
    const rays = isLane ? [spotAt(telegraph, reach, 0, 0.8)] : spots.slice(0, 7);
    const width = isLane ? Math.min(2.5, toMetres(telegraph.spread)) : 0.5;
    effects.flare(source, 6, colour, 0.4);
    effects.timeline.play(0.6, (life) => {
      const strength = inverseLerp(life, 1, 0.45);
      const opacity = strength * (0.4 + 0.6 * effects.flashScale);
      for (const end of rays) drawStreak(effects, source, end, width * strength, colour, opacity, 8);
      spots.forEach(({ x, z }, index) => {
        const flown = easeOut(inverseLerp(life - (index % 5) * 0.05, 0, 0.6));
        const at = {
          x: lerp(source.x, x, flown),
          y: lerp(source.y, 0.6, flown),
          z: lerp(source.z, z, flown),
        };
        effects.sprites.add(at, { ...jet, width: 0.5 + 1.5 * flown, opacity: 0.8 * strength });
      });
    });
    for (const [seed, spot] of spots.slice(0, 10).entries()) {
      playCrown(effects, element, { ...spot, seed }, 3, 0.35, 1.3);
      effects.particles.emit(debris, spot, 3, 0.5);
    }
  },

  gust(effects, { colour, cloud, debris }, telegraph, ground) {
    const dust = cloud.colour === GROUND_DUST ? effects.particles.dust : cloud.colour;
    const { push = 0 } = mechanicOf(ground.encounter, telegraph);
    const way = Math.sign(push) || 1;
    const spots = spotsHitBy(ground, telegraph, 1.5, 64);
    const reach = Math.max(1, ...spots.map(({ ahead }) => ahead));
    const length = Math.min(3.5, reach / 3);
    effects.timeline.play(0.8, (life) =>
      spots.forEach(({ x, z, ahead, angle }, index) => {
        const blown = inverseLerp(life - 0.35 * (way > 0 ? ahead / reach : 1 - ahead / reach), -0.08, 0.65);
        const opacity = parabola(blown);
        if (opacity === 0) return;
        // It ends on its spot, so that none blows into a shelter.
        const behind = (metres: number) => {
          const away = way * (metres + length * (1 - easeOut(blown)));
          return { x: x - Math.cos(angle) * away, y: 0.5 + (index % 3) * 0.5, z: z - Math.sin(angle) * away };
        };
        if (index % 2) drawStreak(effects, behind(length), behind(0), 0.22, colour, opacity);
        const puff = { cell: ATLAS_CELL.puff, colour: lerpColour(colour, dust, 0.4), turn: index };
        effects.sprites.add(behind(0), {
          ...puff,
          width: length * (0.4 + 0.5 * blown),
          opacity: 0.55 * opacity,
        });
      }),
    );
    for (const spot of spots.slice(0, 20)) effects.particles.emit(debris, spot, 2, 0.5);
    if (way > 0 && isFullDisc(ground, telegraph))
      effects.shockwave(toScenePoint(telegraph), Math.min(reach, 15), lerpColour(colour, WHITE, 0.4), 0.6);
  },
} satisfies Record<string, SweepingBlast>;

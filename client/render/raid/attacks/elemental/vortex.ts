import type { Telegraph } from "../../../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS } from "../../../arena/ground.ts";
import type { VisualEffects } from "../../../effects/effects.ts";
import { easeOut, inverseLerp, lerp, parabola, TAU } from "../../../primitives/maths.ts";
import { NIGHT_BLUE, type Rgb } from "../../../primitives/palette.ts";
import type { RenderStage } from "../../../stage/stage.ts";
import { toScenePoint } from "../../render-context.ts";
import { visibleReachOf } from "../area-spots.ts";

const [ARMS, SECTIONS] = [7, 22];

/** Arms that wind in over the floor, ever faster until the pull comes, for this frame. */
export function drawVortex(
  { ribbons, circles }: VisualEffects,
  telegraph: Telegraph,
  colour: Rgb,
  tick: number,
  { clock, settings }: RenderStage,
): void {
  const { startTick, blastTick } = telegraph;
  const [centre, reach] = [toScenePoint(telegraph), Math.min(ARENA_RADIUS, visibleReachOf(telegraph))];
  const grown = inverseLerp(tick, startTick, blastTick);
  const strength = easeOut(grown) * inverseLerp(tick, blastTick + 8, blastTick);
  const turn = 2 * clock + (settings.reducedMotion ? 0 : 3 * grown ** 3);
  circles.add(centre, { radius: 0.6 * reach, colour: NIGHT_BLUE, opacity: 0.8 * strength });
  for (let arm = 0; arm < ARMS; arm++) {
    ribbons.begin(colour, 0.8);
    for (let section = 0; section <= SECTIONS; section++) {
      const share = section / SECTIONS;
      const [angle, radius] = [(arm / ARMS) * TAU + turn + 3.4 * share ** 1.4, reach * lerp(1, 0.1, share)];
      const at = (away: number) => ({
        x: centre.x + Math.cos(angle) * away,
        y: 0.06,
        z: centre.z + Math.sin(angle) * away,
      });
      const edge = at(radius);
      const onFloor = inverseLerp(Math.hypot(edge.x, edge.z), ARENA_RADIUS + 0.5, ARENA_RADIUS - 1);
      ribbons.extend(
        at(radius + 0.14 * reach * parabola(share)),
        edge,
        0.6 * strength * onFloor * parabola(share),
      );
    }
  }
}

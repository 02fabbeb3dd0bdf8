import { ARENA } from "../../../shared/content/arena.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { toMetres } from "../primitives/maths.ts";
import { GOLD } from "../primitives/palette.ts";
import { toScenePoint, type RaidRenderContext } from "./render-context.ts";

export function drawReadyCircle(
  effects: VisualEffects,
  { frame: { readyProgress }, clock, deltaSeconds, hidesMarkers }: RaidRenderContext,
): void {
  if (readyProgress === undefined || hidesMarkers) return;
  const { circles, particles } = effects;
  const [centre, radius] = [toScenePoint(ARENA.readyCircle), toMetres(ARENA.readyCircle.radius)];
  const pulse = (clock * 0.6) % 1;
  circles.add(centre, { radius, band: 0.7, feather: 1, colour: GOLD, opacity: 0.6 });
  circles.add(centre, { radius, band: 0.1, colour: GOLD, opacity: 1 });
  circles.add(centre, { radius: radius - 0.25, band: 0.06, dashes: 24, colour: GOLD, opacity: 0.9 });
  circles.add(centre, {
    radius: radius * (1 - 0.8 * pulse),
    band: 0.07,
    colour: GOLD,
    opacity: 0.7 * (1 - pulse),
  });
  circles.add(centre, { radius, band: 0.45, sweep: readyProgress, colour: GOLD, opacity: 1 });
  effects.curtain(centre, radius, 0.7 + readyProgress, GOLD, 0.3);
  particles.emit(PARTICLE_PRESETS.glitter, centre, (4 + 25 * readyProgress) * deltaSeconds, radius);
}

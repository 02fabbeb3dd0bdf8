import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { easeOut, inverseLerp, lerp, toMetres } from "../primitives/maths.ts";
import { DANGER_RED, GOLD, hexToRgb, NIGHT_BLUE, WHITE } from "../primitives/palette.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import type { TargetActor } from "./target-actor.ts";

const IRON = hexToRgb("#b9c3d6");
/** The height of a marker over a head, in pixels on a phone. */
const MARKER_PIXELS = 30;

/** How many pixels the markers over a target take up, so that a label can clear them. */
export function markerHeightPixels(
  { id, isLocked, alarmSeconds }: TargetActor,
  goal: string | undefined,
): number {
  if (alarmSeconds !== undefined) return 1.7 * MARKER_PIXELS;
  return isLocked || id === goal ? MARKER_PIXELS : 0;
}

/** The ground that a trainer watches: whoever steps on it is challenged. */
export function drawDetectionZone(
  { circles }: VisualEffects,
  actor: TargetActor,
  { frame, idleClock }: ValleyRenderContext,
): void {
  const { at, id, target, membership, alarmSeconds } = actor;
  if (!target.detectionRadius || !(frame.standings[id]?.watching || alarmSeconds !== undefined)) return;
  const ring = { radius: toMetres(target.detectionRadius), colour: DANGER_RED };
  const ripple = (idleClock * 0.4) % 1;
  circles.add(at, {
    ...ring,
    band: 1.4,
    feather: 1,
    opacity: membership * (alarmSeconds === undefined ? 0.22 : 0.6),
  });
  circles.add(at, { ...ring, band: 0.12, dashes: Math.round(7 * ring.radius), opacity: 0.85 * membership });
  circles.add(at, {
    ...ring,
    radius: ring.radius * ripple,
    band: 0.07,
    opacity: 0.4 * membership * (1 - ripple),
  });
}

/** What is at a target's feet and over its head. */
export function drawTargetMarkers(
  effects: VisualEffects,
  actor: TargetActor,
  { frame, idleClock }: ValleyRenderContext,
): void {
  const { circles, overlay, pixelScale } = effects;
  const { at, id, membership: opacity, isLocked, alarmSeconds } = actor;
  const { height, radius } = actor.layout;
  const ring = { radius: radius + 0.45, opacity };
  const head = { ...at, y: height };
  const sign = { width: MARKER_PIXELS * pixelScale, up: 0.6 * MARKER_PIXELS * pixelScale, opacity };
  circles.add(at, { radius: radius * 1.4, colour: NIGHT_BLUE, opacity: 0.4 * opacity });
  if (isLocked) {
    circles.add(at, { ...ring, band: 0.24, colour: NIGHT_BLUE, opacity: 0.6 * opacity });
    circles.add(at, { ...ring, radius: ring.radius - 0.06, band: 0.12, dashes: 14, colour: IRON });
    overlay.add(head, { ...sign, cell: ATLAS_CELL.lock, colour: IRON });
  } else if (id === frame.chosen) {
    circles.add(at, {
      ...ring,
      radius: ring.radius + 0.08,
      band: ring.radius,
      colour: NIGHT_BLUE,
      opacity: 0.45 * opacity,
    });
    circles.add(at, { ...ring, band: 0.1, colour: GOLD });
  } else {
    // Or a coat that matches the ground would hide it.
    circles.add(at, { ...ring, band: ring.radius, colour: NIGHT_BLUE, opacity: 0.25 * opacity });
    circles.add(at, { ...ring, band: 0.07, colour: WHITE, opacity: 0.7 * opacity });
  }
  if (alarmSeconds !== undefined) {
    const width = 1.7 * sign.width * lerp(0.3, 1, easeOut(inverseLerp(alarmSeconds, 0, 0.2)));
    overlay.add(head, { cell: ATLAS_CELL.glow, width: 1.7 * width, up: width / 2, colour: DANGER_RED });
    overlay.add(head, { cell: ATLAS_CELL.alert, width, up: width / 2, colour: WHITE });
  } else if (id === frame.goal && !isLocked) {
    overlay.add(head, {
      ...sign,
      cell: ATLAS_CELL.pointer,
      colour: GOLD,
      up: sign.up + 3 * Math.sin(idleClock * 4),
    });
  }
}

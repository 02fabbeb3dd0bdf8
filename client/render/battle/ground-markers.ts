import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { easeOut, inverseLerp, lerp, parabola } from "../primitives/maths.ts";
import { DANGER_RED, GOLD, lerpColour, NIGHT_BLUE, WHITE, type Rgb } from "../primitives/palette.ts";
import { teamColour } from "./formation.ts";
import {
  drawnFightersById,
  groundPointAt,
  pointOnFighter,
  type BattleRenderContext,
  type DrawnFighter,
} from "./render-context.ts";
import type { WindUpThreat } from "./threats.ts";

const DOT_GAP = 0.75;

/** A moving dotted line between two fighters' home positions. */
function drawPath(
  { circles }: VisualEffects,
  from: DrawnFighter,
  to: DrawnFighter,
  colour: Rgb,
  opacity: number,
  clock: number,
): void {
  const [start, end] = [groundPointAt(from.home), groundPointAt(to.home)];
  const length = start.distanceTo(end);
  for (let gone = from.radius + DOT_GAP * ((clock * 2.5) % 1); gone < length - to.radius; gone += DOT_GAP)
    circles.add(start.clone().lerp(end, gone / length), { radius: 0.17, band: 0.17, colour, opacity });
}

function drawTeamCircle(
  { circles }: VisualEffects,
  { feet, radius, facing, membership }: DrawnFighter,
  isActing: boolean,
): void {
  const colour = teamColour(facing);
  circles.add(feet, { radius: radius * 1.1, colour: NIGHT_BLUE, opacity: 0.45 * membership });
  circles.add(feet, {
    radius: radius * 1.9,
    colour,
    opacity: (isActing ? 0.6 : 0.25) * membership,
    light: 1,
  });
  circles.add(feet, { radius, band: radius * 0.5, feather: 1, colour, opacity: 0.5 * membership });
  // Edged, so that it shows on snow and on sunlit sand too.
  circles.add(feet, { radius: radius + 0.07, band: 0.31, colour: NIGHT_BLUE, opacity: 0.45 * membership });
  circles.add(feet, { radius, band: 0.17, colour: lerpColour(colour, WHITE, 0.15), opacity: membership });
}

function drawHighlight(effects: VisualEffects, actor: DrawnFighter, clock: number): void {
  const { circles, overlay, pixelScale } = effects;
  const pulse = 0.5 + 0.5 * Math.sin(clock * 5);
  const radius = actor.radius + 0.38 + 0.08 * pulse;
  circles.add(actor.home, { radius, band: 0.22, colour: GOLD, opacity: 1 });
  effects.curtain(groundPointAt(actor.home), radius, 0.7, GOLD, 0.3 + 0.15 * pulse);
  const pointer = { cell: ATLAS_CELL.pointer, width: 28 * pixelScale, colour: GOLD };
  overlay.add(pointOnFighter(actor, 1), { ...pointer, up: 8 + 4 * pulse });
}

function drawThreat(
  effects: VisualEffects,
  { user, side, slot, shown, fallen }: WindUpThreat,
  context: BattleRenderContext,
): void {
  const { actors, clock } = context;
  const target = [...actors.values()].find(({ fighter }) => fighter.side === side && fighter.slot === slot);
  if (!target) return;
  const { circles, overlay, pixelScale } = effects;
  const { home } = target;
  const grown = easeOut(inverseLerp(shown, 0.1, 0.6));
  if (grown === 0) return;
  const radius = grown * (target.radius + 0.75);
  const ripple = fallen || (clock * 0.7) % 1;
  circles.add(home, { radius, band: radius, colour: DANGER_RED, opacity: lerp(0.42, 0.75, fallen) });
  circles.add(home, {
    radius: radius * lerp(0.1, 1, ripple),
    band: 0.5,
    feather: 1,
    colour: DANGER_RED,
    opacity: parabola(ripple),
  });
  circles.add(home, { radius, band: 0.2, colour: DANGER_RED, opacity: 1 });
  circles.add(home, { radius, band: 0.07, colour: lerpColour(DANGER_RED, WHITE, 0.6), opacity: 1 });
  effects.curtain(groundPointAt(home), radius, 0.8, DANGER_RED, 0.4);
  const alert = {
    cell: ATLAS_CELL.alert,
    width: 42 * pixelScale * grown,
    colour: lerpColour(DANGER_RED, WHITE, 0.25),
    up: 12,
  };
  overlay.add(groundPointAt(home).add({ x: target.facing * radius, y: 0, z: 0 }), alert);
  const caster = actors.get(user);
  if (caster) drawPath(effects, caster, target, DANGER_RED, 0.85 * grown, clock);
}

/** Draws the markers on the ground: teams, the current move's targets, selectable fighters and telegraphs. */
export function drawGroundMarkers(
  effects: VisualEffects,
  context: BattleRenderContext,
  threats: readonly WindUpThreat[],
  highlighted: readonly number[],
): void {
  const { frame, actors, clock } = context;
  const { beat } = frame;
  for (const threat of threats) drawThreat(effects, threat, context);
  for (const [id, actor] of actors) drawTeamCircle(effects, actor, beat?.moveUse?.user === id);
  for (const actor of drawnFightersById(context, highlighted)) drawHighlight(effects, actor, clock);

  const user = beat?.event.type === "move" && actors.get(beat.event.fighter);
  if (!user) return;
  const colour = lerpColour(teamColour(user.facing), WHITE, 0.3);
  const locked = easeOut(inverseLerp(beat.progress, 0, 0.35));
  for (const target of drawnFightersById(context, beat.moveUse?.targets ?? [])) {
    if (target === user) continue;
    drawPath(effects, user, target, colour, 0.9 * locked, clock);
    const radius = target.radius + lerp(1.6, 0.45, locked);
    effects.circles.add(target.home, { radius, band: 0.24, dashes: 8, colour, opacity: locked });
  }
}

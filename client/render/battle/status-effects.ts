import { Vector3 } from "three";
import type { StatusName } from "../../../shared/content/bestiary/statuses.ts";
import { moveStyleOf } from "../../../shared/view/move-style.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { easeOut, inverseLerp, parabola, pointOnCircle, TAU } from "../primitives/maths.ts";
import { DANGER_RED, hexToRgb, lerpColour, WHITE, type Rgb } from "../primitives/palette.ts";
import { drawLightningWarning, LIGHTNING_COLOUR } from "../weather/lightning.ts";
import { ELEMENT_VISUALS } from "./elements.ts";
import { teamColour } from "./formation.ts";
import { drawChargeOrb } from "./move-effects.ts";
import {
  groundPointAt,
  pointOnFighter,
  type BattleRenderContext,
  type DrawnFighter,
} from "./render-context.ts";

export const STATUS_COLOURS: Readonly<Record<StatusName, Rgb>> = {
  burn: ELEMENT_VISUALS.fire.colour,
  frost: ELEMENT_VISUALS.frost.colour,
  poison: hexToRgb("#9be33a"),
  stun: hexToRgb("#ffe866"),
};

/** Calls `draw` for each of several sprites that rise in a loop in front of a fighter. */
function forEachRisingSprite(
  actor: DrawnFighter,
  count: number,
  cycle: number,
  draw: (at: Vector3, life: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const life = (cycle + index * 0.618) % 1;
    const at = pointOnFighter(actor, 0.1 + 0.17 * (index % 3) + 0.5 * life, 0.7 * Math.sin(index * 2.4));
    draw(at.setZ(at.z + actor.radius * 0.8), life);
  }
}

const STATUS_DRAWERS: Readonly<
  Record<StatusName, (effects: VisualEffects, actor: DrawnFighter, clock: number) => void>
> = {
  burn({ sprites }, actor, clock) {
    sprites.glow(pointOnFighter(actor, 0.4), actor.height * 1.3, STATUS_COLOURS.burn, 0.4 * actor.membership);
    forEachRisingSprite(actor, 8, clock * 1.1, (at, life) => {
      const colour = lerpColour(hexToRgb("#ffe08a"), STATUS_COLOURS.burn, inverseLerp(life, 0, 0.4));
      const [width, opacity] = [1.15 * (1 - 0.6 * life), Math.sqrt(parabola(life)) * actor.membership];
      sprites.add(at, { cell: ATLAS_CELL.flame, width, height: width * 1.4, colour, opacity, light: 0.1 });
    });
  },
  frost(effects, actor, clock) {
    const { feet, radius, membership } = actor;
    const colour = STATUS_COLOURS.frost;
    for (let spike = 0; spike < 8; spike++) {
      const angle = (spike / 8) * TAU;
      const base = new Vector3(...pointOnCircle(angle, radius * 0.85)).add(feet);
      effects.icicle(base, membership * (0.75 + 0.25 * (spike % 3)), 0.2 * membership, 0.35, angle);
    }
    forEachRisingSprite(actor, 6, clock * 0.35, (at, life) => {
      effects.sprites.add(at, {
        cell: ATLAS_CELL.puff,
        width: 1.5,
        colour,
        opacity: 0.25 * parabola(life),
        light: 0.7,
      });
      effects.sprites.add(at, {
        cell: ATLAS_CELL.star,
        width: 0.5 * parabola(life),
        colour: WHITE,
        turn: life * 2,
      });
    });
  },
  poison({ sprites, circles }, actor, clock) {
    const colour = STATUS_COLOURS.poison;
    circles.add(actor.feet, { radius: actor.radius * 1.4, colour, opacity: 0.5 * actor.membership });
    forEachRisingSprite(actor, 7, clock * 0.5, (at, life) => {
      const opacity = Math.sqrt(parabola(life)) * actor.membership;
      sprites.add(at, { cell: ATLAS_CELL.glow, width: 0.9, colour, opacity: opacity * 0.7 });
      sprites.add(at, { cell: ATLAS_CELL.bubble, width: 0.3 + 0.35 * life, colour, opacity });
    });
  },
  stun({ sprites }, actor, clock) {
    for (let star = 0; star < 4; star++) {
      const at = new Vector3(...pointOnCircle(clock * 3 + (star / 4) * TAU, 0.8)).add(
        pointOnFighter(actor, 1.02, 0.2),
      );
      sprites.glow(at, 1, STATUS_COLOURS.stun, 0.5);
      sprites.add(at, { cell: ATLAS_CELL.star, width: 0.8, colour: STATUS_COLOURS.stun, turn: clock * 2 });
    }
  },
};

/** A dome with a shield on its front, which swells as it goes up and flares as it stops a blow. */
function drawGuard(
  effects: VisualEffects,
  actor: DrawnFighter,
  { frame: { beat } }: BattleRenderContext,
): void {
  const own = beat && "fighter" in beat.event && beat.event.fighter === actor.fighter.id ? beat : undefined;
  const raised = own?.event.type === "guard" ? easeOut(inverseLerp(own.progress, 0, 0.5)) : 1;
  const flare = own?.event.type === "avoided" ? inverseLerp(own.progress, 0.7, 0) : 0;
  const colour = lerpColour(teamColour(actor.facing), WHITE, 0.35 + 0.65 * flare * effects.flashScale);
  const width = Math.max(actor.height * 1.3, actor.radius * 2.6) * raised * (1 + 0.1 * flare);
  const centre = pointOnFighter(actor, 0.48);
  effects.sprites.add(centre, {
    cell: ATLAS_CELL.bubble,
    width,
    colour,
    opacity: 0.75 + 0.25 * flare,
    light: 0.6,
  });
  const front = centre.add({ x: actor.facing * width * 0.42, y: 0, z: 1.4 });
  effects.sprites.glow(front, 2.5 + 4 * flare, colour, 0.4 + 0.6 * flare * effects.flashScale);
  effects.sprites.add(front, { cell: ATLAS_CELL.shield, width: raised * (1.2 + 0.45 * flare), colour });
}

function drawCharge(
  effects: VisualEffects,
  actor: DrawnFighter,
  { frame: { beat, bestiary }, clock, deltaSeconds }: BattleRenderContext,
): void {
  const { windUp, id } = actor.fighter;
  const { colour, trail } = ELEMENT_VISUALS[moveStyleOf(windUp, bestiary).element];
  const grown = beat?.event.type === "windUp" && beat.event.fighter === id ? easeOut(beat.progress) : 1;
  drawChargeOrb(
    effects,
    pointOnFighter(actor, 0.8, 1.15),
    grown * (1.15 + 0.1 * Math.sin(clock * 6)),
    colour,
    clock,
  );
  effects.curtain(groundPointAt(actor.feet), actor.radius, actor.height * 0.6 * grown, colour, 0.35);
  effects.particles.emit(trail, actor.feet, 9 * deltaSeconds, actor.radius);
}

/** Lightning will fall here: the air crackles round it. */
function drawLightningMark(effects: VisualEffects, actor: DrawnFighter, clock: number): void {
  const ground = groundPointAt(actor.home);
  const radius = actor.radius * 1.35;
  const sign = pointOnFighter(actor, 0.85 + 0.03 * Math.sin(clock * 4), -0.8);
  effects.circles.add(ground, { radius, band: 0.22, dashes: 10, colour: DANGER_RED, opacity: 0.9 });
  effects.shaft(ground, radius * 2, 12, LIGHTNING_COLOUR, 0.22);
  drawLightningWarning(effects, ground, radius, actor.height * 0.7, clock);
  effects.overlay.add(sign, {
    cell: ATLAS_CELL.lightning,
    width: 46 * effects.pixelScale,
    colour: STATUS_COLOURS.stun,
  });
}

/** Draws what lasts on each fighter: statuses, the storm's mark, a guard, a wind-up. */
export function drawStatusEffects(effects: VisualEffects, context: BattleRenderContext): void {
  for (const actor of context.actors.values()) {
    const { statuses, stunned, guarding, marked, windUp, id } = actor.fighter;
    const event = context.frame.beat?.event;
    for (const status of statuses) STATUS_DRAWERS[status](effects, actor, context.clock);
    if (stunned || (event?.type === "stunned" && event.fighter === id))
      STATUS_DRAWERS.stun(effects, actor, context.clock);
    if (marked) drawLightningMark(effects, actor, context.clock);
    if (guarding) drawGuard(effects, actor, context);
    if (windUp) drawCharge(effects, actor, context);
  }
}

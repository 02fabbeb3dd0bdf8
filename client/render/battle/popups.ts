import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import type { SpriteOptions } from "../effects/sprites.ts";
import { easeOut, inverseLerp, lerp } from "../primitives/maths.ts";
import type { Rgb } from "../primitives/palette.ts";
import { pointOnFighter, type DrawnFighter } from "./render-context.ts";

/** Low enough on a giant that what floats up from here stays clear of the health bars. */
const anchorOf = (actor: DrawnFighter) =>
  pointOnFighter(actor, Math.min(0.8, (2 - actor.feet.y) / actor.height));

/** `lane` sends successive numbers different ways. */
export function showNumberPopup(
  effects: VisualEffects,
  actor: DrawnFighter,
  text: string,
  pixels: number,
  colour: Rgb,
  lane = 0,
): void {
  effects.number(anchorOf(actor), text, pixels, colour, actor.facing * (2 + 14 * (lane % 3)));
}

/** A row of icons that pops up over a fighter, and drifts up, or down if `drift` is negative. */
export function showIconPopup(
  effects: VisualEffects,
  actor: DrawnFighter,
  icons: readonly Pick<SpriteOptions, "cell" | "colour" | "turn">[],
  drift = 1,
): void {
  const at = anchorOf(actor);
  effects.timeline.play(0.95, (life) => {
    const width = 44 * effects.pixelScale * lerp(1.5, 1, easeOut(inverseLerp(life, 0, 0.2)));
    const [up, opacity] = [16 + drift * 22 * (easeOut(life) - 0.3), inverseLerp(life, 1, 0.75)];
    icons.forEach((icon, index) => {
      const right = (index - (icons.length - 1) / 2) * width * 0.78;
      effects.overlay.add(at, { ...icon, width, opacity, right, up });
    });
  });
}

/** Arrows that stream up or down over a fighter. */
export function showStatArrows(
  effects: VisualEffects,
  actor: DrawnFighter,
  colour: Rgb,
  isUp: boolean,
): void {
  effects.timeline.play(0.8, (life) => {
    for (let arrow = 0; arrow < 6; arrow++) {
      const gone = inverseLerp(life, 0.07 * arrow, 0.6 + 0.07 * arrow);
      const at = pointOnFighter(actor, isUp ? gone : 1 - gone, 1.05 * Math.cos(arrow * 2.4));
      const [opacity, turn] = [Math.sin(gone * Math.PI), isUp ? 0 : Math.PI];
      effects.sprites.add(at.setZ(at.z + actor.radius), {
        cell: ATLAS_CELL.arrow,
        width: 0.6,
        colour,
        opacity,
        turn,
      });
    }
  });
}

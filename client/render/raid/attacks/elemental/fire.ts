import type { Vector3Like } from "three";
import { TICKS_PER_SECOND } from "../../../../../shared/math/units.ts";
import { mechanicOf } from "../../../../../shared/raid/mechanic.ts";
import { ATLAS_CELL } from "../../../effects/atlas.ts";
import type { VisualEffects } from "../../../effects/effects.ts";
import { easeOut, inverseLerp, lerp, parabola, toMetres } from "../../../primitives/maths.ts";
import { hexToRgb, lerpColour } from "../../../primitives/palette.ts";
import { toScenePoint } from "../../render-context.ts";
import { patchesOf, spotsHitBy, visibleReachOf, type Spot } from "../area-spots.ts";
import { ELEMENT_LOOKS } from "../elements.ts";
import { playSpout } from "./spout.ts";
import type { ElementStyle } from "./style.ts";
import { drawComet } from "./thrown.ts";

const [EMBER, FLAME, CORE] = [hexToRgb("#d92f0c"), hexToRgb("#ff7a14"), hexToRgb("#ffdf7a")];
const [SOOT, SMOKE] = [hexToRgb("#0a0506"), hexToRgb("#2e1a18")];
const LAVA = { dye: FLAME, trim: hexToRgb("#ffc247") };
const BURN_SECONDS = 0.7;

/** A tongue of fire that stands on `at`, for this frame. `phase` makes it flicker, and it reddens as it is `spent`. */
function drawFlame(
  { sprites }: VisualEffects,
  at: Vector3Like,
  width: number,
  phase: number,
  spent = 0,
): void {
  const height = width * (1.35 + 0.25 * Math.sin(phase));
  const flame = { cell: ATLAS_CELL.flame, turn: 0.2 * Math.sin(phase * 0.7), opacity: 0.92 };
  const [colour, core] = [lerpColour(FLAME, EMBER, spent), lerpColour(CORE, FLAME, spent)];
  sprites.add(at, { ...flame, width, height, up: 0.38 * height, colour, light: 0.05 });
  sprites.add(at, {
    ...flame,
    width: 0.55 * width,
    height: 0.6 * height,
    up: 0.24 * height,
    colour: core,
    light: 0.25,
  });
}

/** Flames run out through these places at `speed` metres a second, and leave soot. */
function playBlaze(effects: VisualEffects, spots: readonly Spot[], width: number, speed: number): void {
  const seconds = Math.max(0, ...spots.map(({ ahead }) => ahead)) / speed + 1.5 * BURN_SECONDS;
  // From the back of the picture to the front, since sprites are not sorted.
  const sorted = [...spots].sort((one, other) => one.z - other.z);
  // The markers share the batch of circles, and must not be crowded out.
  const stride = Math.ceil(spots.length / 20);
  effects.timeline.play(seconds, (life) =>
    sorted.forEach((spot, index) => {
      const burnt = (life * seconds - spot.ahead / speed) / BURN_SECONDS;
      if (burnt < 0 || burnt > 1.5) return;
      if (index % stride === 0)
        effects.circles.add(
          spot,
          burnt < 0.7
            ? {
                radius: 1.5 * width,
                colour: FLAME,
                opacity: 0.5 * parabola(burnt / 0.7) * effects.flashScale,
                light: 1,
              }
            : { radius: width, colour: SOOT, opacity: 0.5 * parabola((burnt - 0.7) / 0.8) },
        );
      const size = width * (1 + 0.3 * Math.sin(index * 2.4)) * parabola(Math.sqrt(burnt));
      if (burnt < 1)
        drawFlame(effects, spot, size, index + 12 * burnt, Math.min(1, 1.1 * burnt + 0.15 * (index % 3)));
    }),
  );
  for (const spot of spots.slice(0, 16))
    effects.timeline.after(spot.ahead / speed, () =>
      effects.particles.emit(ELEMENT_LOOKS.fire.debris, spot, 2, 0.6),
    );
}

/** Balls of fire pour from `source` to these places. They swell as they go, and end as smoke. */
function playPlume(effects: VisualEffects, source: Vector3Like, spots: readonly Spot[], size: number): void {
  effects.flare(source, 5 * size, FLAME, 0.5);
  effects.timeline.play(0.8, (life) =>
    spots.forEach(({ x, z }, index) => {
      const flown = inverseLerp(life - (0.45 * index) / spots.length, 0, 0.55);
      if (flown === 0 || flown === 1) return;
      const share = lerp(flown, easeOut(flown), 0.6);
      const y = lerp(source.y, 0.8, share) + 1.5 * size * inverseLerp(flown, 0.7, 1);
      const at = { x: lerp(source.x, x, share), y, z: lerp(source.z, z, share) };
      const width = size * (0.9 + 3 * share);
      const ball = { cell: ATLAS_CELL.puff, turn: index + 2 * flown, opacity: 1 - flown ** 4 };
      const colour = lerpColour(lerpColour(FLAME, EMBER, flown), SMOKE, inverseLerp(flown, 0.65, 0.95));
      effects.sprites.add(at, { ...ball, width, colour });
      const core = { width: 0.7 * width * (1 - flown), colour: CORE, light: 0.4 * effects.flashScale };
      effects.sprites.add(at, { ...ball, ...core });
    }),
  );
}

export const FIRE: ElementStyle = {
  blasts: {
    beam({ effects }, telegraph, ground) {
      const size = Math.min(1, 0.3 + visibleReachOf(telegraph) / 12);
      const spots = spotsHitBy(ground, telegraph, 1.2 * size, 48);
      playBlaze(effects, spots, 2 * size, toMetres(telegraph.speed) * TICKS_PER_SECOND || 36);
      // One that travels is only the flames that follow its front.
      if (!telegraph.speed) playPlume(effects, toScenePoint(telegraph, 2.6 * size), spots.slice(0, 36), size);
      return true;
    },
    gust({ effects }, telegraph, ground) {
      const { damage, judge } = mechanicOf(ground.encounter, telegraph);
      if (judge !== "sheltered" && judge !== "outside") {
        // With no safe ground to show, it must leave the heroes in sight.
        if (damage) playBlaze(effects, spotsHitBy(ground, telegraph, 1.6, 60), 1.2, 24);
        return false;
      }
      const spots = spotsHitBy(ground, telegraph, 1.6, 170);
      playBlaze(effects, spots, 2.1, 22);
      if (judge === "sheltered") playPlume(effects, toScenePoint(telegraph, 4.5), spots.slice(0, 30), 1);
      return true;
    },
    fall({ effects }, telegraph, ground) {
      playBlaze(effects, spotsHitBy(ground, telegraph, 1.3, 12), 1.6, 30);
      return false;
    },
    eruption(tools, telegraph, ground) {
      for (const patch of patchesOf(ground, telegraph, 12)) playSpout(tools, patch, LAVA);
      playBlaze(tools.effects, spotsHitBy(ground, telegraph, 1.3, 24), 1.5, 30);
      return true;
    },
  },
  drawThrown: ({ effects }, source, patch, flown) =>
    drawComet(effects, source, patch, flown, { dye: FLAME, trim: CORE }),
  drawLingering: ({ effects }, at, size, phase) => drawFlame(effects, at, 1.15 * size, phase),
};

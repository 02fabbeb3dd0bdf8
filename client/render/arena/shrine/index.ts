// A drowned temple: a mosaic under shallow water, with the sea all round.

import { Matrix4 } from "three";
import { ARENA } from "../../../../shared/content/arena.ts";
import { stanceAt } from "../../../../shared/raid/stance.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import {
  inverseLerp,
  lerp,
  parabola,
  pointOnCircle,
  smoothNoise,
  TAU,
  toMetres,
} from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, lerpColour, type Rgb } from "../../primitives/palette.ts";
import { toScenePoint, type RaidRenderContext } from "../../raid/render-context.ts";
import { palette } from "../../weather/environment-presets.ts";
import type { ArenaLook } from "../arena-look.ts";
import { ARENA_RADIUS } from "../ground.ts";
import { themedEnvironment, type ThemeLight } from "../kit/light.ts";
import { animateTheme, type MovingPart, type ThemeMotion } from "../kit/motion.ts";
import { addDisc, addSheet, addTileRing, paintOf } from "../kit/paving.ts";
import {
  BRAZIER_PLACES,
  hideBelow,
  matrixOf,
  pointOf,
  southness,
  stand,
  type Place,
} from "../kit/placing.ts";
import {
  addColumn,
  BELL_HEIGHT,
  buildBell,
  buildFloatingLantern,
  buildGate,
  buildKeeper,
  buildKelp,
  buildLantern,
  buildReef,
  buildSeaStack,
  buildStep,
  buildStump,
  buildSunkenHead,
  buildTemple,
  LANTERN_HEIGHT,
} from "./props.ts";

/** The water's surface is where the heroes stand and the markers lie, so the floor is sunk below it. */
const FLOOR_LEVEL = -0.16;
const TILE = toMetres(ARENA.wakeRadius) / 9;
const SHORE = ARENA_RADIUS + 0.6;
const [DEEP, JADE, IVORY, INDIGO, SILT] = [
  hexToRgb("#1c4a4a"),
  hexToRgb("#33706a"),
  hexToRgb("#7f9683"),
  hexToRgb("#1b3550"),
  hexToRgb("#2c4436"),
];
const [FOAM, LAMPLIGHT, PEARL_LIGHT] = [hexToRgb("#b5ece4"), hexToRgb("#ffb561"), hexToRgb("#7fffe0")];

const LIGHT: ThemeLight = {
  night: {
    ...palette("7f9ca3 b0b8a0 0d2c3a 04121f 3f8f8a 17424d 031014 b0ffe8 5c8884"),
    density: 0.032,
    vignette: 0.55,
    motes: 0.3,
    lightFrom: [-16, 30, 16],
  },
  day: palette("8fadab b0b08f 5c9996 3f7d99 bfe3d6 4f8582 123a3d fff0b8 6c8c88"),
  enraged: {
    fog: hexToRgb("#101f33"),
    horizon: hexToRgb("#2c4f73"),
    ambient: hexToRgb("#66859c"),
    wind: 0.7,
  },
  cover: 0,
  // Enough for the rain's rings, but not for puddles.
  wet: 0.05,
};

/** A shell in the middle, whose rim wakes the boss; then six coils of a wave, and a chequered border. */
function mosaicColour(ring: number, angle: number, tile: number): Rgb {
  const cycle = (turns: number) => ((turns % 1) + 1) % 1;
  if (ring < 8) return ring < 3 + 4 * Math.abs(Math.cos(4 * angle)) ? (ring < 2 ? IVORY : JADE) : INDIGO;
  if (ring === 8 || ring === 23) return IVORY;
  if (ring === 9 || ring === 22) return INDIGO;
  if (ring > 23) return ring < 27 && (tile + ring) % 4 < 2 ? JADE : INDIGO;
  const coil = cycle((6 * angle) / TAU + ring / 8);
  return coil < 0.1 ? lerpColour(JADE, IVORY, 0.45) : coil < 0.42 ? JADE : DEEP;
}

function buildGround(model: ModelBuilder): void {
  const { random } = model;
  addTileRing(
    model,
    { inner: 0, outer: SHORE + 0.6, tiles: 24, level: FLOOR_LEVEL - 0.02 },
    paintOf("#15302f"),
  );
  for (let ring = 0; ring * TILE < SHORE - TILE; ring++) {
    const tiles = ring > 23 ? 132 : 8 * Math.ceil(0.62 * (ring + 0.5));
    const inner = ring * TILE;
    addTileRing(
      model,
      { inner, outer: inner + TILE, tiles, level: FLOOR_LEVEL, gap: 0.05 },
      (angle, tile): FacePaint | undefined => {
        const [x, , z] = pointOnCircle(angle, inner);
        const silt = inverseLerp(smoothNoise(x * 0.45, z * 0.45 + 4) + inner / 28, 0.65, 1.2);
        if (random(0, 1) < 0.5 * silt) return undefined;
        return { colour: lerpColour(mosaicColour(ring, angle, tile), SILT, 0.8 * silt), grain: 0.1 };
      },
    );
  }
  // Lily pads gather along the rim.
  for (let pad = 0; pad < 60; pad++) {
    const at = pointOnCircle(
      Math.floor(pad / 5) * 0.53 + random(0, 0.12),
      ARENA_RADIUS + random(-0.7, 0.2),
      0.004 + pad / 1e4,
    );
    addDisc(model, at, random(0.14, 0.3), 6, paintOf("#47784a", undefined, { grain: 0.2 }));
  }
}

const TEMPLE: Place = { bearing: 0, radius: 20, level: -0.1, roll: 0.035 };
const GATES: Place[] = [
  { bearing: -52, radius: 18, roll: -0.07, turn: -0.35 },
  { bearing: 54, radius: 18.2, roll: 0.1, turn: 0.4 },
];
const KEEPERS: Place[] = [
  { bearing: -27, radius: 18.4 },
  { bearing: 28, radius: 18.4, roll: -0.1 },
  { bearing: 92, radius: 18.4, turn: 0.7, level: -0.7, lean: 0.12 },
];

function buildProps(model: ModelBuilder): void {
  const { random } = model;
  hideBelow(model, -0.5);
  for (let bearing = 0; bearing < 360; bearing += 7.2)
    stand(
      model,
      { bearing, radius: SHORE + 0.1, roll: random(-0.06, 0.06), turn: random(-0.06, 0.06) },
      buildStep,
    );
  for (const place of BRAZIER_PLACES) stand(model, place, buildLantern);
  stand(model, TEMPLE, buildTemple);
  for (const place of GATES) stand(model, place, buildGate);
  for (const place of KEEPERS) stand(model, place, buildKeeper);
  for (const [bearing, radius] of [
    [-66, 24],
    [72, 25],
  ] as const)
    stand(model, { bearing, radius, level: -1.4, roll: bearing / 400 }, buildGate);
  stand(
    model,
    { bearing: -92, radius: 18.6, level: -0.2, turn: -0.8, lean: -0.3, roll: 0.2 },
    buildSunkenHead,
  );
  stand(model, { bearing: 170, radius: 17.4, level: 0.8, lean: 1.1, turn: 1, scale: 0.9 }, buildBell);
  for (const bearing of [-146, -124, -105, -76, -38, 40, 76, 104, 126, 144, 190]) {
    const south = southness(bearing);
    const place = { bearing, radius: random(16.4, 17.2), lean: random(-0.22, 0.04), roll: random(-0.2, 0.2) };
    stand(model, place, () => addColumn(model, lerp(random(3.8, 5.4), 1.2, south), south === 0));
  }
  for (const bearing of [-166, -134, -114, -82, -62, -16, 15, 64, 84, 116, 136, 158, 202])
    stand(model, { bearing, radius: random(16.6, 18.6), scale: random(0.7, 1.05), turn: bearing }, buildReef);
  for (const bearing of [-100, -80, -44, -26, 24, 42, 88, 106])
    stand(model, { bearing, radius: random(25, 29) }, buildSeaStack);
}

function buildLiquid(model: ModelBuilder): void {
  addSheet(model, [0, 8, SHORE], 64, 0, paintOf("#17666b", "#17666b", { dye: 0.7, grain: 0 }), () => 0);
  // Its first ring is white with foam.
  const sea = paintOf("#125a7d", "#c8f2ea", { grain: 0.05 });
  const radii = [SHORE, 15.3, 16, 17, 18.2, 19.6, 21.2, 23, 25.5, 29, 36];
  addSheet(model, radii, 64, 0, sea, (x, z) =>
    inverseLerp(Math.hypot(x, z) + 0.4 * smoothNoise(2 * x, 2 * z), 16, 14.6),
  );
}

const FLOATS = Array.from({ length: 18 }, (_, index): Place => ({
  bearing: index * 137.5 + 8,
  radius: 16.3 + ((index * 1.7) % 5),
}));

const PARTS: MovingPart[] = [
  ...GATES.map((place, index): MovingPart => ({
    at: matrixOf(place).multiply(new Matrix4().setPosition(0, BELL_HEIGHT, 0)),
    build: buildBell,
    move: (matrix, clock) => matrix.makeRotationZ(0.16 * Math.sin(clock * 1.4 + 2 * index)),
  })),
  ...FLOATS.map((place, index): MovingPart => ({
    at: matrixOf({ ...place, turn: index }),
    build: buildFloatingLantern,
    move: (matrix, clock) =>
      matrix
        .makeRotationZ(0.14 * Math.sin(clock * 1.2 + index))
        .setPosition(0, 0.1 + 0.08 * Math.sin(clock + index), 0),
  })),
  ...Array.from({ length: 16 }, (_, index): MovingPart => {
    const bearing = index * 22.5 + 9;
    return {
      at: matrixOf({
        bearing,
        radius: 15.7 + (index % 3) * 0.35,
        scale: lerp(1, 0.55, southness(bearing)),
        turn: index,
      }),
      build: buildKelp,
      move: (matrix, clock) => matrix.makeRotationZ(0.18 * Math.sin(clock * 0.9 + index)),
    };
  }),
];

const LAMPS = FLOATS.map((place) => pointOf(place, [0, 0.45, 0]));
const PEARLS = [pointOf(TEMPLE, [0, 2.3, -0.4]), ...KEEPERS.map((place) => pointOf(place, [0, 3.1, 1.2]))];

function drawAir({ sprites, circles }: VisualEffects, { frame }: RaidRenderContext, clock: number): void {
  LAMPS.forEach((lamp, index) =>
    sprites.glow(lamp, 2.6, LAMPLIGHT, 0.45 + 0.06 * Math.sin(clock * 5 + index)),
  );
  PEARLS.forEach((pearl, index) =>
    sprites.glow(pearl, index ? 3 : 6.5, PEARL_LIGHT, 0.5 + 0.1 * Math.sin(clock + index)),
  );
  // Faint ripples round whoever stands in the water. They stay thinner than any marker's ring.
  const waders = frame.heroes
    .filter(({ away }) => !away)
    .map((hero) => ({ at: toScenePoint(hero), radius: 0.4 }));
  if (frame.stage !== "won" && stanceAt(frame.encounter, frame.boss.action, frame.tick) !== "above")
    waders.push({ at: toScenePoint(frame.boss), radius: toMetres(frame.boss.radius) });
  waders.forEach(({ at, radius }, index) => {
    for (const ripple of [0, 0.5]) {
      const life = (clock * 0.45 + ripple + index * 0.37) % 1;
      circles.add(at, {
        radius: radius + life * (0.8 + 0.3 * radius),
        band: 0.14,
        feather: 1,
        colour: FOAM,
        opacity: 0.3 * parabola(life) * (1 - life),
      });
    }
  });
}

const MOTION: ThemeMotion = {
  liquid: { crest: hexToRgb("#8fe0d4"), pace: 0.7, swell: 0.2, veinScale: 1.1, veinStrength: 0.14 },
  buildLiquid,
  parts: PARTS,
  drawAir,
};

export const SHRINE: ArenaLook = {
  buildGround,
  buildProps,
  buildObstacle: buildStump,
  environment: (frame) => themedEnvironment(frame, LIGHT),
  horizonRadius: 33,
  dust: FOAM,
  mist: hexToRgb("#5c9c99"),
  fire: { flame: hexToRgb("#2fe0c0"), pool: hexToRgb("#2a9c8c") },
  fireHeight: () => LANTERN_HEIGHT,
  animate: (stage, effects) => animateTheme(stage, effects, MOTION),
};

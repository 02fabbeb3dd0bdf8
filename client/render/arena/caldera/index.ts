// An island of black basalt in a lake of lava.

import { ATLAS_CELL } from "../../effects/atlas.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { inverseLerp, lerp, parabola, pointOnCircle, smoothNoise, TAU } from "../../primitives/maths.ts";
import { faceVertex, type ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, lerpColour } from "../../primitives/palette.ts";
import { transformMatrix } from "../../primitives/shapes.ts";
import type { RaidRenderContext } from "../../raid/render-context.ts";
import { palette } from "../../weather/environment-presets.ts";
import type { ArenaLook } from "../arena-look.ts";
import { ARENA_RADIUS, ICE_LEVEL, POINT_BELOW_GROUND } from "../ground.ts";
import { buildRuneCircle } from "../ice.ts";
import { themedEnvironment, type ThemeLight } from "../kit/light.ts";
import { animateTheme, type MovingPart, type ThemeMotion } from "../kit/motion.ts";
import { addCell, addDisc, addSheet, crackedCells, GOLDEN_ANGLE, paintOf } from "../kit/paving.ts";
import {
  BRAZIER_PLACES,
  hideBelow,
  matrixOf,
  pointOf,
  southness,
  stand,
  type Place,
} from "../kit/placing.ts";
import { addLathe } from "../kit/solids.ts";
import {
  addColumn,
  buildBones,
  buildColumnStack,
  buildCrag,
  buildHoard,
  buildObsidian,
  buildOutcrop,
  buildRibs,
  buildSkull,
  buildVent,
  LAVA_LEVEL,
  VENT_HEIGHT,
} from "./props.ts";

const [DARK_ROCK, PALE_ASH, WARM_ROCK] = [hexToRgb("#27232c"), hexToRgb("#4d474f"), hexToRgb("#553326")];
const [LAVA_GLOW, EMBER, FLAKE] = [hexToRgb("#ff7a1c"), hexToRgb("#ffc45c"), hexToRgb("#a39a9c")];
const CRUST = paintOf("#1d1418", "#5e2410", { glow: 0.55, grain: 0.15 });
const SPATTER = {
  ...PARTICLE_PRESETS.embers,
  colour: EMBER,
  gravity: 9,
  drag: 0,
  rise: 7,
  speed: 1.6,
  seconds: 1.1,
};

const LIGHT: ThemeLight = {
  night: {
    ...palette("76789c b39a80 22101a 0a0612 8f3312 2b141c 0a050c ff9a3d 806860"),
    density: 0.034,
    vignette: 0.5,
    motes: 1,
    lightFrom: [-20, 28, 14],
  },
  day: palette("9c8c8c c9a578 7a4a38 5a4048 e8a060 5e3a34 3a1810 ffb347 887060"),
  enraged: { fog: hexToRgb("#54200f"), horizon: hexToRgb("#e8701f"), light: hexToRgb("#e8a060"), wind: 0.5 },
  cover: 0.3,
  wet: 0.6,
};

const HOARDS: Place[] = [
  { bearing: 0, radius: 18.2, scale: 1.1 },
  { bearing: 100, radius: 17.6, scale: 0.6 },
];
const FALLS: Place[] = [-52, -17, 24, 58].map((bearing) => ({ bearing, radius: 25 }));

/** From 0 to 1. The seams glow along a few veins and at the rim, and stay dull where the fight is. */
function heatAt(x: number, z: number): number {
  const away = Math.hypot(x, z);
  const vein = inverseLerp(Math.abs(smoothNoise(x * 0.3 + 2, z * 0.3)), 0.3, 0.05);
  return Math.max(vein * lerp(0.22, 0.7, inverseLerp(away, 5, 13)), inverseLerp(away, 11.5, 15));
}

function buildGround(model: ModelBuilder): void {
  const { random } = model;
  for (const cell of crackedCells(
    model,
    [0, ARENA_RADIUS - 0.1],
    1.55,
    -0.01,
    ({ x, z }) => 0.04 + 0.1 * heatAt(x, z),
  )) {
    const { x, z } = cell.site;
    for (const corner of cell.outline)
      if (corner.length() > ARENA_RADIUS + 0.7) corner.setLength(ARENA_RADIUS + 0.7);
    const ash = inverseLerp(smoothNoise(x * 0.33, z * 0.4 + 1), -0.3, 1) * 0.75 + random(0, 0.25);
    const colour = lerpColour(DARK_ROCK, PALE_ASH, ash);
    const tip = lerpColour(lerpColour(colour, DARK_ROCK, 0.35), WARM_ROCK, 0.8 * heatAt(x, z));
    addCell(model, cell, { colour, tip, grain: 0.07 });
  }
  const radii = [0, 2, 4, 5.5, 7, 8.5, 10, 11.5, 13, ARENA_RADIUS + 0.8];
  addSheet(model, radii, 36, -0.03, paintOf("#120c10", "#ff8a24", { glow: 1, grain: 0 }), heatAt);
  model.placed(transformMatrix([0, -ICE_LEVEL - 0.015, 0]), () =>
    buildRuneCircle(model, undefined, paintOf("#7d6c66", undefined, { glow: 0.2, grain: 0 })),
  );
  // Coins that have rolled from the hoard.
  for (let coin = 0; coin < 70; coin++) {
    const at = pointOnCircle(
      -TAU / 4 + random(-0.2, 0.2) * random(0, 2),
      ARENA_RADIUS - 4 * random(0, 1) ** 2,
      0.005,
    );
    addDisc(model, at, 0.1, 5, paintOf("#b98a34", undefined, { glow: 0.3, grain: 0.25 }));
  }
  for (const cell of crackedCells(
    model,
    [17.5, 29],
    2.9,
    LAVA_LEVEL + 0.1,
    ({ x, z }) => 0.75 + 0.45 * smoothNoise(x, z),
  ))
    if (smoothNoise(cell.site.x * 0.27, cell.site.z * 0.27) > -0.25) addCell(model, cell, CRUST, 0.3);
}

function buildProps(model: ModelBuilder): void {
  const { random } = model;
  hideBelow(model, LAVA_LEVEL);
  for (let bearing = 0; bearing < 360; bearing += 4)
    stand(model, { bearing, radius: ARENA_RADIUS + random(0.75, 0.9) }, () => {
      const swell = inverseLerp(smoothNoise(bearing * 0.11, 1), -0.2, 1) * (1 - 0.8 * southness(bearing));
      addColumn(model, 0, 0, 0.62, random(0.08, 0.2) + swell * random(0.3, 1.2));
      if (swell > 0.3) addColumn(model, 0.5, -0.95, 0.6, swell * random(0.2, 2.2));
    });
  for (const place of BRAZIER_PLACES) stand(model, place, buildVent);
  for (const place of HOARDS) stand(model, place, buildHoard);
  stand(model, { bearing: -36, radius: 18, level: -0.45, scale: 1.25, turn: 0.25, roll: 0.15 }, buildSkull);
  stand(model, { bearing: -84, radius: 17.6 }, buildRibs);
  stand(model, { bearing: 42, radius: 18, scale: 1.1 }, buildRibs);
  stand(model, { bearing: 205, radius: 18, scale: 0.45, level: -0.4 }, buildRibs);
  for (const bearing of [-128, -56, 11, 82, 140, 176])
    stand(model, { bearing, radius: 15, level: 0.3, turn: bearing }, buildBones);
  for (const bearing of [-104, -58, -16, 17, 62, 80])
    stand(model, { bearing, radius: random(18, 20), scale: random(0.85, 1.2) }, buildColumnStack);
  for (const bearing of [-150, -124, -98, -68, -48, -24, 28, 54, 74, 88, 120, 138, 166, 186])
    stand(
      model,
      {
        bearing,
        radius: random(17, 19.5),
        level: -0.3,
        scale: random(0.8, 1.1) * lerp(1, 0.5, southness(bearing)),
        lean: random(-0.15, 0.1),
      },
      buildObsidian,
    );
  for (let bearing = -112; bearing <= 112; bearing += 11.2)
    stand(model, { bearing, radius: random(27, 28.5) }, buildCrag);
}

function buildLiquid(model: ModelBuilder): void {
  const lava = paintOf("#ff9420", "#e0480a", { glow: 1, grain: 0.04 });
  addSheet(model, [14.4, 16, 17.5, 19, 21, 23, 26, 30, 36], 56, LAVA_LEVEL, lava, (x, z) =>
    inverseLerp(Math.hypot(x, z) + 3 * smoothNoise(x * 0.5, z * 0.5), 14, 22),
  );
  // Streams that fall down the crater's wall.
  for (const place of FALLS)
    model.placed(matrixOf(place), () => {
      const edge = (side: number, step: number) =>
        faceVertex(
          [
            side * (1.2 - 0.2 * step) + 0.35 * Math.sin(step * 2),
            LAVA_LEVEL + 1.7 * step,
            1.6 - 1.5 * Math.sqrt(step),
          ],
          step / 6,
        );
      for (let step = 0; step < 4; step++)
        model.face(
          [edge(-1, step), edge(1, step), edge(1, step + 1), edge(-1, step + 1)],
          POINT_BELOW_GROUND,
          lava,
        );
    });
}

/** Bubbles that swell in the lake, and sink back. */
const BUBBLES = Array.from({ length: 14 }, (_, index): MovingPart => ({
  at: transformMatrix(pointOnCircle(index * GOLDEN_ANGLE, 16.6 + (index % 3), LAVA_LEVEL)),
  build: (model) =>
    addLathe(
      model,
      6,
      [
        [0, 0.55],
        [0.28, 0.42],
        [0.45, 0],
      ],
      paintOf("#ff8a1c", "#ffe08a", { glow: 1, grain: 0.12 }),
    ),
  move(matrix, clock) {
    const size = Math.max(0.01, Math.sin(clock * 0.9 + index * 1.7));
    matrix.makeScale(size, size, size);
  },
}));

const FALL_FEET = FALLS.map((place) => pointOf(place, [0, 0, 1.6]));
const GLINTS = HOARDS.flatMap((place) =>
  [-2, -0.8, 0.3, 1.6].map((x) => pointOf(place, [x, 1.9 - 0.45 * Math.abs(x), 0.7])),
);

function drawAir(
  { sprites, particles }: VisualEffects,
  { deltaSeconds }: RaidRenderContext,
  clock: number,
): void {
  for (const foot of FALL_FEET) sprites.glow(foot, 9, LAVA_GLOW, 0.5);
  GLINTS.forEach((at, index) => {
    const width = 0.9 * Math.sin(clock * 1.3 + index * 2.4) ** 9;
    if (width > 0) sprites.add(at, { cell: ATLAS_CELL.star, width, colour: EMBER, light: 1 });
  });
  const [x, , z] = pointOnCircle(Math.floor(clock * 3) * GOLDEN_ANGLE, 17.5);
  particles.emit(SPATTER, { x, y: 0.1, z }, 14 * deltaSeconds, 0.4);
  for (let flake = 0; flake < 50 * particles.density; flake++) {
    const life = (clock * 0.09 + flake * 0.618) % 1;
    const [east, , south] = pointOnCircle(flake * GOLDEN_ANGLE, 3 + ((flake * 7) % 15));
    const at = { x: east + 4 * life + 0.4 * Math.sin(clock + flake), y: 8 * (1 - life), z: south };
    sprites.add(at, {
      cell: ATLAS_CELL.shard,
      width: 0.15,
      colour: FLAKE,
      opacity: 0.6 * parabola(life),
      turn: clock + flake,
    });
  }
}

const MOTION: ThemeMotion = {
  liquid: { crest: hexToRgb("#ffd766"), pace: 0.25, swell: 0.06, veinScale: 0.9, veinStrength: 0.3 },
  buildLiquid,
  parts: BUBBLES,
  drawAir,
};

export const CALDERA: ArenaLook = {
  buildGround,
  buildProps,
  buildObstacle: buildOutcrop,
  environment: (frame) => themedEnvironment(frame, LIGHT),
  horizonRadius: 33,
  dust: hexToRgb("#8a7d7c"),
  mist: hexToRgb("#8a4526"),
  fire: { flame: LAVA_GLOW, pool: hexToRgb("#a8500f") },
  fireHeight: () => VENT_HEIGHT,
  animate: (stage, effects) => animateTheme(stage, effects, MOTION),
};

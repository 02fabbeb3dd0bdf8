// A ruined foundry: cold iron, brass and teal runes, with a few small fires.

import { Matrix4 } from "three";
import type { VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { inverseLerp, pointOnCircle, smoothNoise, TAU, type Vec3Tuple } from "../../primitives/maths.ts";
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
import { addDisc, addFlat, addTileRing, paintOf } from "../kit/paving.ts";
import { BRAZIER_PLACES, hideBelow, matrixOf, pointOf, stand, type Place } from "../kit/placing.ts";
import { addChain } from "../kit/solids.ts";
import {
  addGear,
  addPillar,
  ANVIL_HEIGHT,
  BRASS,
  buildAnvil,
  buildBoiler,
  buildCrucible,
  buildFurnace,
  buildHammer,
  buildHammerStand,
  buildIngots,
  buildKerb,
  buildRubble,
  buildStove,
  buildWall,
  IRON,
  RUNE,
  STOVE_HEIGHT,
} from "./props.ts";

const PLATE = 2.3;
/** The iron plates reach this far, and the stone ring takes over. */
const PLATED_RADIUS = 11.4;
const CHANNEL = { inner: 16.7, outer: 17.4, tiles: 72 };
const [STEEL, WORN_STEEL, RUST] = [hexToRgb("#3a444e"), hexToRgb("#525d66"), hexToRgb("#54463c")];
const INLAY = paintOf("#7d6740", "#66532f", { grain: 0.1 });
const JOINT = paintOf("#12171c");
const HEAT = hexToRgb("#ff8f2e");
const SPARKS = {
  ...PARTICLE_PRESETS.embers,
  colour: hexToRgb("#ffd37a"),
  size: 0.22,
  gravity: 12,
  drag: 0.3,
  speed: 4,
  rise: 6,
};
const STEAM = { ...PARTICLE_PRESETS.breath, size: 1.1, rise: 3.5, opacity: 0.16, seconds: 2 };

const LIGHT: ThemeLight = {
  night: {
    ...palette("8794a1 bfbfb3 141f26 060b12 2f5761 1c2b33 04070a ffc47a 748088"),
    density: 0.03,
    vignette: 0.45,
    motes: 0.3,
    cloudShadows: 0.2,
    lightFrom: [18, 30, 13],
  },
  day: { ...palette("949ca3 c2b89e 4f5d66 56708a a8bcc2 4a5860 161e24 ffe0a0 7c8084"), rays: 0.7 },
  enraged: { light: hexToRgb("#dbb083"), horizon: hexToRgb("#6b4524"), motes: 1 },
  cover: 0.3,
  wet: 0.7,
};

const FURNACE: Place = { bearing: 0, radius: 19.2 };
const HAMMERS: Place[] = [-80, 80].map((bearing) => ({ bearing, radius: 18.8 }));
const CRUCIBLES: Place[] = [-43, 43].map((bearing) => ({ bearing, radius: 19.25 }));

function addPlate(model: ModelBuilder, x: number, z: number): void {
  const { random } = model;
  const square = (half: number, y: number) =>
    (
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ] as const
    ).map(([east, south]): Vec3Tuple => [x + east * half, y, z + south * half]);
  const rust = inverseLerp(smoothNoise(x * 0.4 + 3, z * 0.4), 0.2, 1) * 0.7;
  const colour = lerpColour(lerpColour(STEEL, WORN_STEEL, random(0, 0.7)), RUST, rust);
  const edge = square(PLATE / 2 - 0.035, -0.03).map((at, corner) => faceVertex(at, corner < 2 ? 1 : 0));
  model.face(edge, POINT_BELOW_GROUND, { colour, tip: lerpColour(colour, WORN_STEEL, 0.6) });
  for (const at of square(PLATE / 2 - 0.22, -0.024)) addDisc(model, at, 0.07, 4, paintOf("#7d8994"));
  const kind = random(0, 1);
  if (kind < 0.45)
    addFlat(model, square(PLATE / 2 - 0.42, -0.024), { colour: lerpColour(colour, JOINT.colour, 0.18) });
  else if (kind > 0.85)
    for (let slot = -2; slot <= 2; slot++) {
      const [left, right] = [x + 0.3 * slot - 0.07, x + 0.3 * slot + 0.07];
      addFlat(
        model,
        [
          [left, -0.024, z - 0.65],
          [right, -0.024, z - 0.65],
          [right, -0.024, z + 0.65],
          [left, -0.024, z + 0.65],
        ],
        paintOf("#232a31"),
      );
    }
}

function buildGround(model: ModelBuilder): void {
  const ring = (inner: number, outer: number, level: number) => ({ inner, outer, level, tiles: 64 });
  addTileRing(model, { inner: 0, outer: PLATED_RADIUS + 1, tiles: 16, level: -0.05 }, JOINT);
  for (let column = -5; column < 5; column++)
    for (let row = -5; row < 5; row++) {
      const [x, z] = [(column + 0.5) * PLATE, (row + 0.5) * PLATE];
      if (Math.hypot(x, z) > 3 && Math.hypot(x, z) < PLATED_RADIUS + 1.4) addPlate(model, x, z);
    }

  // The middle is a great cog, let into the floor.
  const cog = paintOf("#262e36", "#2f3841");
  addTileRing(model, { ...ring(0, 5, -0.016), tiles: 48 }, cog);
  addTileRing(model, { ...ring(4.95, 5.6, -0.016), tiles: 48 }, (_, tile) =>
    tile % 3 ? { ...cog, colour: cog.tip ?? cog.colour } : undefined,
  );
  addTileRing(model, ring(4.8, 4.92, -0.008), INLAY);
  model.placed(transformMatrix([0, -ICE_LEVEL - 0.02, 0]), () =>
    buildRuneCircle(model, undefined, paintOf("#2b9c96", undefined, { glow: 0.7, grain: 0 })),
  );
  addTileRing(model, ring(7.95, 8.07, -0.016), INLAY);

  const stone = paintOf("#42474a", "#54595a", { grain: 0.12 });
  addTileRing(model, ring(PLATED_RADIUS, CHANNEL.outer + 0.2, -0.016), JOINT);
  addTileRing(model, ring(PLATED_RADIUS - 0.1, PLATED_RADIUS + 0.1, -0.004), INLAY);
  addTileRing(model, { ...ring(PLATED_RADIUS, 12.8, -0.008), tiles: 40, gap: 0.07 }, stone);
  addTileRing(model, { ...ring(12.8, ARENA_RADIUS + 0.3, -0.008), tiles: 40, gap: 0.07, shift: 0.5 }, stone);
  addTileRing(model, { ...ring(13.35, 13.5, 0), tiles: 120 }, (_, tile) =>
    tile % 3 === 0 ? { ...RUNE, colour: hexToRgb("#23807c"), tip: hexToRgb("#23807c") } : undefined,
  );

  // The channel lights its two banks.
  const bank = { glow: 0.4, grain: 0.12 };
  addTileRing(
    model,
    { ...ring(ARENA_RADIUS + 0.3, 16.1, -0.008), tiles: 48, gap: 0.08 },
    paintOf("#2d343a", "#3a3d3e", { grain: 0.12 }),
  );
  addTileRing(
    model,
    { ...ring(16.1, CHANNEL.inner, 0.05), tiles: CHANNEL.tiles, gap: 0.05 },
    paintOf("#33363a", "#7a4a26", bank),
  );
  addTileRing(
    model,
    { ...ring(CHANNEL.outer, 18.1, 0.05), tiles: CHANNEL.tiles, gap: 0.05 },
    paintOf("#7a4a26", "#33363a", bank),
  );
  [18, 20, 22.4, 25, 29].forEach((inner, index, radii) =>
    addTileRing(
      model,
      { ...ring(inner, radii[index + 1] ?? 44, -0.008), tiles: 44, shift: index / 2 },
      paintOf("#2e363d", "#39424a", { grain: 0.16 }),
    ),
  );
}

function buildProps(model: ModelBuilder): void {
  const { random } = model;
  hideBelow(model, -0.05);
  for (let bearing = 0; bearing < 360; bearing += 9)
    stand(model, { bearing, radius: ARENA_RADIUS + 0.65 }, buildKerb);
  for (const place of BRAZIER_PLACES) stand(model, place, buildStove);
  stand(model, FURNACE, buildFurnace);
  for (const place of HAMMERS) stand(model, place, buildHammerStand);
  for (const place of CRUCIBLES) stand(model, place, buildCrucible);
  for (const side of [-1, 1]) {
    const pillars = [
      [24, 9, true],
      [61, side > 0 ? 9 : 5.5, side > 0],
      [99, 4.4, false],
      [128, 2.6, false],
    ] as const;
    for (const [bearing, height, isWhole] of pillars)
      stand(model, { bearing: side * bearing, radius: 19.4 }, () => addPillar(model, height, isWhole));
    for (let bearing = 15; bearing < 110; bearing += 15)
      stand(model, { bearing: side * bearing, radius: 24.5 }, buildWall);
    // Chains from the pillars, down to the floor.
    stand(model, { bearing: side * 24, radius: 19.4 }, () =>
      addChain(model, [side * 0.8, 8, 0.6], [side * 4.6, 0, 3.9], 1.2, 0.75, IRON),
    );
    stand(model, { bearing: side * 99, radius: 19.4 }, () =>
      addChain(model, [0, 3.2, 0.9], [-side * 1.5, 0.1, 4.2], 0.7, 0.65, IRON),
    );
  }
  stand(model, { bearing: 188, radius: 19.2, scale: 0.8, turn: 0.3 }, buildAnvil);
  for (const bearing of [-140, -92, -54, 10, 54, 92, 146])
    stand(model, { bearing, radius: 15.7, turn: random(-0.5, 0.5), scale: 0.85 }, buildIngots);
  for (const bearing of [-170, -120, -106, -68, -32, 33, 106, 135, 172])
    stand(model, { bearing, radius: random(18.6, 20) }, buildRubble);
  // Bridges over the channel.
  for (let bearing = 22.5; bearing < 360; bearing += 45)
    model.placed(matrixOf({ bearing, radius: 17.05 }), () =>
      addFlat(
        model,
        [
          [-1.3, 0.1, -0.8],
          [1.3, 0.1, -0.8],
          [1.3, 0.1, 0.8],
          [-1.3, 0.1, 0.8],
        ],
        paintOf("#39424c"),
      ),
    );
}

function buildLiquid(model: ModelBuilder): void {
  const metal = paintOf("#ffa733", "#ff8a1f", { glow: 1 });
  addTileRing(model, { ...CHANNEL, level: 0.02 }, metal);
  model.placed(matrixOf(FURNACE), () =>
    addFlat(
      model,
      [
        [-1.6, 0.08, 0],
        [1.6, 0.08, 0],
        [0.8, 0.08, 2],
        [-0.8, 0.08, 2],
      ],
      metal,
    ),
  );
}

const gear = (place: Place, radius: number, way: number, paint = BRASS): MovingPart => ({
  at: matrixOf(place),
  build: (model) => addGear(model, radius, paint),
  move: (matrix, clock) => matrix.makeRotationZ((clock * way * Math.round(60 / radius)) / 100),
});

const HAMMER_PACE = 1.8;
/** From 0 to 1 between two blows. The two hammers take turns. */
const strokeOf = (clock: number, hammer: number) => ((clock * HAMMER_PACE) / TAU + hammer / 2) % 1;
const FLAT = -TAU / 4;

const PARTS: MovingPart[] = [
  ...[-1, 1].flatMap((side) => [
    gear({ bearing: side * 17, radius: 21.4, level: 4.2 }, 2.8, side),
    gear({ bearing: side * 55, radius: 22.6, level: 1.4 }, 3.6, -side, IRON),
    gear({ bearing: side * 112, radius: 20.4, level: 0.3, lean: FLAT }, 2.2, side),
    gear({ bearing: side * 150, radius: 20.6, level: 0.3, lean: FLAT }, 2.6, -side, side > 0 ? BRASS : IRON),
  ]),
  ...HAMMERS.map((place, hammer): MovingPart => ({
    at: matrixOf(place).multiply(new Matrix4().setPosition(0, ANVIL_HEIGHT + 0.9, -3)),
    build: buildHammer,
    move(matrix, clock) {
      const stroke = strokeOf(clock, hammer);
      matrix.makeRotationX(-0.6 * inverseLerp(stroke, 0.1, 0.8) * inverseLerp(stroke, 1, 0.94));
    },
  })),
];

const MOUTH = pointOf(FURNACE, [0, 1.3, 1]);
const CHIMNEYS = [-5.7, 5.7].map((x) => pointOf(FURNACE, [x, 10.6, -1.4]));
const ANVIL_TOPS = HAMMERS.map((place) => pointOf(place, [0, ANVIL_HEIGHT + 0.2, 0.4]));
const POURS = CRUCIBLES.map((place) => pointOf(place, [0, 0.2, 2.2]));

function drawAir(
  { sprites, circles, particles }: VisualEffects,
  { deltaSeconds }: RaidRenderContext,
  clock: number,
): void {
  const flicker = 0.05 * Math.sin(clock * 7);
  sprites.glow(MOUTH, 8, HEAT, 0.55 + flicker);
  circles.add(MOUTH, { radius: 7, colour: HEAT, opacity: 0.22 + flicker / 3, light: 1 });
  for (const top of CHIMNEYS) particles.emit(STEAM, top, 2 * deltaSeconds);
  for (const pour of POURS) {
    sprites.glow(pour, 4, HEAT, 0.55 - flicker);
    particles.emit({ ...SPARKS, speed: 2 }, pour, 9 * deltaSeconds);
  }
  ANVIL_TOPS.forEach((top, hammer) => {
    const struck = inverseLerp(strokeOf(clock, hammer), 0.08, 0);
    sprites.glow(top, 3 + 2 * struck, HEAT, 0.35 + 0.3 * struck);
    particles.emit(SPARKS, top, 150 * struck * deltaSeconds, 0.3);
  });
  const [x, , z] = pointOnCircle(Math.floor(clock / 2) * 2.4, CHANNEL.inner + 0.3);
  particles.emit(STEAM, { x, y: 0.3, z }, 3 * deltaSeconds, 0.3);
}

const MOTION: ThemeMotion = {
  liquid: { crest: hexToRgb("#fff0b0"), pace: 0.6, swell: 0, veinScale: 2, veinStrength: 0.35 },
  buildLiquid,
  parts: PARTS,
  drawAir,
};

export const FORGE: ArenaLook = {
  buildGround,
  buildProps,
  buildObstacle: buildBoiler,
  environment: (frame) => themedEnvironment(frame, LIGHT),
  horizonRadius: 40,
  dust: hexToRgb("#98a0a3"),
  mist: hexToRgb("#3f5860"),
  fire: { flame: HEAT, pool: hexToRgb("#a8641f") },
  fireHeight: () => STOVE_HEIGHT,
  animate: (stage, effects) => animateTheme(stage, effects, MOTION),
};

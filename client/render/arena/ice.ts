import { Vector3 } from "three";
import { ARENA } from "../../../shared/content/arena.ts";
import { inverseLerp, pointOnCircle, TAU, toMetres, type Vec3Tuple } from "../primitives/maths.ts";
import { faceVertex, type FacePaint, type ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, lerpColour } from "../primitives/palette.ts";
import { transformMatrix } from "../primitives/shapes.ts";
import { ICE_LEVEL, POINT_BELOW_GROUND, shoreDistance } from "./ground.ts";

const LAKE_RADIUS = 11.5;
const PLATES = 95;
const GOLDEN_ANGLE = 2.39996;

const DEEP_ICE = hexToRgb("#192c4c");
const PALE_ICE = hexToRgb("#4d7199");
const CRACK: FacePaint = { colour: hexToRgb("#6590bd"), glow: 0.15 };
const RUNE: FacePaint = { colour: hexToRgb("#58a6d6"), glow: 0.6, grain: 0 };

const circleOf = (radius: number, sides: number, height: number): Vec3Tuple[] =>
  Array.from({ length: sides }, (_, side) => pointOnCircle((side / sides) * TAU, radius, height));

/** The part of `outline` that is nearer to `site` than to `rival`, less half a crack. */
export function clip(outline: Vector3[], site: Vector3, rival: Vector3, crack: number): Vector3[] {
  const towards = rival.clone().sub(site);
  const limit = towards.length() / 2 - crack / 2;
  towards.normalize();
  const beyond = (point: Vector3) => point.clone().sub(site).dot(towards) - limit;
  return outline.flatMap((point, index) => {
    const next = outline[(index + 1) % outline.length] ?? point;
    const [here, there] = [beyond(point), beyond(next)];
    const crossing = here * there < 0 ? [point.clone().lerp(next, here / (here - there))] : [];
    return here <= 0 ? [point, ...crossing] : crossing;
  });
}

/** Plates of dark ice (Voronoi cells), over a pale sheet that shows between them as cracks. */
export function buildIcePlates(model: ModelBuilder): void {
  const { random } = model;
  const sites = Array.from({ length: PLATES }, (_, index) => {
    const radius = LAKE_RADIUS * ((index + 0.5) / PLATES) ** 0.62;
    return new Vector3(
      ...pointOnCircle(index * GOLDEN_ANGLE + random(-0.2, 0.2), radius * random(0.9, 1), ICE_LEVEL),
    );
  });
  for (const site of sites) {
    let outline = circleOf(LAKE_RADIUS, 16, ICE_LEVEL).map((point) => new Vector3(...point));
    for (const rival of sites)
      if (rival !== site) outline = clip(outline, site, rival, random(0, 1) ** 2 * 0.07 + 0.01);
    const colour = lerpColour(
      DEEP_ICE,
      PALE_ICE,
      random(0, 0.25) + 0.7 * inverseLerp(shoreDistance(site.x, site.z), 4.5, 10),
    );
    const paint = { colour, tip: lerpColour(colour, PALE_ICE, 0.45), grain: 0.05 };
    outline.forEach((at, index) => {
      const next = outline[(index + 1) % outline.length] ?? at;
      model.face(
        [
          { at: site, along: 0 },
          { at, along: 1 },
          { at: next, along: 1 },
        ],
        POINT_BELOW_GROUND,
        paint,
      );
    });
  }
  model.face(
    circleOf(LAKE_RADIUS, 16, ICE_LEVEL - 0.01).map((point) => faceVertex(point)),
    POINT_BELOW_GROUND,
    CRACK,
  );
}

type GroundPair = readonly [x: number, z: number];

/** An invented script, as lines through a square from −1 to 1. */
// prettier-ignore
const RUNES: GroundPair[][][] = [
  [[[0, -1], [1, 0], [0, 1], [-1, 0], [0, -1]]],
  [[[-1, 1], [-1, -1], [1, -0.3], [1, 1]], [[0, 0.1], [0, 1]]],
  [[[-1, -1], [1, -1], [0, 0.2], [-1, -1]], [[-1, 0.9], [1, 0.9]]],
  [[[0.8, -1], [-0.8, 0], [0.8, 1]], [[0.8, -0.3], [0.8, 0.3]]],
  [[[-1, -1], [-1, 0.2], [1, 0.2], [1, -1]], [[0, 0.2], [0, 1]]],
  [[[-0.6, 1], [-0.6, -1], [1, 0], [-0.6, 0.4]]],
  [[[-1, -0.2], [0, -1], [1, -0.2]], [[-1, 1], [1, 1]], [[0, 0], [0, 1]]],
];

function engrave(
  model: ModelBuilder,
  [fromX, fromZ]: GroundPair,
  [toX, toZ]: GroundPair,
  width: number,
  paint: FacePaint,
): void {
  const half = width / 2 / Math.hypot(toX - fromX, toZ - fromZ);
  const [x, y, z] = [(fromZ - toZ) * half, ICE_LEVEL + 0.015, (toX - fromX) * half];
  const outline: Vec3Tuple[] = [
    [fromX + x, y, fromZ + z],
    [toX + x, y, toZ + z],
    [toX - x, y, toZ - z],
    [fromX - x, y, fromZ - z],
  ];
  model.face(
    outline.map((point) => faceVertex(point)),
    POINT_BELOW_GROUND,
    paint,
  );
}

/** Joins each of `points` places round a circle to the one `skip` further on: a ring, or a star. */
function engraveStar(
  model: ModelBuilder,
  radius: number,
  points: number,
  skip: number,
  width: number,
  paint: FacePaint,
): void {
  const at = (point: number): GroundPair => [
    radius * Math.sin((point / points) * TAU),
    radius * Math.cos((point / points) * TAU),
  ];
  for (let point = 0; point < points; point++) engrave(model, at(point), at(point + skip), width, paint);
}

/** The rune circle that the boss sleeps on. Crossing its rim wakes the boss. */
export function buildRuneCircle(
  model: ModelBuilder,
  radius = toMetres(ARENA.wakeRadius),
  paint = RUNE,
): void {
  engraveStar(model, radius, 56, 1, 0.09, paint);
  engraveStar(model, radius - 0.95, 48, 1, 0.05, paint);
  engraveStar(model, radius - 0.95, 7, 2, 0.04, paint);
  const runes = 28;
  for (let rune = 0; rune < runes; rune++) {
    model.placed(transformMatrix([0, 0, 0], (rune / runes) * TAU), () => {
      const place = ([x, z]: GroundPair): GroundPair => [x * 0.22, radius - 0.48 + z * 0.28];
      for (const line of RUNES[(rune * 5) % RUNES.length] ?? []) {
        line.forEach((point, index) => {
          const next = line[index + 1];
          if (next) engrave(model, place(point), place(next), 0.055, paint);
        });
      }
    });
  }
}

/** Streaks of snow on the ice. */
function buildSpindrift(model: ModelBuilder): void {
  const { random } = model;
  for (let tongue = 0; tongue < 46; tongue++) {
    const [x, y, z] = pointOnCircle(tongue * GOLDEN_ANGLE, random(6, 10), ICE_LEVEL + random(0.01, 0.03));
    const [length, width] = [random(0.5, 1.7), random(0.08, 0.26)];
    model.placed(transformMatrix([x, y, z], random(-0.45, -0.2)), () => {
      const outline = [
        faceVertex([-length * 0.4, 0, 0]),
        faceVertex([-length * 0.2, 0, -width]),
        faceVertex([length, 0, 0], 1),
        faceVertex([0, 0, width], 0.3),
      ];
      model.face(outline, POINT_BELOW_GROUND, { colour: hexToRgb("#56759f"), tip: hexToRgb("#36547e") });
    });
  }
}

export function buildFrozenLake(model: ModelBuilder): void {
  buildSpindrift(model);
  buildIcePlates(model);
  buildRuneCircle(model);
}

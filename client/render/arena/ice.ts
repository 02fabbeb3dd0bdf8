import { Vector3 } from "three";
import { ARENA } from "../../../shared/content/arena.ts";
import { onCircle, ramp, TAU, toMetres, type Triple } from "../kit/maths.ts";
import { corner, type Model, type Paint } from "../kit/model.ts";
import { blend, rgb } from "../kit/palette.ts";
import { placement } from "../kit/shapes.ts";
import { BELOW, ICE_LEVEL, shoreDistance } from "./ground.ts";

const LAKE_RADIUS = 11.5;
const PLATES = 95;
const GOLDEN_ANGLE = 2.39996;

const DEEP_ICE = rgb("#192c4c");
const PALE_ICE = rgb("#4d7199");
const CRACK: Paint = { colour: rgb("#6590bd"), glow: 0.15 };
const RUNE: Paint = { colour: rgb("#58a6d6"), glow: 0.6, grain: 0 };

const circleOf = (radius: number, sides: number, height: number): Triple[] =>
  Array.from({ length: sides }, (_, side) => onCircle((side / sides) * TAU, radius, height));

/** The part of `outline` that is nearer to `site` than to `rival`, less half a crack. */
function clip(outline: Vector3[], site: Vector3, rival: Vector3, crack: number): Vector3[] {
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
export function buildPlates(model: Model): void {
  const { dice } = model;
  const sites = Array.from({ length: PLATES }, (_, index) => {
    const radius = LAKE_RADIUS * ((index + 0.5) / PLATES) ** 0.62;
    return new Vector3(...onCircle(index * GOLDEN_ANGLE + dice(-0.2, 0.2), radius * dice(0.9, 1), ICE_LEVEL));
  });
  for (const site of sites) {
    let outline = circleOf(LAKE_RADIUS, 16, ICE_LEVEL).map((point) => new Vector3(...point));
    for (const rival of sites)
      if (rival !== site) outline = clip(outline, site, rival, dice(0, 1) ** 2 * 0.07 + 0.01);
    const colour = blend(
      DEEP_ICE,
      PALE_ICE,
      dice(0, 0.25) + 0.7 * ramp(shoreDistance(site.x, site.z), 4.5, 10),
    );
    const paint = { colour, tip: blend(colour, PALE_ICE, 0.45), grain: 0.05 };
    outline.forEach((at, index) => {
      const next = outline[(index + 1) % outline.length] ?? at;
      model.face(
        [
          { at: site, along: 0 },
          { at, along: 1 },
          { at: next, along: 1 },
        ],
        BELOW,
        paint,
      );
    });
  }
  model.face(
    circleOf(LAKE_RADIUS, 16, ICE_LEVEL - 0.01).map((point) => corner(point)),
    BELOW,
    CRACK,
  );
}

type Flat = readonly [x: number, z: number];

/** An invented script, as lines through a square from −1 to 1. */
// prettier-ignore
const RUNES: Flat[][][] = [
  [[[0, -1], [1, 0], [0, 1], [-1, 0], [0, -1]]],
  [[[-1, 1], [-1, -1], [1, -0.3], [1, 1]], [[0, 0.1], [0, 1]]],
  [[[-1, -1], [1, -1], [0, 0.2], [-1, -1]], [[-1, 0.9], [1, 0.9]]],
  [[[0.8, -1], [-0.8, 0], [0.8, 1]], [[0.8, -0.3], [0.8, 0.3]]],
  [[[-1, -1], [-1, 0.2], [1, 0.2], [1, -1]], [[0, 0.2], [0, 1]]],
  [[[-0.6, 1], [-0.6, -1], [1, 0], [-0.6, 0.4]]],
  [[[-1, -0.2], [0, -1], [1, -0.2]], [[-1, 1], [1, 1]], [[0, 0], [0, 1]]],
];

function engrave(model: Model, [fromX, fromZ]: Flat, [toX, toZ]: Flat, width: number): void {
  const half = width / 2 / Math.hypot(toX - fromX, toZ - fromZ);
  const [x, y, z] = [(fromZ - toZ) * half, ICE_LEVEL + 0.015, (toX - fromX) * half];
  const outline: Triple[] = [
    [fromX + x, y, fromZ + z],
    [toX + x, y, toZ + z],
    [toX - x, y, toZ - z],
    [fromX - x, y, fromZ - z],
  ];
  model.face(
    outline.map((point) => corner(point)),
    BELOW,
    RUNE,
  );
}

/** Joins each of `points` places round a circle to the one `skip` further on: a ring, or a star. */
function engraveStar(model: Model, radius: number, points: number, skip: number, width: number): void {
  const at = (point: number): Flat => [
    radius * Math.sin((point / points) * TAU),
    radius * Math.cos((point / points) * TAU),
  ];
  for (let point = 0; point < points; point++) engrave(model, at(point), at(point + skip), width);
}

/** The seal that the Yeti sleeps on. Its rim is the line that wakes it. */
export function buildRuneCircle(model: Model, radius = toMetres(ARENA.wakeRadius)): void {
  engraveStar(model, radius, 56, 1, 0.09);
  engraveStar(model, radius - 0.95, 48, 1, 0.05);
  engraveStar(model, radius - 0.95, 7, 2, 0.04);
  const runes = 28;
  for (let rune = 0; rune < runes; rune++) {
    model.placed(placement([0, 0, 0], (rune / runes) * TAU), () => {
      const place = ([x, z]: Flat): Flat => [x * 0.22, radius - 0.48 + z * 0.28];
      for (const line of RUNES[(rune * 5) % RUNES.length] ?? []) {
        line.forEach((point, index) => {
          const next = line[index + 1];
          if (next) engrave(model, place(point), place(next), 0.055);
        });
      }
    });
  }
}

/** Tongues of snow that the wind has laid across the ice. */
function buildSpindrift(model: Model): void {
  const { dice } = model;
  for (let tongue = 0; tongue < 46; tongue++) {
    const [x, y, z] = onCircle(tongue * GOLDEN_ANGLE, dice(6, 10), ICE_LEVEL + dice(0.01, 0.03));
    const [length, width] = [dice(0.5, 1.7), dice(0.08, 0.26)];
    model.placed(placement([x, y, z], dice(-0.45, -0.2)), () => {
      const outline = [
        corner([-length * 0.4, 0, 0]),
        corner([-length * 0.2, 0, -width]),
        corner([length, 0, 0], 1),
        corner([0, 0, width], 0.3),
      ];
      model.face(outline, BELOW, { colour: rgb("#56759f"), tip: rgb("#36547e") });
    });
  }
}

export function buildIce(model: Model): void {
  buildSpindrift(model);
  buildPlates(model);
  buildRuneCircle(model);
}

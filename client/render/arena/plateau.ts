import type { Vector3 } from "three";
import { BRAZIER_POSITIONS } from "../../../shared/content/arena.ts";
import { createRandomRange, inverseLerp, lerp, pointOnCircle, TAU, toMetres } from "../primitives/maths.ts";
import type { ModelBuilder } from "../primitives/model-builder.ts";
import { MIST_BLUE, SNOW_COLOUR } from "../primitives/palette.ts";
import { transformMatrix } from "../primitives/shapes.ts";
import { raidEnvironmentOverrides } from "../raid/raid-sky.ts";
import type { ArenaLook } from "./arena-look.ts";
import { BLUE_FIRE_COLOURS } from "./fire.ts";
import { ARENA_RADIUS, buildSnowGround, groundHeight, PLATEAU_RADIUS } from "./ground.ts";
import { buildFrozenLake } from "./ice.ts";
import {
  BRAZIER_HEIGHT,
  buildBoulder,
  buildBrazier,
  buildBrokenPillar,
  buildDeadPine,
  buildFlagstone,
  buildIceSpire,
  buildKerbStone,
  buildRuinedGate,
  buildSnowyPine,
  buildStandingStone,
} from "./props.ts";

const KERB_STONES = 58;

/** Four roads that lead in from the edge, and thin out towards the centre. */
function buildRoads(model: ModelBuilder): void {
  const { random } = model;
  for (let road = 0; road < 4; road++) {
    model.placed(transformMatrix([0, 0, 0], (road / 4) * TAU), () => {
      for (let row = 0; row < 4; row++) {
        for (let column = -2; column <= 2; column++) {
          if (random(0, 1) < 0.17 * row + 0.06 * column * column) continue;
          const at = [1.02 * (column + (row % 2) / 2 - 0.25), 0, ARENA_RADIUS - 0.5 - row] as const;
          model.placed(transformMatrix(at, random(-0.06, 0.06) * row, 0, 1 - 0.04 * row), () =>
            buildFlagstone(model),
          );
        }
      }
    });
  }
}

/** Whether a face is under the snow, or faces down from too low to be seen or to cast a shadow. */
function isBuried(corners: readonly Vector3[], normal: Vector3): boolean {
  const highest = normal.y < -0.9 ? 0.65 : -0.3;
  return corners.every(({ x, y, z }) => y - groundHeight(x, z) < highest);
}

function buildProps(model: ModelBuilder): void {
  model.isHidden = isBuried;
  const random = createRandomRange(22);
  const stand = (prop: (model: ModelBuilder) => void, angle: number, radius: number, scale = 1, lean = 0) => {
    const [x, , z] = pointOnCircle(angle, radius);
    const facingCentre = -angle - TAU / 4;
    const foot = [x, groundHeight(x, z), z] as const;
    model.placed(transformMatrix(foot, facingCentre, random(-lean, lean), scale), () =>
      model.prop(foot, () => prop(model)),
    );
  };
  /** Props shrink towards the south, where they would stand between the camera and the fight. */
  const scatter = (
    prop: (model: ModelBuilder) => void,
    count: number,
    near: number,
    far: number,
    scale: number,
  ) => {
    for (let index = 0; index < count; index++) {
      const angle = ((index + random(0.1, 0.9)) / count) * TAU;
      const south = inverseLerp(Math.sin(angle), 0.2, 0.8);
      const radius = ARENA_RADIUS + lerp(random(near, far), near, south);
      stand(prop, angle, radius, scale * random(0.7, 1.25) * lerp(1, 0.45, south), 0.1);
    }
  };

  for (let stone = 0; stone < KERB_STONES; stone++)
    stand(buildKerbStone, (stone / KERB_STONES) * TAU, ARENA_RADIUS + 0.7);
  for (const { x, y } of BRAZIER_POSITIONS) stand(buildBrazier, Math.atan2(y, x), toMetres(Math.hypot(x, y)));
  stand(buildRuinedGate, -TAU / 4, ARENA_RADIUS + 2.4);
  for (const eighths of [0, 4, 4.8, 5.25, 6.75, 7.2])
    stand(buildBrokenPillar, (eighths / 8) * TAU, ARENA_RADIUS + 2.4, 1, 0.09);
  for (const eighths of [0.9, 3.1]) stand(buildBrokenPillar, (eighths / 8) * TAU, ARENA_RADIUS + 2.6, 0.65);
  scatter(buildIceSpire, 17, 2.8, 5, 1.1);
  scatter(buildBoulder, 18, 2, 4, 0.9);
  scatter(buildDeadPine, 11, 3.6, 6.5, 1);
  scatter(buildSnowyPine, 18, 5, 8.5, 1.1);
}

export const PLATEAU: ArenaLook = {
  buildGround(model) {
    buildSnowGround(model);
    buildFrozenLake(model);
    buildRoads(model);
  },
  buildProps,
  buildObstacle: buildStandingStone,
  environment: raidEnvironmentOverrides,
  horizonRadius: PLATEAU_RADIUS,
  dust: SNOW_COLOUR,
  mist: MIST_BLUE,
  fire: BLUE_FIRE_COLOURS,
  fireHeight: (x, z) => groundHeight(x, z) + BRAZIER_HEIGHT,
};

import { Vector3 } from "three";
import { BELOW } from "../../arena/ground.ts";
import { createDice, onCircle, swell, TAU } from "../../kit/maths.ts";
import { corner, type Corner } from "../../kit/model.ts";
import { blend, rgb } from "../../kit/palette.ts";
import { placement, plate } from "../../kit/shapes.ts";
import { groundColour } from "./ground.ts";
import { discOf, type Lie } from "./lie.ts";
import type { Tiling } from "./tiles.ts";

const EARTH = rgb("#7d7078");
const PRINT = { colour: rgb("#5e525c") };
const HALF_WIDTH = 1.25;
/** Each lies just over the last, and all lie under the marks on the ground. */
const LEVEL = { path: 0.004, clearing: 0.008, prints: 0.012 };

/** The bare earth round the campfire. */
function buildClearing(tiling: Tiling, lie: Lie): void {
  const camp = discOf(lie.valley.camp);
  const model = tiling.at(camp);
  const sides = 18;
  const ring = (radius: number, along: number) =>
    Array.from({ length: sides }, (_, side) => {
      const [x, , z] = onCircle((side / sides) * TAU, radius * model.dice(0.92, 1.08));
      return corner([camp.x + x, LEVEL.clearing, camp.z + z], along);
    });
  const [inner, outer] = [ring(camp.radius * 0.85, 0), ring(camp.radius * 1.25, 1)];
  const hearth = corner([camp.x, LEVEL.clearing, camp.z]);
  inner.forEach((here, side) => {
    const next = (side + 1) % sides;
    const paint = { colour: EARTH, tip: blend(groundColour(lie, here.at), EARTH, 0.4), glow: 0.12 };
    model.face([hearth, here, inner[next]] as Corner[], BELOW, paint);
    model.face([here, outer[side], outer[next], inner[next]] as Corner[], BELOW, paint);
  });
}

/** The trodden way from the camp to the lair: earth in the middle, slush at the sides, and footprints. */
export function buildPath(tiling: Tiling, lie: Lie): void {
  const dice = createDice(32);
  const { path } = lie;
  const sections = path.map((at, index) => {
    const ahead = new Vector3().subVectors(path[index + 1] ?? at, path[index - 1] ?? at).normalize();
    const width = HALF_WIDTH * (1 + 0.2 * swell(at.x, at.z)) * Math.min(1, (path.length - index) / 5);
    const corners = [-1, -0.55, 0.55, 1].map((across) => {
      const aside = across * width + dice(-0.12, 0.12);
      return corner(
        [at.x - ahead.z * aside, LEVEL.path, at.z + ahead.x * aside],
        Number(Math.abs(across) === 1),
      );
    });
    return { at, yaw: Math.atan2(ahead.x, ahead.z), corners };
  });

  sections.forEach(({ at, yaw, corners }, index) => {
    const next = sections[index + 1]?.corners;
    if (!next) return;
    const model = tiling.at(at);
    const paint = { colour: EARTH, tip: blend(groundColour(lie, at), EARTH, 0.35), glow: 0.12, grain: 0.025 };
    for (let lane = 0; lane < 3; lane++)
      model.face([corners[lane], corners[lane + 1], next[lane + 1], next[lane]] as Corner[], BELOW, paint);
    const x = (index % 2 ? 0.2 : -0.2) + 0.2 * swell(index * 0.3, 0);
    const y = LEVEL.prints;
    model.placed(placement([at.x, 0, at.z], yaw + dice(-0.15, 0.15)), () =>
      plate(
        model,
        [
          [x - 0.05, y, -0.16],
          [x + 0.05, y, -0.16],
          [x + 0.09, y, 0.1],
          [x, y, 0.19],
          [x - 0.09, y, 0.1],
        ],
        [0, -1, 0],
        PRINT,
      ),
    );
  });
  buildClearing(tiling, lie);
}

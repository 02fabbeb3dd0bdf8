import { onCircle, TAU } from "../kit/maths.ts";
import { Model, type Paint } from "../kit/model.ts";
import { rgb, WHITE } from "../kit/palette.ts";
import { plate, tube, type Station } from "../kit/shapes.ts";

/** Below its top, as a share of its radius. */
export const PLINTH_DEPTH = 0.2;
const SIDES = 14;
const STONE: Paint = { colour: rgb("#3a4258"), tip: rgb("#30374a"), grain: 0.12 };
const PAVING: Paint = { colour: rgb("#596072"), grain: 0.09 };
const RIM: Paint = { colour: WHITE, glow: 0.9, dye: 1, grain: 0.1 };

/** A round of flagstones one metre in radius, with its top at the origin and a rim that takes the dye. */
export function plinthModel(): Model {
  const model = new Model(3);
  const drum: Station[] = [
    [0, -PLINTH_DEPTH, 0, 0.9],
    [0, -0.12, 0, 1],
    [0, -0.05, 0, 1],
    [0, -0.012, 0, 0.96],
  ];
  tube(model, SIDES, drum, STONE);
  const pave = (count: number, inner: number, outer: number, gap: number, paint: Paint) => {
    for (let stone = 0; stone < count; stone++) {
      const [from, to] = [((stone + gap) / count) * TAU, ((stone + 1 - gap) / count) * TAU];
      const outline = [
        onCircle(from, inner),
        onCircle(from, outer),
        onCircle(to, outer),
        onCircle(to, inner),
      ];
      plate(model, outline, [0, -1, 0], paint);
    }
  };
  pave(SIDES / 2, 0.015, 0.48, 0.012, PAVING);
  pave(SIDES, 0.48, 0.85, 0.02, PAVING);
  pave(SIDES, 0.885, 0.93, 0, RIM);
  return model;
}

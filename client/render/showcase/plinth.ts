import { pointOnCircle, TAU } from "../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../primitives/palette.ts";
import { addPolygon, addTube, type TubeSection } from "../primitives/shapes.ts";

/** Below its top, as a share of its radius. */
export const PLINTH_DEPTH = 0.2;
const SIDES = 14;
const STONE: FacePaint = { colour: hexToRgb("#3a4258"), tip: hexToRgb("#30374a"), grain: 0.12 };
const PAVING: FacePaint = { colour: hexToRgb("#596072"), grain: 0.09 };
const RIM: FacePaint = { colour: WHITE, glow: 0.9, dye: 1, grain: 0.1 };

/** A round of flagstones one metre in radius, with its top at the origin and a rim that takes the dye. */
export function plinthModel(): ModelBuilder {
  const model = new ModelBuilder(3);
  const drum: TubeSection[] = [
    [0, -PLINTH_DEPTH, 0, 0.9],
    [0, -0.12, 0, 1],
    [0, -0.05, 0, 1],
    [0, -0.012, 0, 0.96],
  ];
  addTube(model, SIDES, drum, STONE);
  const pave = (count: number, inner: number, outer: number, gap: number, paint: FacePaint) => {
    for (let stone = 0; stone < count; stone++) {
      const [from, to] = [((stone + gap) / count) * TAU, ((stone + 1 - gap) / count) * TAU];
      const outline = [
        pointOnCircle(from, inner),
        pointOnCircle(from, outer),
        pointOnCircle(to, outer),
        pointOnCircle(to, inner),
      ];
      addPolygon(model, outline, [0, -1, 0], paint);
    }
  };
  pave(SIDES / 2, 0.015, 0.48, 0.012, PAVING);
  pave(SIDES, 0.48, 0.85, 0.02, PAVING);
  pave(SIDES, 0.885, 0.93, 0, RIM);
  return model;
}

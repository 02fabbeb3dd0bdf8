import { MAX_DESCENT_CONTENT } from "../../content/descent/types.ts";
import { DAY_PATTERN } from "../../descent/daily.ts";
import type { Way } from "../../descent/draws.ts";
import { FLOORS } from "../../descent/rules.ts";
import type { RunView } from "../../view/run-view.ts";
import {
  arrayOf,
  enumOf,
  integerIn,
  objectOf,
  optionalOf,
  stringMatching,
  uint32Schema,
} from "../file/schema.ts";
import { boonSchema, handicapSchema, idSchema, SKY_FIELDS } from "../schemas.ts";

/** What a replay shows of a run while one floor is fought. None of it changes during the fight. */
type FloorFacts = Pick<RunView, "day" | "depth" | "earlierTicks" | "twist" | "handicaps" | "way">;

export const floorFactsOf = ({ day, depth, earlierTicks, twist, handicaps, way }: RunView): FloorFacts => ({
  ...{ day, depth, earlierTicks, twist, handicaps, way },
});

export const viewOfFacts = (facts: FloorFacts): RunView => ({
  ...facts,
  ...{ stage: "fighting", endTick: 0, bosses: [], ways: [], votes: {}, offers: {} },
});

export const daySchema = optionalOf(stringMatching(DAY_PATTERN));
export const depthSchema = integerIn(0, FLOORS.length - 1);

export const floorFactsSchema = objectOf<FloorFacts>({
  day: daySchema,
  depth: depthSchema,
  earlierTicks: uint32Schema,
  twist: optionalOf(boonSchema),
  handicaps: arrayOf(handicapSchema, MAX_DESCENT_CONTENT.handicaps),
  way: optionalOf(
    objectOf<Way>({
      boss: idSchema,
      reward: enumOf(["gold", "boon"]),
      weather: optionalOf(SKY_FIELDS.weather),
      handicap: optionalOf(handicapSchema),
    }),
  ),
});

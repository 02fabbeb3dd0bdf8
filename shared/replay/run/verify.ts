import { BOON_LIMITS } from "../../content/boon-rules.ts";
import { encounterSchema } from "../../content/bosses/schema.ts";
import { MAX_DESCENT_CONTENT } from "../../content/descent/types.ts";
import { seedOfDay } from "../../descent/daily.ts";
import { FLOORS } from "../../descent/rules.ts";
import {
  beginRun,
  createRun,
  nextProgress,
  type RunHero,
  type RunProgress,
  type RunSetup,
} from "../../descent/state.ts";
import { stepRun } from "../../descent/step.ts";
import { snapshotOfRun } from "../../view/run-view.ts";
import { firstDifference } from "../difference.ts";
import type { ReplayBody } from "../file/body.ts";
import { arrayOf, integerIn, objectOf, parseOrRefuse, recordOf, uint32Schema } from "../file/schema.ts";
import { RECORDING_LIMITS } from "../limits.ts";
import { tuningSchema } from "../raid/input-log.ts";
import { findRecordingMismatch } from "../raid/verify.ts";
import {
  boonSchema,
  handicapSchema,
  idSchema,
  LOOK_FIELDS,
  SEAT_KEY_PATTERN,
  seatSchema,
  seedSchema,
} from "../schemas.ts";
import { daySchema, depthSchema } from "./facts.ts";

const { race, heroClass } = LOOK_FIELDS;

const setupSchema = objectOf<RunSetup>({
  encounters: arrayOf(encounterSchema, FLOORS.length),
  boons: arrayOf(boonSchema, MAX_DESCENT_CONTENT.boons),
  handicaps: arrayOf(handicapSchema, MAX_DESCENT_CONTENT.handicaps),
  progress: objectOf<RunProgress>({
    seed: seedSchema,
    day: daySchema,
    bosses: arrayOf(idSchema, FLOORS.length),
    handicaps: arrayOf(idSchema, MAX_DESCENT_CONTENT.handicaps),
    depth: depthSchema,
    picks: integerIn(0, BOON_LIMITS.perHero),
    heroes: recordOf(
      SEAT_KEY_PATTERN,
      objectOf<RunHero>({ race, heroClass, boons: arrayOf(idSchema, BOON_LIMITS.perHero) }),
    ),
    fighters: arrayOf(seatSchema, FLOORS.length * RECORDING_LIMITS.heroes),
    falls: uint32Schema,
    fightTicks: uint32Schema,
  }),
  round: uint32Schema,
  tick: uint32Schema,
  tuning: tuningSchema,
});

export const readRunSetup = ({ head }: ReplayBody): RunSetup =>
  parseOrRefuse(objectOf({ setup: setupSchema }), head.proof).setup;

/** What the first floor must start from. A daily takes no handicap, and has its day's seed. */
function startOf({ progress: { seed, day, handicaps }, encounters }: RunSetup): RunProgress {
  return beginRun(day ? seedOfDay(day) : seed, encounters, { day, handicaps: day ? [] : handicaps });
}

/** Each floor must follow from its own inputs, and begin where the one before it ended. */
export function findRunMismatch(floors: readonly ReplayBody[]): string | undefined {
  let expected: RunProgress | undefined;
  for (const floor of floors) {
    const setup = readRunSetup(floor);
    const { progress, encounters } = setup;
    if (floor === floors[0]) expected = startOf(setup);
    const hasOtherBosses =
      encounters.map(({ id }) => id).join() !== progress.bosses.slice(progress.depth).join();
    if (hasOtherBosses || firstDifference(expected, progress, "progress")) return "the start of a floor";
    const run = createRun(setup);
    const mismatch = findRecordingMismatch(
      floor,
      run,
      (commands) => stepRun(run, commands),
      () => snapshotOfRun(run),
    );
    if (mismatch) return mismatch;
    expected = nextProgress(run);
  }
  return undefined;
}

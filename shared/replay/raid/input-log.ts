import { MAX_HEROES } from "../../content/arena.ts";
import { DIFFICULTY_NAMES } from "../../content/difficulties.ts";
import type { RunCommand } from "../../descent/state.ts";
import { FULL_TURN } from "../../math/geometry.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG } from "../../raid/commands.ts";
import type { InputCommand } from "../../raid/commands.ts";
import { ALL_BUTTONS, MAX_STICK_TILT } from "../../raid/hero-movement.ts";
import type { RaidSetup, RaidTuning } from "../../raid/state.ts";
import { AUDIENCE_CHOICES } from "../../view/audience-choice.ts";
import { MACHINE_WEATHERS } from "../../weather/machine.ts";
import { damagedReplayError } from "../error.ts";
import {
  arrayOf,
  booleanSchema,
  enumOf,
  enumOfKeys,
  integerIn,
  objectOf,
  optionalOf,
  recordOf,
  uint32Schema,
} from "../file/schema.ts";
import type { Track } from "../file/track-format.ts";
import { readTrack } from "../file/track-reader.ts";
import { RECORDING_LIMITS, TRACK_READ_LIMITS } from "../limits.ts";
import {
  LOOK_FIELDS,
  SEAT_KEY_PATTERN,
  seatSchema,
  seedSchema,
  SKY_FIELDS,
  trickSchema,
} from "../schemas.ts";
import { attemptsSchema } from "./recap-schema.ts";
import { MAX_PHASES } from "../../content/bosses/schema.ts";

type Order = Exclude<RunCommand, InputCommand>;

/** One tick's commands. Inputs go by seat, so that each is stored as a change from the same player's last. */
export interface InputLogRow {
  inputs: Partial<Record<string, InputCommand>>;
  /** The same for those who are catching up. */
  seconds?: InputLogRow["inputs"];
  orders: Order[];
}

/** Names change nothing in a fight, so the proof has none. */
export function toInputLogRow(commands: readonly RunCommand[]): InputLogRow {
  const row: InputLogRow = { inputs: {}, orders: [] };
  for (const command of commands) {
    if (command.type === "input")
      (row.inputs[command.seat] ? (row.seconds ??= {}) : row.inputs)[command.seat] ??= command;
    else if (command.type !== "rename")
      row.orders.push("name" in command ? { ...command, name: "?" } : command);
  }
  return row;
}

const percent = integerIn(0, 100_000);
export const tuningSchema = optionalOf(
  objectOf<RaidTuning>({
    bossHealth: percent,
    bossStrength: percent,
    weather: optionalOf(SKY_FIELDS.weather),
    healing: optionalOf(percent),
    reviveSpeed: optionalOf(percent),
    gaugeSpeed: optionalOf(percent),
  }),
);

export const setupSchema = objectOf<Omit<RaidSetup, "encounter" | "partyStrength">>({
  seed: seedSchema,
  difficulty: enumOf(DIFFICULTY_NAMES),
  waitsForParty: booleanSchema,
  fillsTo: optionalOf(integerIn(0, MAX_HEROES)),
  botsDismissedBy: optionalOf(seatSchema),
  attempts: optionalOf(recordOf(new RegExp(`^(${DIFFICULTY_NAMES.join("|")})$`), attemptsSchema)),
  round: optionalOf(uint32Schema),
  practice: optionalOf(objectOf<{ phase: number }>({ phase: integerIn(0, MAX_PHASES - 1) })),
  tick: optionalOf(uint32Schema),
  tuning: tuningSchema,
});

const input = objectOf<InputCommand>({
  type: enumOf(["input"]),
  seat: uint32Schema,
  heading: integerIn(0, FULL_TURN - 1),
  throttle: integerIn(0, MAX_STICK_TILT),
  buttons: integerIn(0, ALL_BUTTONS),
  clockLag: integerIn(0, MAX_CLOCK_LAG),
  renderLag: integerIn(0, MAX_RENDER_LAG),
});

/** Every order is read with the fields of all of them. */
const order = objectOf({
  type: enumOfKeys<Order["type"]>({
    ...{ join: 0, rename: 0, look: 0, leave: 0, openChest: 0, again: 0 },
    ...{ addBot: 0, removeBot: 0, dismissBots: 0, start: 0, difficulty: 0, callWeather: 0, audience: 0 },
    ...{ way: 0, pick: 0 },
  }),
  seat: seatSchema,
  name: enumOf(["?"]),
  look: objectOf(LOOK_FIELDS),
  away: booleanSchema,
  weather: enumOf(MACHINE_WEATHERS),
  difficulty: enumOf(DIFFICULTY_NAMES),
  kind: enumOf(AUDIENCE_CHOICES),
  attack: trickSchema,
  way: integerIn(0, 1),
  boon: trickSchema,
});

const row = objectOf({
  inputs: recordOf(SEAT_KEY_PATTERN, input),
  seconds: recordOf(SEAT_KEY_PATTERN, input),
  orders: arrayOf(order, RECORDING_LIMITS.ordersInATick),
});

/** Any tick may have to look at each of these. A recorder gives a seat eight columns, so it cannot write more. */
const MAX_SEATS_AND_ORDERS = TRACK_READ_LIMITS.columns / 8 + RECORDING_LIMITS.ordersInATick;

export function readInputLog(track: Track): (tick: number) => RunCommand[] {
  if (track.index.columns.filter(({ key }) => SEAT_KEY_PATTERN.test(key)).length > MAX_SEATS_AND_ORDERS)
    throw damagedReplayError("more seats than a raid can have had");
  const rowAt = readTrack(track, row);
  return (tick) => {
    const { inputs, seconds, orders } = rowAt(tick);
    return [...orders, ...Object.values(inputs), ...Object.values(seconds)];
  };
}

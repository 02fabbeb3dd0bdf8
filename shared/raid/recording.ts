import { seconds } from "../math/units.ts";
import type { InputCommand, PartyCommand, RaidCommand } from "./commands.ts";
import { createRaid, type RaidSetup, type RaidState } from "./state.ts";
import { stepRaid } from "./step.ts";

/** A round that is left open for longer stops being recorded, rather than fill the memory. */
export const LONGEST_RECORDING_TICKS = seconds(60 * 60);

const END_OF_TICK = -1;

/** A round as plain data. Inputs are nearly all of it, so each is packed into one number. */
export interface Recording {
  setup: RaidSetup;
  ticks: number;
  entries: (number | PartyCommand)[];
}

/** Each field of an input and how many values it can take, lowest digit first. The seat takes what is left. */
const INPUT_DIGITS = [
  ["heading", 256],
  ["throttle", 16],
  ["buttons", 4],
  ["clockLag", 8],
  ["renderLag", 16],
] as const;

const packInput = (input: InputCommand): number =>
  INPUT_DIGITS.reduceRight((packed, [field, base]) => packed * base + input[field], input.seat);

function unpackInput(packed: number): InputCommand {
  const input = { heading: 0, throttle: 0, buttons: 0, clockLag: 0, renderLag: 0 };
  let rest = packed;
  for (const [field, base] of INPUT_DIGITS) {
    input[field] = rest % base;
    rest = Math.floor(rest / base);
  }
  return { type: "input", seat: rest, ...input };
}

export const startRecording = (setup: RaidSetup): Recording => ({ setup, ticks: 0, entries: [] });

export function recordTick(recording: Recording, commands: readonly RaidCommand[]): void {
  if (recording.ticks >= LONGEST_RECORDING_TICKS) return;
  for (const command of commands)
    recording.entries.push(command.type === "input" ? packInput(command) : command);
  recording.entries.push(END_OF_TICK);
  recording.ticks++;
}

/** Plays a recording through the rules, and returns the raid as it then stands. */
export function replay({ setup, entries }: Recording): RaidState {
  const state = createRaid(setup);
  let commands: RaidCommand[] = [];
  for (const entry of entries) {
    if (entry !== END_OF_TICK) {
      commands.push(typeof entry === "number" ? unpackInput(entry) : entry);
      continue;
    }
    stepRaid(state, commands);
    commands = [];
  }
  return state;
}

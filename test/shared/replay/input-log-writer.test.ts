import fc from "fast-check";
import { expect, test } from "vitest";
import { TrackWriter } from "../../../shared/replay/file/track-writer.ts";
import { RECORDING_LIMITS } from "../../../shared/replay/limits.ts";
import { InputLogWriter } from "../../../shared/replay/raid/input-log-writer.ts";
import { toInputLogRow } from "../../../shared/replay/raid/input-log.ts";

const input = fc
  .array(fc.nat(3), { minLength: 6, maxLength: 6 })
  .map(([seat, heading, throttle, buttons, clockLag, renderLag]) => ({
    ...{ type: "input", seat, heading, throttle, buttons, clockLag, renderLag },
  }));
const command = fc.oneof({ arbitrary: input, weight: 200 }, fc.constant({ type: "start" }));

test("ticks that are written in batches give the track that they would one by one", () => {
  fc.assert(
    fc.property(fc.array(fc.array(command, { maxLength: 5 }), { maxLength: 150, size: "max" }), (ticks) => {
      const [batched, plain] = [new InputLogWriter(), new TrackWriter()];
      for (const commands of ticks) {
        batched.add(commands);
        plain.add(toInputLogRow(commands));
      }
      expect(batched.finish()).toEqual(plain.finish());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("it is full on the very tick that passes the limit", () => {
  const writer = new InputLogWriter();
  for (let tick = 0; tick < RECORDING_LIMITS.ticks; tick++) writer.add([]);
  expect(writer.isFull).toBe(false);
  writer.add([]);
  expect(writer.isFull).toBe(true);
});

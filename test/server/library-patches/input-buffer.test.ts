import { Protocol } from "@colyseus/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { InputBuffer, MAX_BUFFERED_INPUTS } from "../../../server/library-patches/input-buffer.ts";
import { packInputPair } from "../../../shared/protocol/input-pair.ts";
import { startTestServer } from "../../support/test-server.ts";

const byte = fc.oneof(fc.nat(255), fc.constant(0));
const intents = fc.array(fc.record({ heading: byte, throttle: byte, buttons: byte }), { maxLength: 20 });

test("it reads what the SDK writes as Colyseus would, stamps included, alone or in pairs", async () => {
  const server = await startTestServer();
  const player = await server.host();
  await server.advance(1000);
  player.freeze();
  await server.advance(200);
  const room = server.roomOf(player);
  const [client] = room.clients;
  const own = client.ref.inputs;
  // Colyseus's decoder has seen none of the earlier frames.
  client._reckonBaseline = own.stamp;
  Object.assign(client._input, { heading: own.heading, throttle: own.throttle, buttons: own.buttons });
  const decoded = [];
  client._inputBuffer = {
    push: (input, renderTime, reckonTime) => decoded.push({ ...input.toJSON(), renderTime, reckonTime }),
    clear() {},
  };
  const frames = [];
  vi.spyOn(player.room.connection, "send").mockImplementation((frame) => frames.push(Buffer.from(frame)));
  const input = player.room.input();

  fc.assert(
    fc.property(intents, (sent) => {
      for (const intent of sent) {
        Object.assign(input.data, intent);
        input.send();
      }
      for (const frame of frames) room._onMessage(client, frame);
      while (frames.length > 0) {
        const frame =
          frames.length % 3 === 2 ? packInputPair(frames.shift(), frames.shift()) : frames.shift();
        expect(own.read(Buffer.from(frame))).toBe(true);
      }
      const read = sent.map(() => own.next());
      expect(read).toMatchObject(sent);
      expect(read).toEqual(decoded.splice(0));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("what overflows or is cleared counts as acknowledged", () => {
  const inputs = new InputBuffer();
  for (let heading = 0; heading < MAX_BUFFERED_INPUTS + 3; heading++)
    inputs.read(Buffer.of(Protocol.ROOM_INPUT_RELIABLE, 0x80, heading));
  expect([inputs.size, inputs.ackSeq, inputs.next().heading]).toEqual([MAX_BUFFERED_INPUTS, 3, 3]);
  inputs.clear();
  expect([inputs.size, inputs.ackSeq]).toEqual([0, MAX_BUFFERED_INPUTS + 3]);
});

import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Sender, WebSocket, WebSocketServer } from "ws";
import { readShortFrames, sendInOneWrite } from "../../../server/library-patches/short-frames.ts";

async function connect() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  readShortFrames(socket);
  /** As one read. */
  async function deliver(bytes) {
    const total = socket._socket.bytesRead + bytes.length;
    client._socket.write(bytes);
    while (socket._socket.bytesRead < total) await setImmediate();
  }
  return { client, socket, deliver };
}

const frameOf = (bytes, options?) =>
  Buffer.concat(Sender.frame(Buffer.from(bytes), { fin: true, opcode: 2, mask: true, ...options }));

test("a short frame that comes alone does not go through ws, and a longer one does", async () => {
  const { client, socket } = await connect();
  const write = vi.spyOn(socket._receiver, "write");
  for (const [length, reads] of [
    [1, 0],
    [125, 0],
    [126, 1],
  ]) {
    const message = Buffer.alloc(length, "abcde");
    client.send(message);
    expect([(await once(socket, "message"))[0], write.mock.calls.length]).toEqual([message, reads]);
  }
});

test("however TCP cuts and joins the frames, the same messages come in the same order", async () => {
  const { socket, deliver } = await connect();
  const received = [];
  socket.on("message", (message) => received.push([...message]));
  const messages = fc.array(
    fc.tuple(fc.uint8Array({ maxLength: 140, size: "max" }), fc.boolean(), fc.nat(150)),
  );
  await fc.assert(
    fc.asyncProperty(messages, fc.boolean(), async (sent, isJoined) => {
      const reads = sent.flatMap(([bytes, isFragmented, cut]) => {
        const [start, end] = [bytes.subarray(0, 3), bytes.subarray(3)];
        if (isFragmented) return [frameOf(start, { fin: false }), frameOf(end, { opcode: 0 })];
        const frame = frameOf(bytes);
        return [frame.subarray(0, cut), frame.subarray(cut)];
      });
      for (const read of isJoined ? [Buffer.concat(reads)] : reads) await deliver(read);
      expect(received.splice(0)).toEqual(sent.map(([bytes]) => [...bytes]));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("the rest of a message is not taken for a frame, though it looks like one", async () => {
  const { socket, deliver } = await connect();
  const inner = frameOf([1, 2, 3]);
  const outer = frameOf(inner, { generateMask: (mask) => mask.fill(0) });
  const message = once(socket, "message");
  for (const read of [outer.subarray(0, 6), outer.subarray(6)]) await deliver(read);
  expect((await message)[0]).toEqual(inner);
});

test("a message keeps its bytes while others are read, and a socket that ends is closed", async () => {
  const [first, second] = [await connect(), await connect()];
  const received = [];
  for (const { socket } of [first, second]) socket.on("message", (message) => received.push(message));
  const sent = [5, 200, 200_000].flatMap((length) => [Buffer.alloc(length, 1), Buffer.alloc(length, 2)]);
  for (const [index, message] of sent.entries()) await (index % 2 ? second : first).deliver(frameOf(message));
  expect(received.map((message, index) => message.equals(sent[index]))).toEqual(sent.map(() => true));
  first.client._socket.end();
  expect((await once(first.socket, "close"))[0]).toBe(1006);
});

test("a frame of any length keeps its bytes and its place among ws's own, and none is sent after a close", async () => {
  const { client, socket } = await connect();
  const received = [];
  client.on("message", (message) => received.push(message.toString()));
  const sent = [0, 125, 126, 65_535, 65_536, 5].flatMap((length) => {
    const message = Buffer.alloc(length, "a");
    sendInOneWrite(socket, message);
    message.fill("b");
    socket.send("own");
    return ["a".repeat(length), "own"];
  });
  socket.close();
  sendInOneWrite(socket, Uint8Array.of(1));
  await once(client, "close");
  expect(received).toEqual(sent);
});

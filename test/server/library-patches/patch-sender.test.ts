import { Room } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { createPatchSender } from "../../../server/library-patches/patch-sender.ts";
import { startTestServer } from "../../support/test-server.ts";

test("each client gets the bytes that Colyseus would send it, with or without changes", async () => {
  const server = await startTestServer();
  const host = await server.host();
  await server.advance(500);
  await server.join(host.code);
  await server.advance(500);
  const room = server.roomOf(host);
  room.broadcastPatch();
  const writes = room.clients.map(({ ref }) => vi.spyOn(ref._socket, "write").mockReturnValue(true));
  const sentBy = (send, poll) => {
    room.state.poll = "";
    room.broadcastPatch();
    room.state.poll = poll;
    for (const write of writes) write.mockClear();
    send();
    return writes.map(({ mock }) => mock.calls.map(([frame]) => frame.toString("hex")));
  };
  for (const poll of ["", "short", "long".repeat(100)]) {
    const own = sentBy(createPatchSender(room), poll);
    expect(own).toEqual(sentBy(() => Room.prototype.broadcastPatch.call(room), poll));
    // They differ by the inputs that they acknowledge.
    expect(new Set(own.flat()).size).toBe(2);
  }
  for (const write of writes) write.mockRestore();
});

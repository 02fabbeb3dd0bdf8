import { readFileSync } from "node:fs";
import { Protocol } from "colyseus.js";
import { expect, test, vi } from "vitest";
import { resetClock } from "../../../client/library-patches/reset-clock.ts";
import { startTestServer } from "../../support/test-server.ts";

test("the SDK sends each input through `connection.send`, which `pairInputs` replaces", async () => {
  const server = await startTestServer();
  const player = await server.host();
  player.freeze();
  const send = vi.spyOn(player.room.connection, "send");
  player.room.input().send();
  expect(send.mock.calls.map(([frame]) => frame[0] & 0x1f)).toEqual([Protocol.ROOM_INPUT_RELIABLE]);
});

test("the SDK's clock can be reset to the time of the last patch", async () => {
  const server = await startTestServer();
  const { clock } = (await server.host()).room;
  await server.advance(1000);
  const ahead = clock.serverNow() + 60_000;
  clock.sample(ahead, -1);
  expect(clock.serverNow()).toBeLessThan(ahead - 1000);
  resetClock(clock);
  expect(clock.serverNow()).toBeCloseTo(ahead, -2);
});

test("the patched packages are pinned, so that an installed server cannot drift from its bundled client", () => {
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const patched = Object.entries({ ...dependencies, ...devDependencies }).filter(([name]) =>
    /^(@?colyseus|three$|ws$|ioredis$|libsql$)/.test(name),
  );
  expect(patched.length).toBeGreaterThan(5);
  expect(patched.filter(([, version]) => !/(^|@)\d+\.\d+\.\d+$/.test(version))).toEqual([]);
});

import { readFileSync } from "node:fs";
import { matchMaker } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION } from "../../../shared/protocol/limits.ts";
import { newGuest } from "../../support/guests.ts";
import { runNode } from "../../support/process.ts";
import { seatRequest, startTestServer } from "../../support/test-server.ts";

/** What the pages and the robot of release 0.1.0 send. */
const RELEASED = { protocol: 1 };

const postFromPage = (world, path, body) => world.post(`/api${path}`, body, { Origin: world.origin });

test("the documented robot, with the first release's protocol, hits the boss", async () => {
  const world = await startTestServer({ realTime: true });
  const [, robot] = /```js\n(.*?)```/s.exec(readFileSync("docs/reference/protocol.md", "utf8"));
  expect(robot).toContain(`protocol: ${RELEASED.protocol},`);
  const script = robot.replace("http://localhost:2567", world.origin);
  const { output } = runNode(["--input-type=module", "-e", script], { NO_COLOR: "1" });
  await vi.waitUntil(() => output.err || /^fighting [1-9]/m.test(output.out), 90_000);
  expect(output.err).toBe("");
});

test("an older page is told to reload wherever it asks for a place, and today's page is let in", async () => {
  const world = await startTestServer();
  const visit = seatRequest();
  const { code } = await postFromPage(world, "/raids", visit);
  const opening = ["/raids/quick", "/raids", "/raids/screen", "/duels", "/duels/queue", "/brawls", "/wilds"];
  const requests = [
    ...[...opening, `/rooms/${code}/join`, `/rooms/${code}/watch`].map((path) => [path, seatRequest()]),
    [`/rooms/${code}/join`, { ...visit, resume: true }],
    // Its room went with the older server.
    ["/rooms/ZZZZZ/join", seatRequest({ resume: true })],
  ];
  for (const [path, body] of requests)
    expect(await postFromPage(world, path, { ...body, ...RELEASED }), path).toMatchObject({
      status: 426,
      error: "outdated",
    });
  expect((await matchMaker.query()).map(({ name }) => name)).toEqual(["party", "raid"]);
});

test("an older page can still save and leave, but gets no records, whose rules it would not mark", async () => {
  const world = await startTestServer();
  const { token, name } = newGuest();
  const ask = (path, fields = { name }) =>
    world.settle(postFromPage(world, path, { ...RELEASED, token, ...fields }));
  expect((await ask("/profile/change", { name, changes: { name: "Zoé" } })).name).toBe("Zoé");
  expect((await ask("/profile/export")).profile.name).toBe("Zoé");
  expect((await ask("/cookie/keep", {})).status).toBe(200);
  expect((await ask("/rooms/ZZZZZ/leave", { name, visit: "v" })).status).toBe(200);
  expect((await ask("/profile/records")).error).toBe("outdated");
});

test.each([
  [OLDEST_PROTOCOL_VERSION - 1, 426],
  [RELEASED.protocol, 200],
  [PROTOCOL_VERSION, 200],
  [PROTOCOL_VERSION + 1, 426],
])("a program that speaks protocol %i is answered with %i", async (protocol, status) => {
  const world = await startTestServer();
  const { token, name } = newGuest();
  const records = await world.settle(world.post("/api/profile/records", { protocol, token, name }));
  const seat = await world.post("/api/raids", seatRequest({ protocol }));
  expect([records.status, seat.status]).toEqual([status, status]);
});

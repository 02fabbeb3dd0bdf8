import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { profileIdOf, runProfileCommand } from "../support/admin.ts";
import { createDatabase } from "../support/database.ts";
import { callProfileApi, newGuest } from "../support/guests.ts";
import { chargeYeti } from "../support/outage.ts";
import { runNode, weakYetiServer } from "../support/process.ts";
import { RaidClient } from "../support/raid-client.ts";
import { seatRequest } from "../support/test-server.ts";

const until = (condition) => vi.waitUntil(condition, 90_000);

test("at debug level, through play, faults and an outage, the log is JSON lines with no secret", async () => {
  const database = await createDatabase();
  const settings = { ...database.settings, LOG_LEVEL: "debug", PROCESS_NAME: "game-7" };
  const { child, output, ended } = runNode(weakYetiServer("serve-faulty.js"), settings);
  const [origin] = await until(() => /http:\/\/127.0.0.1:\d+/.exec(output.out));
  const logged = (words) => until(() => output.out.includes(words));
  const post = (path, body) =>
    fetch(`${origin}/api/${path}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  const [guest, heir] = [newGuest(), newGuest()];

  const player = new RaidClient(origin, { kind: "quick" }, guest);
  onTestFinished(() => player.unload());
  chargeYeti(player);
  await until(() => player.reward);
  await runProfileCommand(database, "rename", await profileIdOf(await database.open(), guest), "Calm");
  await logged("moderated");

  const jinx = await (await post("raids", JSON.stringify(seatRequest({ name: "Jinx" })))).json();
  const { processId, roomId, sessionId } = jinx.reservation;
  for (const room of [roomId, "GONE"]) {
    const socket = new WebSocket(`${origin}/${processId}/${room}?sessionId=${sessionId}`);
    socket.on("error", () => {});
    onTestFinished(() => socket.terminate());
  }
  await logged("no seat");
  await post("raids", JSON.stringify(seatRequest({ name: "Lost", token: heir.token })));
  await logged("timed out");
  await post("raids", `{"token":"${guest.token}"`);

  const { code } = await callProfileApi(origin, guest, "/transfer");
  database.breakDown();
  expect(await callProfileApi(origin, heir, "/claim", { code })).toMatchObject({ error: "storage-down" });
  database.recover();
  expect(await callProfileApi(origin, heir, "/claim", { code })).toMatchObject({ name: "Calm" });
  child.kill("SIGINT");
  const { out, err } = await ended;

  const lines = out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const line of lines)
    expect(line).toMatchObject({
      process: "game-7",
      level: expect.stringMatching(/^[a-z]+$/),
      time: expect.stringMatching(/Z$/),
    });
  expect(lines).toEqual(
    expect.arrayContaining(
      [
        { level: "info", msg: "downWorld is running", url: origin },
        { level: "info", msg: "match ended", type: "raid", outcome: "won" },
        { level: "info", msg: "a profile was moderated", action: "renamed" },
        { level: "error", msg: "fault in a room" },
        { level: "warn", msg: "the database failed" },
        { level: "info", msg: "stopped" },
      ].map((line) => expect.objectContaining(line)),
    ),
  );
  const url = database.config.databaseUrl && new URL(database.config.databaseUrl);
  const secrets = [
    guest.token,
    guest.id,
    heir.token,
    heir.id,
    code,
    sessionId,
    player.grant.reservation.sessionId,
  ];
  for (const secret of url ? [...secrets, url.password, url.host, url.pathname] : secrets)
    expect(out).not.toContain(secret);
  expect(err).toBe("");
});

import { expect, test } from "vitest";
import { localRooms } from "../../../../server/cluster/local-rooms.ts";
import { ARRIVAL_TIMEOUT_MS } from "../../../../server/rooms/common/ticket.ts";
import { createSqlite, dumpTables } from "../../../support/database.ts";
import { seatRequest, startTestServer } from "../../../support/test-server.ts";

test("a room that nobody joined closes, and leaves no result or replay", async () => {
  const database = createSqlite();
  const world = await startTestServer({ ...database.config, stepMs: 50 });
  const store = await database.open();
  const before = await dumpTables(store);
  for (const [path, fields] of [["raids"], ["raids/quick"], ["brawls"], ["duels", { opponent: "easy" }]])
    expect((await world.post(`/api/${path}`, seatRequest(fields))).status).toBe(200);
  expect(localRooms().map(({ roomName }) => roomName)).toEqual(["party", "raid", "raid", "brawl", "duel"]);
  await world.until(() => localRooms().length === 0, 2 * ARRIVAL_TIMEOUT_MS);
  await world.stop();
  expect(await dumpTables(store)).toBe(before);
});

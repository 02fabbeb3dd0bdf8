import { expect, test } from "vitest";
import { localRooms } from "../../server/cluster/local-rooms.ts";
import { ARRIVAL_MS } from "../../server/rooms/seats.ts";
import { seatRequest, startWorld } from "../support/world.ts";
import { createSqlite, dump } from "../support/database.ts";

test("a room that nobody joined closes, and leaves no result or replay", async () => {
  const database = createSqlite();
  const world = await startWorld({ ...database.config, stepMs: 50 });
  const store = await database.open();
  const before = await dump(store);
  for (const [path, fields] of [["raids"], ["raids/quick"], ["brawls"], ["duels", { opponent: "easy" }]])
    expect((await world.post(`/api/${path}`, seatRequest(fields))).status).toBe(200);
  expect(localRooms()).toHaveLength(4);
  await world.until(() => localRooms().length === 0, 2 * ARRIVAL_MS);
  await world.stop();
  expect(await dump(store)).toBe(before);
});

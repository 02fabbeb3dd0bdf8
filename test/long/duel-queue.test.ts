import { matchMaker } from "@colyseus/core";
import { expect, test } from "vitest";
import { createDatabase } from "../support/database.ts";
import { DuelClient } from "../support/duel-client.ts";
import { startTestServer } from "../support/test-server.ts";

const opponentOf = ({ duel, view }) => duel.players[1 - view.side].name;

test("200 players queue at once: each gets one match, never against themselves, and each match is recorded once", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const rows = (table) => store.read((db) => db.selectFrom(table).selectAll().execute());
  const world = await startTestServer({ ...database.config, stepMs: 10, playersPerAddress: 200 });
  const players = Array.from({ length: 200 }, (_, index) =>
    world.arrive({ kind: "queue" }, { name: `Player ${index}`, autoplay: true }, DuelClient),
  );
  await world.until(() => players.every(({ duel, reward }) => duel?.stage === "over" && reward), 120_000);

  expect(players.filter(({ duels, refusals }) => duels.size !== 1 || refusals.length > 0)).toEqual([]);
  players.forEach((player, index) => {
    const opponent = players[Number(opponentOf(player).split(" ")[1])];
    expect([opponent === player, opponent.code, opponentOf(opponent)]).toEqual([
      false,
      player.code,
      `Player ${index}`,
    ]);
  });
  expect(await matchMaker.query({ name: "duel" })).toHaveLength(100);
  expect(await rows("matches")).toHaveLength(100);
  const records = await rows("duels");
  expect([records.length, new Set(records.map(({ profileId }) => profileId)).size]).toEqual([200, 200]);
  expect(records.filter(({ rated, profileId, opponentId }) => !rated || profileId === opponentId)).toEqual(
    [],
  );
});

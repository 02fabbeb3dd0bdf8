import { createDatabase } from "./database.ts";
import { callProfileApi } from "./guests.ts";
import { startTestServer } from "./test-server.ts";

/** A test server on a real database, with a second connection to it for the test's own use. */
export async function startServerWithDatabase(options = {}) {
  const database = await createDatabase();
  const store = await database.open();
  const world = await startTestServer({ ...database.config, realTime: true, ...options });

  /** Wakes the Yeti, and has each of `players` strike it once. */
  async function fight(...players) {
    players[0].send("start");
    await world.until(() => world.raidOf(players[0]).stage === "fighting");
    for (const player of players) world.heroOf(player).damage = 1;
  }

  async function slay(player) {
    const raid = world.raidOf(player);
    raid.boss.fighter.die();
    await world.until(() => raid.stage === "won");
  }

  return {
    ...{ ...world, database, store, fight, slay },
    ask: (guest, route?, fields?) => callProfileApi(world.origin, guest, route, fields),
    board: async (partySize = 1, difficulty = "normal", boss?) => {
      const response = await fetch(
        `${world.origin}/api/leaderboard/raid?difficulty=${difficulty}&partySize=${partySize}${boss ? `&boss=${boss}` : ""}`,
      );
      const { records, error } = await response.json();
      return records ?? error;
    },
  };
}

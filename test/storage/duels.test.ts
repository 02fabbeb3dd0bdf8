import { expect, test } from "vitest";
import { TEAM_PRESETS } from "../../shared/duel/presets.ts";
import { WIN_GOLD } from "../../shared/duel/rewards.ts";
import { scaleByWeatherTurnout } from "../../shared/weather/effects.ts";
import { backdateDuelStart, duelHelpers } from "../support/duel-client.ts";
import { newGuest, saveDuelResult } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

async function startDuels() {
  const world = await startServerWithDatabase();
  async function rewardsOf(...players) {
    await world.until(() => players.every(({ reward }) => reward));
    return players.map(({ reward }) => reward);
  }
  const historyOf = async (player) => (await world.ask(player, "/duels")).duels;
  return { world, ...duelHelpers(world), rewardsOf, historyOf };
}

test("a ranked forfeit is saved through an outage, and its rematch is friendly, under the new ratings", async () => {
  const { world, ranked, asked, playOut, rewardsOf, historyOf } = await startDuels();
  const players = await ranked();
  const [winner, loser] = players;
  world.database.breakDown();
  loser.send("forfeit");
  await world.until(() => winner.duel.stage === "over");
  expect(winner.reward).toBeUndefined();
  world.database.recover();
  expect(await rewardsOf(...players)).toMatchObject([
    { gold: 0, xp: 0, ratingBefore: 1000, ratingAfter: 1000 },
    { gold: 0, xp: 0, ratingBefore: 1000, ratingAfter: 959 },
  ]);

  for (const player of players) player.send("ready", { ready: true });
  await asked(...players);
  expect(players.map(({ duel, view }) => duel.players[view.side].rating)).toEqual([1000, 959]);
  expect(winner.reward).toBeUndefined();
  backdateDuelStart(world.roomOf(winner));
  await playOut(...players);
  const purse = scaleByWeatherTurnout(WIN_GOLD.player, players[0].view.battle.sky.weather);
  const paid = players.map(({ duel, view }) => (duel.ending.winner === view.side ? purse : 0));
  expect(paid).toContain(purse);
  expect(await rewardsOf(...players)).toMatchObject(paid.map((gold) => ({ gold, ratingAfter: 0 })));
  expect(await historyOf(loser)).toMatchObject([
    { rated: false, reason: "knockout" },
    { rated: true, reason: "forfeit", outcome: "lost", opponent: { name: "Ayla" } },
  ]);
});

test("deleting a profile mid-duel gives the opponent their win, against the rating that it had", async () => {
  const { world, ranked, duelOf, rewardsOf, historyOf } = await startDuels();
  const favourite = newGuest("Brand");
  await saveDuelResult(world.store, [favourite, newGuest()]);
  const [winner, quitter] = await ranked({}, favourite);
  backdateDuelStart(world.roomOf(winner));
  await world.until(() => {
    if (duelOf(winner).currentRound.battle.turn > 6) return true;
    for (const player of [winner, quitter]) player.play();
  });
  await world.ask(quitter, "/delete");
  expect((await rewardsOf(winner))[0].ratingAfter).toBeGreaterThan(1041);
  expect(await historyOf(winner)).toMatchObject([{ outcome: "won", opponent: { name: null } }]);
});

test("moving a profile mid-duel takes the loss along", async () => {
  const { world, ranked, pastLeads, rewardsOf } = await startDuels();
  const [winner, mover] = await pastLeads(await ranked());
  const phone = newGuest();
  await world.ask(phone, "/claim", { code: (await world.ask(mover, "/transfer")).code });
  await rewardsOf(winner);
  expect(await world.ask(phone)).toMatchObject({ rating: 959, ratedGames: 1 });
});

test("a team that is changed at the table is the one that fights", async () => {
  const { world, table, asked, rewardsOf, historyOf } = await startDuels();
  const players = await table("friend", "doubles");
  await world.ask(players[0], "/change", { changes: { team: TEAM_PRESETS.savage, heroClass: "thief" } });
  for (const player of players) player.send("ready", { ready: true });
  await asked(...players);
  players[0].send("forfeit");
  await rewardsOf(...players);
  expect(await historyOf(players[1])).toMatchObject([
    { format: "doubles", rated: false, opponent: { species: ["thief", "berserker", "werewolf", "yeti"] } },
  ]);
});

test("a bot pays by its level, and moves no rating", async () => {
  const { enter, playOut, rewardsOf, historyOf } = await startDuels();
  const player = await enter({ kind: "duel", opponent: "easy", format: "singles" });
  await playOut(player);
  const gold = scaleByWeatherTurnout(WIN_GOLD.easy, player.view.battle.sky.weather);
  expect(await rewardsOf(player)).toMatchObject([{ gold, xp: 2, ratingAfter: 0 }]);
  expect(await historyOf(player)).toMatchObject([{ outcome: "won", opponent: { name: null, bot: "easy" } }]);
});

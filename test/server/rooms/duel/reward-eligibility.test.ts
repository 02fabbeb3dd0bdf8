import { expect, test } from "vitest";
import { chooseForEachSlot } from "../../../../shared/battle/choices.ts";
import { battleFromView } from "../../../../shared/battle/view.ts";
import { BESTIARY } from "../../../../shared/content/bestiary/index.ts";
import { DUEL_TIMING } from "../../../../shared/duel/formats.ts";
import { REAL_FIGHT_MINIMUMS, WIN_GOLD } from "../../../../shared/duel/rewards.ts";
import { Random } from "../../../../shared/math/random.ts";
import { scaleByWeatherTurnout } from "../../../../shared/weather/effects.ts";
import { duelHelpers } from "../../../support/duel-client.ts";
import { startTestServer } from "../../../support/test-server.ts";

const LONG_ENOUGH_MS = 1000 * REAL_FIGHT_MINIMUMS.seconds;
const NOTHING = { gold: 0, xp: 0, unpaid: "no-fight", ratingAfter: 1000, ratingLimit: "no-fight" };

const fights = (player) => player.play();
const isHarmless = ({ type, move }) => type !== "move" || !BESTIARY.moves[move].power;
function throws(player) {
  if (!player.isAsked || player.thrown === player.duel.step) return;
  player.thrown = player.duel.step;
  const battle = battleFromView(player.view.battle, new Random(0), BESTIARY);
  const choices = chooseForEachSlot(
    battle,
    player.view.side,
    (options) => options.find(isHarmless) ?? options[0],
  );
  player.send("choose", { step: player.thrown, choices });
}

async function startRanked() {
  const world = await startTestServer({ stepMs: 50 });
  const duels = duelHelpers(world);
  const players = await duels.pastLeads(await duels.ranked());
  const duel = duels.duelOf(players[0]);
  const { battle } = duel.currentRound;
  return {
    ...{ world, players, duel, battle },
    hasFallen: () => battle.log.some(({ type }) => type === "faint"),
    /** Each player answers in their own way, until the duel ends or `isEnough`. */
    play: (ways, isEnough = () => false) =>
      world.until(() => {
        if (duel.ending || isEnough()) return true;
        for (const [index, way] of ways.entries()) way(players[index]);
      }, 300_000),
    async winnersReward() {
      await world.until(() => duel.ending, 300_000);
      const winner = players.find(({ view }) => view.side === duel.ending.winner);
      await world.until(() => winner.reward);
      return winner.reward;
    },
  };
}

test("a forfeit after one turn gives nothing, however long it took, and the quitter loses rating", async () => {
  const { world, players, battle, play, winnersReward } = await startRanked();
  await world.advance(LONG_ENOUGH_MS);
  await play([fights, fights], () => battle.turn > 1);
  players[1].send("forfeit");
  expect(await winnersReward()).toMatchObject(NOTHING);
  await world.until(() => players[1].reward);
  expect(players[1].reward).toMatchObject({ ratingAfter: 959, unpaid: "" });
});

test("a knockout at full speed gives nothing", async () => {
  const { duel, play, winnersReward } = await startRanked();
  expect(await play([fights, fights])).toBeLessThan(LONG_ENOUGH_MS);
  expect([duel.ending.reason, await winnersReward()]).toMatchObject(["knockout", NOTHING]);
});

test("nor does a slow one, of a player who never strikes back", async () => {
  const { world, duel, play, winnersReward } = await startRanked();
  await world.advance(LONG_ENOUGH_MS);
  await play([fights, throws]);
  expect([duel.ending.reason, await winnersReward()]).toMatchObject(["knockout", NOTHING]);
});

test("the attacks that are chosen for an idle player make no fight", async () => {
  const { duel, battle, play, hasFallen, winnersReward } = await startRanked();
  await play([fights, fights], () => battle.turn > 2);
  await play([fights]);
  expect([duel.ending.reason, hasFallen(), await winnersReward()]).toMatchObject(["missed", true, NOTHING]);
});

test.each([
  ["forfeits", "forfeit", (player) => player.send("forfeit")],
  ["leaves", "forfeit", (player) => player.link.leave()],
  ["vanishes", "away", (player) => player.unload()],
])("a winner whose opponent %s late is paid in full", async (_, reason, quit) => {
  const { world, players, duel, battle, play, winnersReward } = await startRanked();
  await world.advance(LONG_ENOUGH_MS);
  await play([fights, fights], () => battle.turn > 6);
  quit(players[1]);
  await world.until(() => duel.ending, 2 * DUEL_TIMING.awayMs);
  const gold = scaleByWeatherTurnout(WIN_GOLD.player, battle.sky.weather);
  expect([duel.ending.reason, await winnersReward()]).toMatchObject([
    reason,
    { gold, xp: 2, unpaid: "", ratingAfter: 1041, ratingLimit: "" },
  ]);
});

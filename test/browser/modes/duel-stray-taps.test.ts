import { expect, test } from "vitest";
import { EMOTES } from "../../../shared/protocol/signals.ts";
import { DuelClient } from "../../support/duel-client.ts";
import {
  countOf,
  duelChoice,
  duelOf,
  expectText,
  openSlowPhone,
  reachFirstTurn,
  unreadableTexts,
  waitForPressable,
} from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { joinHeadless } from "../support/headless-players.ts";

const startGame = useGame();
const SEEDED = { duel: { seed: 3 } };
const PHONE = { width: 667, height: 375, locale: "en-GB" };

const back = ({ page }) => page.evaluate(() => history.back());
const doubleTap = async (phone, target) => phone.burst(await phone.centreOf(target), 2, 150);
const promptOf = ({ page }) => expect.poll(() => page.locator("#battle-prompt b").textContent());

test("in doubles against a bot there is no clock, a double tap makes one choice, and Back takes one back", async () => {
  const game = await startGame(SEEDED);
  const phone = await openSlowPhone(game, PHONE);
  const move = (name) => phone.page.getByRole("button", { name: new RegExp(`^${name}`) });
  await phone.open("/duel");
  await phone.tap("tab-doubles");
  await phone.tap("play-duel-bot");
  await doubleTap(phone, duelChoice(phone));
  await promptOf(phone).toBe("Who goes in first? (2 of 2)");
  const duel = duelOf(phone);
  expect([duel.step, await countOf(phone, "countdown")]).toEqual([1, 0]);
  await reachFirstTurn(phone);

  await doubleTap(phone, move("War Cry"));
  await promptOf(phone).toBe("What will Dragon do?");
  await phone.tap(move("Sky Dive"));
  await promptOf(phone).toBe("Sky Dive: on whom?");
  await phone.tap("open-log");
  await back(phone);
  await phone.seesNo("battle-log");
  await promptOf(phone).toBe("Sky Dive: on whom?");
  for (const name of ["Dragon", "Warrior"]) {
    await back(phone);
    await promptOf(phone).toBe(`What will ${name} do?`);
  }
  await back(phone);
  await phone.sees(phone.page.getByText("Forfeit this duel?"));
  expect([duel.stage, duel.currentRound.battle.turn]).toEqual(["battle", 1]);

  await phone.tap("confirm");
  await doubleTap(phone, "rematch");
  await promptOf(phone).toBe("Who goes in first? (1 of 2)");
});

test("in a ranked duel, skips only skip, the log outlives a reload, and nothing tells the end early", async () => {
  const game = await startGame(SEEDED);
  const phone = await openSlowPhone(game, PHONE);
  const foe = await joinHeadless(game, DuelClient, { kind: "queue" }, "Brand");
  foe.autoplay = true;
  await phone.open("/duel");
  await phone.tap("play-ranked");
  await reachFirstTurn(phone);
  const duel = duelOf(phone);
  const { battle } = duel.currentRound;
  const side = duel.players.findIndex(({ name }) => name !== "Brand");

  const onAMove = await phone.centreOf(duelChoice(phone, 1));
  duel.deadline = 0;
  await phone.sees("skip");
  await phone.burst(onAMove, 6, 400);
  await phone.sees("switch");
  expect([battle.turn, battle.teams[side].choices]).toEqual([2, undefined]);

  await phone.page.reload();
  await phone.tap("open-log");
  await expectText(phone, "battle-log").toContain("Turn 1Your time ran out");
  await back(phone);
  await phone.seesNo("battle-log");
  for (const opener of ["plate-far", "menu"]) {
    await phone.tap(opener);
    await waitForPressable(phone, ["dialog-countdown"]);
    await back(phone);
    await phone.seesNo("dialog-countdown");
  }

  // The frames' clock stops, so the last turn plays only as far as it is skipped.
  await phone.page.evaluate(() => {
    const [request, now] = [requestAnimationFrame, performance.now()];
    window.requestAnimationFrame = (draw) => request(() => draw(now));
  });
  battle.teams[side].party.forEach(({ combatant }, member) =>
    member === battle.teams[side].slots[0] ? combatant.setHealth(1) : combatant.die(),
  );
  battle.teams[side].party[0].statuses = [{ name: "poison", turns: 5 }];
  duel.deadline = 0;
  await expect.poll(() => foe.reward).toBeDefined();
  foe.send("ready", { ready: true });
  foe.send("signal", { signal: EMOTES[0] });
  await phone.sees("emote");
  await expectText(phone, "plate-near").toContain("Rating 1000");
  await expectText(phone, "countdown").toBe("30");
  expect(await countOf(phone, "duel-result")).toBe(0);

  const newSearch = { x: 360, y: 340 };
  await phone.burst(newSearch, 7, 400);
  await expectText(phone, "duel-result").toContain("Defeat");
  const under = await phone.page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).dataset.testid,
    newSearch,
  );
  expect([under, duel.round]).toEqual(["new-search", 1]);
  await expectText(phone, "plate-near").toMatch(/Rating 9\d\d/);

  await doubleTap(phone, "rematch");
  await promptOf(phone).toBe("Who goes in first?");
  expect([duel.round, await countOf(phone, "duel-choice")]).toEqual([2, 3]);
  foe.send("forfeit");
  await doubleTap(phone, "rematch");
  await expectText(phone, "rematch").toBe("Cancel the rematch");
  expect(duel.players[side].ready).toBe(true);
});

test("a table waits for a team that is not saved, its player can rejoin it from the lists, and triples fit a phone", async () => {
  const game = await startGame(SEEDED);
  game.allowFailedRequests();
  const phone = await openSlowPhone(game, { ...PHONE, locale: "fr-FR" });
  const foe = await joinHeadless(
    game,
    DuelClient,
    { kind: "duel", opponent: "anyone", format: "triples" },
    "Brand",
  );
  foe.autoplay = true;
  foe.send("ready", { ready: true });
  await phone.open(`/r/${foe.code}`);
  await phone.page.route("**/api/profile/change", (route) => route.abort());
  await phone.tap("edit-team");
  await phone.tap("preset-swift");
  await back(phone);
  await phone.seesNo("close-team");
  await phone.sees("team-unsaved");
  expect(await phone.page.getByTestId("ready").isDisabled()).toBe(true);
  await phone.page.unrouteAll();
  await phone.seesNo("team-unsaved");
  await doubleTap(phone, "ready");
  await phone.sees("line-up");
  expect(duelOf(phone).currentRound.opening.parties[1][1].species).toBe("assassin");
  expect(await unreadableTexts(phone)).toEqual([]);
  await reachFirstTurn(phone);
  expect(await unreadableTexts(phone)).toEqual([]);

  await phone.page.evaluate(() => (localStorage["downworld.duelFormat"] = '"triples"'));
  for (const list of ["/duel", "/watch"]) {
    await phone.open(list);
    await phone.sees(phone.page.getByText("Brand"));
    expect(await unreadableTexts(phone)).toEqual([]);
    await phone.tap("rejoin");
    await phone.sees("switch");
  }
  await phone.open(`/watch/${foe.code}`);
  await phone.sees("team-0");
  expect(await unreadableTexts(phone)).toEqual([]);
});

import { matchMaker } from "@colyseus/core";
import { Client } from "colyseus.js";
import { expect, onTestFinished, test } from "vitest";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { DEFAULT_TEAM, TEAM_PRESETS } from "../../../shared/duel/presets.ts";
import { createFolderWith } from "../../support/content.ts";
import { createDatabase } from "../../support/database.ts";
import { DuelClient } from "../../support/duel-client.ts";
import { callProfileApi } from "../../support/guests.ts";
import { clumsyPlayer } from "../support/clumsy-player.ts";
import { countOf, duelChoice, duelOf, expectText } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { roomAt } from "../support/headless-players.ts";

const startGame = useGame();

const originOf = (game) => `http://127.0.0.1:${game.server.config.port}`;

function friend(game, destination) {
  const player = new DuelClient(originOf(game), destination, { name: "Isaure" });
  onTestFinished(() => player.unload());
  return player;
}

test("in a raid", async () => {
  const game = await startGame();
  const player = await clumsyPlayer(game);
  const { page, press, stumble } = player;
  await player.open();
  await page.getByLabel("Your name").fill("Margaux");
  await press(player.button("Play with friends"), "raids", "profile/change");
  const { code, room, hero } = await game.raidOf(player);
  await stumble("raid-hud");

  const body = JSON.stringify({ protocol: 1, token: "t".repeat(32), visit: "1", name: "Isaure" });
  const headers = { "Content-Type": "application/json" };
  const grant = await (
    await fetch(`${originOf(game)}/api/rooms/${code}/join`, { method: "POST", headers, body })
  ).json();
  const socket = await new Client(originOf(game)).consumeSeatReservation(grant.reservation);
  await press(player.button("Party"));
  for (const button of ["tab-people", "manage", "remove"]) await press(button);
  await player.back();
  await player.back();
  await player.seesNo(page.getByRole("dialog"));
  await socket.leave();

  await press(player.button("Wake the Yeti"), "start");
  await stumble("raid-hud");
  await stumble("raid-hud");
  expect([room.raid.stage, hero().fighter.getName()]).toEqual(["fighting", "Margaux"]);

  // The Yeti falls under a thumb that goes on striking.
  const attack = await player.centreOf("attack");
  await player.keepTapping(300, async (count) => {
    if (count === 2) {
      hero().damage = 1;
      room.raid.boss.fighter.die();
    }
    return (await countOf(player, "chest")) === 0 && attack;
  });
  await press("chest");
  await press("again", "again");
  await expect.poll(() => room.raid.stage).toBe("sleeping");
  await player.back();
  await press("confirm", "leave");
  await player.sees("play-raid");
});

test("in the team builder, and a duel of doubles", async () => {
  const game = await startGame({ duel: { seed: 3 }, ...(await createDatabase()).config });
  const player = await clumsyPlayer(game);
  const { page, press, stumble } = player;
  const rival = friend(game, { kind: "duel", opponent: "friend", format: "doubles" });
  await expect.poll(() => rival.status).toBe("playing");
  await player.open(`/r/${rival.code}`);

  await press("edit-team");
  await press("tab-nature");
  const nature = Object.keys(BESTIARY.natures).find((id) => id !== DEFAULT_TEAM.creatures[0].nature);
  await press(`pick-${nature}`, "profile/change");
  await press("preset-swift", "profile/change");
  const token = await page.evaluate(() => JSON.parse(localStorage["downworld.token"]));
  await player.back();
  await player.seesNo("team-unsaved");
  expect((await callProfileApi(originOf(game), { token })).team).toEqual(TEAM_PRESETS.swift);
  await page.reload();
  await press("edit-team");
  await press("undo-preset", "profile/change");
  await press("close-team");
  await stumble("duel-table");
  rival.send("ready", { ready: true });
  await press("ready", "ready");
  const duel = duelOf(player);
  const [{ species }] = DEFAULT_TEAM.creatures;
  expect(duel.players[1].team.creatures[0]).toMatchObject({ species, nature });

  /** Says which it aimed at. */
  async function pick(...names) {
    await player.sees(duelChoice(player));
    const card = duelChoice(player, player.random.between(0, (await countOf(player, "duel-choice")) - 1));
    const name = await card.locator(".name").textContent();
    await press(card, ...names);
    return name;
  }
  await stumble("duel-hud");
  const leads = [await pick(), await pick("choose")];
  await expectText(player, "pending").toMatch(new RegExp(leads.join(".*")));
  await stumble("pending");
  rival.play();
  await player.skipUntil("duel-choice");
  expect([await countOf(player, "choice-back"), duel.currentRound.battle.turn]).toEqual([0, 1]);

  // The last turn, played for both by the clock: the skips go on over the result's buttons.
  for (const { party, slots } of duel.currentRound.battle.teams)
    party.forEach(({ combatant }, member) => combatant.setHealth(slots.includes(member) ? 1 : 0));
  for (const { combatant } of duel.currentRound.battle.teams[1].party)
    if (combatant.health > 0) combatant.setHealth(combatant.maxHealth);
  rival.autoplay = true;
  rival.play();
  await expect.poll(() => ((duel.deadline &&= 1), duel.stage)).toBe("over");
  await player.skipUntil("new-search");
  await press("rematch", "ready");
  expect(duel.players[1].ready).toBe(true);
  await press("rematch", "ready");
  rival.autoplay = false;
  rival.send("ready", { ready: true });
  await expectText(player, "rematch").toBe("Accept the rematch");
  await press("rematch", "ready");
  await player.sees(duelChoice(player));
  expect(await countOf(player, "choice-back")).toBe(0);
});

test("in the Wilds", async () => {
  const toad = { basedOn: "mudcroak", names: "Paper Toad", stats: { health: 5, strength: 5, speed: 1 } };
  const content = {
    species: { toad },
    encounters: { toad: { wild: [{ species: "toad" }] } },
    targets: { toad: { at: { x: 3, y: 49 }, encounter: "toad" } },
  };
  const game = await startGame({
    contentDir: createFolderWith({ "toad.json": content }),
    wilds: { seed: 1 },
    ...(await createDatabase()).config,
  });
  const player = await clumsyPlayer(game);
  const { page, press, stumble } = player;
  await player.open();
  await press("more-games");
  await press("open-wilds");
  await player.sees("throw");
  await stumble("throw");
  const [{ roomId }] = await matchMaker.query({ name: "wilds" });
  const { wilds } = roomAt(roomId).game;
  await player.steer(0, 1);
  await player.sees(page.locator(".target-labels .marked", { hasText: "Paper Toad" }));
  await player.liftStick();

  await press("throw");
  await player.back();
  await player.seesNo("lead-picker");
  await press("throw");
  await press("lead-hero", "throw");
  await player.sees("wilds-battle");
  await stumble("wilds-battle");
  await stumble("wilds-battle");
  // One tap, since the turn is too short to wait for more.
  await player.tap(page.getByTestId("wilds-choice").first());
  await player.skipUntil("go-on", "answer");
  await press("go-on", "proceed");
  await player.sees("throw");
  expect([wilds.progress.battle, await countOf(player, "lead-picker")]).toEqual([undefined, 0]);

  // The button that takes the valley back from another tab gives way to one that leaves it.
  const otherTab = await game.phone({ context: player.context });
  await otherTab.open("/wilds");
  await otherTab.sees("throw");
  await page.bringToFront();
  await press(page.getByRole("button", { name: "Play here" }));
  await player.sees("throw");
  expect(page.url()).toBe(`${player.origin}/wilds`);
});

test("in the brawl", async () => {
  const game = await startGame({ brawl: { seed: 1 } });
  const player = await clumsyPlayer(game);
  const { page, press, stumble } = player;
  const roster = page.getByTestId("roster");
  const typed = "Sorcerer 9 10 Merlin\nWarrior 9 7 Jeanne";
  await player.open("/brawl");
  await roster.fill(typed);
  for (const example of [0, 1]) {
    await press("examples");
    await press(page.locator("[data-testid^=example-]").nth(example));
  }
  await page.reload();
  await press("examples");
  await player.centreOf("own-roster");
  await page.getByTestId("own-roster").scrollIntoViewIfNeeded();
  await press("own-roster");
  expect(await roster.inputValue()).toBe(typed);

  await press("to-arena", "brawls", "roster");
  await player.sees("start");
  const room = roomAt(page.url().split("/").at(-1));
  await stumble("start");
  await press("menu");
  await press("edit", "play");
  await roster.fill(`${typed}\nThief 9 5 b Dawks`);
  await player.back();
  await stumble("start");
  await press("start", "play");
  await press("skip", "skip");
  await player.sees("restart");
  expect(room.brawl.winner).toBeDefined();
  await press("menu");
  await press("edit", "play");
  expect(await roster.inputValue()).toContain("Dawks");
});

import { expect, test } from "vitest";
import { distance } from "../../../shared/math/geometry.ts";
import { RaidClient } from "../../support/raid-client.ts";
import { useGame } from "../support/game.ts";
import { joinHeadless } from "../support/headless-players.ts";

const startGame = useGame();

/** Runs in the page: notes every vibration. */
function recordVibrations() {
  window.vibrations = new Set();
  navigator.vibrate = (ms) => Boolean(window.vibrations.add(ms));
}

test("two friends join, by one tap and by link, win together and open the chest", async () => {
  const game = await startGame({ draws: true, tuning: { bossHealth: 8, bossStrength: 1 } });
  const [ayla, bren] = [await game.phone({ name: "Ayla" }), await game.phone({ name: "Bren" })];
  await ayla.open();
  expect(await ayla.page.evaluate(() => [isSecureContext, "randomUUID" in crypto])).toEqual([false, false]);
  await ayla.tap("play-raid");
  const { code, room, hero } = await game.raidOf(ayla);

  await ayla.tap("invite");
  const link = await ayla.page.getByLabel("Lien pour jouer").inputValue();
  expect(link).toBe(`${ayla.origin}/r/${code}?lang=fr`);
  await ayla.glimpses("Lien copié", () => ayla.tap(ayla.button("Copier").first()));
  await ayla.tap(ayla.button("Fermer"));
  await bren.page.goto(link);
  await bren.sees("raid-hud");
  await ayla.sees(ayla.page.locator(".name-tag", { hasText: "Bren" }));
  await bren.sees(bren.page.locator(".name-tag", { hasText: "Ayla" }));

  // One thumb steers at the Yeti while the other holds the sword.
  const phones = [ayla, bren];
  const swungOnTheMove = [false, false];
  const step = room.loop.step.bind(room.loop);
  room.loop.step = (dueAt) => {
    const before = phones.map((_, seat) => ({ ...hero(seat) }));
    const isPatchDue = step(dueAt);
    for (const [seat, was] of before.entries())
      swungOnTheMove[seat] ||= was.combo > 0 && distance(was, hero(seat)) > 0;
    return isPatchDue;
  };
  for (const phone of phones) await phone.hold("attack");
  await expect
    .poll(
      async () => {
        for (const [seat, phone] of phones.entries()) {
          const { x, y } = hero(seat);
          await phone.steer(room.raid.boss.x - x, room.raid.boss.y - y);
        }
        return room.raid.stage;
      },
      { timeout: 180_000 },
    )
    .toBe("won");
  expect(swungOnTheMove).toEqual([true, true]);
  expect([hero(0).damage > 0, hero(1).damage > 0]).toEqual([true, true]);

  for (const phone of phones) {
    await phone.liftStick();
    await phone.liftButton();
    await phone.tap(phone.page.getByText("Coffre de Butin"));
    await phone.sees(phone.page.getByTestId("victory").getByText("Quête Terminée !"));
    await phone.sees(phone.page.getByText(`+${hero().gold} pièces d’or`));
  }
  await ayla.sees(ayla.page.getByRole("row", { name: /Bren/ }));

  for (const phone of phones) await phone.tap("again");
  for (const phone of phones) await phone.sees(phone.page.getByText("Dort", { exact: true }));
  expect([await bren.code(), room.raid.setup.round]).toEqual([code, 1]);
});

test("a hero who stands in the red reads “Vous êtes Mort”, and felt each blow", async () => {
  const game = await startGame({ draws: true, tuning: { bossHealth: 100, bossStrength: 250 } });
  const phone = await game.phone();
  await phone.page.addInitScript(recordVibrations);
  await phone.open();
  await phone.tap("play-raid");
  const { room, hero } = await game.raidOf(phone);
  await phone.tap(phone.button("Renvoyer les bots"));
  await expect.poll(() => room.raid.heroes.length).toBe(1);
  await phone.steer(0, -1);
  await phone.hold("attack");
  await phone.sees(phone.page.getByTestId("defeat").getByText("Vous êtes Mort"));
  await phone.liftStick();
  await phone.liftButton();
  await phone.sees("again");
  expect([room.raid.stage, hero().fighter.getHealth()]).toEqual(["lost", 0]);
  expect(await phone.page.evaluate(() => [...window.vibrations].sort())).toEqual([10, 50]);
});

test("in English, a host sets up a raid, hides its code, and is watched through the watch-only link", async () => {
  const game = await startGame();
  const name = "<b>Zoë</b> 🧊";
  const { host, code, room, hero } = await game.hosting({ locale: "en-GB", name });
  await host.tap(host.button("Party"));
  for (const label of ["Nightmare", "Add a bot", "Options", "Hide the code"])
    await host.tap(host.button(label));
  await expect.poll(() => room.raid.heroes.length).toBe(2);
  await host.seesNo("room-code");
  await host.tap(host.button("Close"));
  await host.tap("invite");
  const link = await host.page.getByLabel("Link to watch only").inputValue();
  expect((await host.page.content()) + host.page.url() + link).not.toContain(code);

  const spectator = await game.phone({ locale: "en-US" });
  await spectator.page.goto(link);
  await spectator.sees("spectating");
  await spectator.sees(spectator.page.locator(".hero-bars").getByText(name));
  await spectator.sees(spectator.page.getByText("Nightmare"));
  expect(
    await spectator.page
      .locator("[data-testid=attack], [data-testid=room-code], [data-testid=take-seat], .hero-name b")
      .count(),
  ).toBe(0);

  await host.page.reload();
  await host.sees(host.page.getByRole("button", { name: /^1 watching/ }));
  await host.tap(host.button("Pings and emotes"));
  await spectator.glimpses("Help!", () => host.tap(host.button("Help!")));
  await host.tap(host.button("Wake the Yeti"));
  await spectator.sees(spectator.page.locator("[data-stage=fighting]"));
  room.raid.boss.fighter.die();
  await host.tap(host.page.getByText("Loot Chest"));
  for (const phone of [host, spectator]) await phone.sees(phone.page.getByText("Quest Complete!"));
  expect(hero().openedChest).toBe(true);
});

test("a typed code joins or watches, a wrong one says so, and the host removes a player in two taps", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const { host, code } = await game.hosting();
  const phone = await game.phone();
  async function enter(typed, button) {
    await phone.tap(phone.button("Saisir un code"));
    await phone.page.getByRole("textbox", { name: "Code de la partie" }).fill(typed);
    await phone.tap(phone.button(button));
  }
  await phone.open();
  await enter("zzzzz", "Rejoindre");
  await phone.sees(phone.page.getByText("Partie introuvable"));
  await phone.tap(phone.button("Accueil"));
  await enter(` ${code.toLowerCase()}`, "Regarder");
  await phone.sees("spectating");
  expect(phone.page.url()).toBe(`${phone.origin}/watch/${code}`);
  await phone.page.goBack();
  await enter(`${phone.origin}/r/${code}`, "Rejoindre");
  await phone.sees("raid-hud");

  await host.tap(host.button("Groupe"));
  for (const button of ["tab-people", "manage", "remove", "remove"]) await host.tap(button);
  await phone.sees(phone.page.getByText("Exclu de la partie"));
});

test("a fallen hero watches the fight; allies get an arrow to the body, and revive it", async () => {
  const game = await startGame();
  const { host, room, hero } = await game.hosting();
  await host.tap(host.button("Groupe"));
  await host.tap(host.button("Ajouter un bot"));
  await host.tap(host.button("Fermer"));
  await host.tap(host.button("Réveiller le Yéti"));
  await host.sees(host.page.locator("[data-stage=fighting]"));
  room.raid.boss.action.endTick = Infinity;

  Object.assign(hero(-1), { x: 0, y: -13_500, pace: 0 }).fighter.die();
  await host.sees(host.page.locator(".fallen-arrow"));
  hero(-1).fighter.heal(500);
  Object.assign(hero(0), { pace: 0, x: 9000, y: 0 }).fighter.die();
  await host.sees(host.page.locator(".defeat.watching"));
  hero(-1).pace = 100;
  await host.seesNo("defeat");
  expect(hero(-1).revives).toBe(1);
});

test("in a full party with long names, no name is written over another, and one's own always shows", async () => {
  const game = await startGame();
  const { host, code, hero } = await game.hosting({ width: 568, height: 320, name: "Maximilienne" });
  for (let seat = 1; seat < 8; seat++)
    await joinHeadless(game, RaidClient, { kind: "join", code }, `Bartholomew ${seat}`);
  await expect.poll(() => host.page.locator(".name-tag").count()).toBe(8);
  const shown = () =>
    host.page.locator(".marker:not([data-crowded]) .hero-name").evaluateAll((names) => {
      const boxes = names.map((name) => name.getBoundingClientRect());
      const meet = (a, b) =>
        a !== b &&
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom - 1 &&
        b.top < a.bottom - 1;
      return {
        names: names.map((name) => name.textContent),
        clash: boxes.some((a) => boxes.some((b) => meet(a, b))),
      };
    });
  await expect
    .poll(shown)
    .toMatchObject({ clash: false, names: expect.arrayContaining(["Maximilienne", "Bartholomew 7"]) });
  for (let seat = 0; seat < 8; seat++) Object.assign(hero(seat), { x: 6000, y: 9000 });
  await expect.poll(shown).toEqual({ clash: false, names: ["Maximilienne"] });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOTTOM_SHEET_PIXELS } from "../../../client/render/valley/types.ts";
import { VALLEY } from "../../../shared/content/wilds/valley.ts";
import { metres } from "../../../shared/math/units.ts";
import { createFolderWith } from "../../support/content.ts";
import { temporaryFolder } from "../../support/process.ts";
import { countOf, expectText, unpressableButtons } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { currentWilds, playUntil } from "../support/wilds.ts";

const startGame = useGame();

const say = (en, fr) => ({ en, fr });

/** A host's own folder. From the valley's south edge, the toad is nearest, then the pup. Nobody beats Odile. */
const HOSTED = {
  species: {
    "paper-toad": {
      basedOn: "mudcroak",
      names: say("Paper Toad", "Crapaud de papier"),
      stats: { health: 5, strength: 5, speed: 1 },
    },
  },
  trainers: { odile: { names: "Odile", party: [{ species: "dragon", level: 30, moves: ["jab"] }] } },
  encounters: {
    toad: {
      wild: [{ species: "paper-toad" }],
      rewards: { gold: 50 },
      dialogue: { won: say("It folds.", "Il se plie.") },
    },
    pup: { wild: [{ species: "wolf-cub" }], dialogue: { fled: say("It yaps.", "Il jappe.") } },
    odile: {
      trainer: "odile",
      dialogue: { intro: say("Halt!", "Halte !"), lost: say("And stay out.", "Ouste.") },
    },
  },
  targets: {
    toad: { at: { x: 3, y: 49 }, encounter: "toad", removeOnWin: true },
    pup: { at: { x: 6, y: 46 }, encounter: "pup" },
    odile: { at: { x: 13, y: 42 }, encounter: "odile", detectionRadius: 6 },
  },
};

test("a player walks, wins, flees, is challenged, loses, and finds it all kept", async () => {
  const contentDir = createFolderWith({ "hosted.json": HOSTED });
  const game = await startGame({ contentDir, dataDir: temporaryFolder(), wilds: { seed: 1 } });
  const phone = await game.phone({ frameMs: 80, width: 568, height: 320 });
  await phone.open("/wilds");
  await expectText(phone, "hint").toBe("Pouce à gauche pour bouger");
  expect(await unpressableButtons(phone)).toEqual([]);
  const { body, progress } = await currentWilds();
  await phone.steer(0, 1);
  await expect.poll(() => body.y).toBe(VALLEY.halfSize.y);
  await phone.liftStick();

  async function throwAt(name, member) {
    await phone.sees(phone.page.locator(".target-labels .marked", { hasText: name }));
    await phone.tap("throw");
    await expectText(phone, "lead-picker").toContain(name);
    await expectText(phone, "lead-picker").not.toContain("plus fort");
    const sheetTop = async () => (await phone.page.getByTestId("lead-picker").boundingBox()).y;
    await expect.poll(sheetTop).toBeGreaterThanOrEqual(320 - BOTTOM_SHEET_PIXELS);
    await phone.tap(`lead-${member}`);
    await phone.sees("wilds-battle");
  }
  await throwAt("Crapaud de papier", "hero");
  expect(progress.battle.members).toEqual(["hero", "griffin"]);
  await playUntil(phone, "go-on");
  await expectText(phone, "aftermath").toMatch(
    /Victoire.*Il se plie\..*\+55.*\+2 XP.*Crapaud de papier rejoint/,
  );
  expect(await unpressableButtons(phone)).toEqual([]);
  await phone.tap("go-on");

  await throwAt("Louveteau", "paper-toad");
  await playUntil(phone, "flee");
  await phone.tap("flee");
  await playUntil(phone, "go-on");
  await expectText(phone, "aftermath").toMatch(/Vous avez filé.*Il jappe\./);
  await phone.tap("go-on");

  await phone.sees("throw");
  const odile = HOSTED.targets.odile.at;
  await expect
    .poll(async () => {
      await phone.steer(metres(odile.x) - body.x, metres(odile.y) - body.y);
      return progress.battle?.cause;
    })
    .toBe("spotted");
  await phone.liftStick();
  await expectText(phone, "speech").toMatch(/Odile.*bien plus fort.*Fuite impossible.*Halte !/);
  await phone.tap("go-on");
  await playUntil(phone, "switch");
  expect(await countOf(phone, "flee")).toBe(0);
  await playUntil(phone, "go-on");
  await expectText(phone, "aftermath").toMatch(/Défaite.*Ouste\..*tout le monde est soigné/);
  await phone.tap("go-on");
  await phone.sees("wilds-hud");

  // A new server, so that what the page finds can only have come from the database.
  game.allowFailedRequests();
  await game.restart();
  await phone.page.reload();
  await expectText(phone, "gold").toContain("55");
  await phone.tap("party");
  await expectText(phone, "party-members").toMatch(/Griffon.*Crapaud de papier5 \/ 5/);
  await phone.tap("member-paper-toad");
  await phone.tap("bench");
  await expectText(phone, "reserve-members").toContain("Crapaud de papier");
  const kept = await currentWilds();
  expect(kept.body).toMatchObject(VALLEY.camp.bed);
  expect(kept.progress.members.map(({ health }) => health)).toEqual([1, 1, 1]);
  expect(kept.progress.targets).toMatchObject({ toad: { wins: 1 }, pup: { wins: 0 }, odile: { wins: 0 } });
  expect(await phone.page.locator("[data-target=toad]").count()).toBe(0);
});

test("a thumb that was steering or throwing presses nothing on the sheet that opens under it", async () => {
  const game = await startGame({
    contentDir: createFolderWith({ "hosted.json": HOSTED }),
    wilds: { seed: 1 },
  });
  const phone = await game.phone({ frameMs: 80, width: 568, height: 320 });
  await phone.open("/wilds");
  await phone.sees("wilds-hud");
  const { body, progress } = await currentWilds();
  const recruits = ["werewolf", "golem", "dragon", "tidecoil"];
  progress.members.push(...recruits.map((id) => ({ id, health: 1, inReserve: false })));
  await phone.steer(0, 1);
  await expect.poll(() => body.y).toBe(VALLEY.halfSize.y);
  await phone.sees(phone.page.locator(".target-labels .marked"));

  await phone.tap("weather-badge");
  await phone.sees("weather-details");
  await phone.hold("throw");
  await phone.sees("lead-tidecoil");
  expect(await countOf(phone, "weather-details")).toBe(0);
  await phone.liftButton();
  await phone.liftStick();
  await phone.tap(phone.button("Fermer"));
  // A brief touch is followed by a click, too.
  await phone.tap("throw");
  await phone.tap("lead-hero");
  await phone.sees("wilds-battle");
  expect(progress.battle.members[0]).toBe("hero");
});

test("an author's link, with keys and a mouse, goes on to other content when the server restarts", async () => {
  const contentDir = createFolderWith({ "hosted.json": HOSTED });
  const game = await startGame({ contentDir, dataDir: temporaryFolder(), wilds: { seed: 1 } });
  const author = await game.phone({ frameMs: 80, desktop: true, locale: "en-GB" });
  const { page } = author;
  await author.open("/wilds?try=newt&level=9");
  await expectText(author, "speech").toMatch(/“newt”.*no encounter of that id/);

  const newt = { ...HOSTED.species["paper-toad"], names: "Tin Newt" };
  const more = {
    species: { newt },
    encounters: { newt: { wild: [{ species: "newt" }], rewards: { gold: 9 } } },
  };
  writeFileSync(join(contentDir, "newt.json"), JSON.stringify(more));
  game.allowFailedRequests();
  await game.restart();
  await expectText(author, "wilds-battle").toContain("Tin Newt");
  await expect
    .poll(async () => {
      await page.keyboard.press("Digit1");
      return countOf(author, "aftermath");
    })
    .toBe(1);
  await expectText(author, "aftermath").toMatch(/Victory!.*nothing is won or lost/);
  await page.keyboard.press("Enter");
  await expectText(author, "gold").toBe(" 0");
  expect(page.url()).toMatch(/\/wilds$/);

  const label = page.locator("[data-target=toad] span");
  // It stands under its label, or over it.
  let step = 0;
  await expect
    .poll(async () => {
      const { x, y, width, height } = await label.boundingBox();
      await page.mouse.move(x + width / 2, y + height - 90 + (step = (step + 25) % 180));
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      return page.getByTestId("valley-canvas").getAttribute("data-hovered");
    })
    .toBe("toad");
  await Promise.all([page.mouse.down(), page.mouse.up()]);
  await expectText(author, "lead-picker").toContain("Paper Toad");
  await page.keyboard.press("Escape");
  await author.sees("throw");
  await page.keyboard.press("m");
  await expectText(author, "campaign").toMatch(/^0 of \d+ won$/);
});

test.each(["fr-FR", "en-GB"])("the map's names keep clear of its edges, in %s", async (locale) => {
  const game = await startGame();
  const phone = await game.phone({ locale });
  await phone.open("/wilds");
  await phone.tap("journal");
  await phone.sees("campaign");
  const reaches = await phone.page
    .locator(".valley-map text")
    .evaluateAll((names) =>
      names.map((name) => name.getBBox()).map(({ x, width }) => Math.max(-x, x + width)),
    );
  expect(reaches).toHaveLength(Object.keys(VALLEY.places).length);
  expect(metres(Math.max(...reaches) + 0.5)).toBeLessThan(VALLEY.halfSize.x);
});

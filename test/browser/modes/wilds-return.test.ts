import { expect, test } from "vitest";
import campaign from "../../../shared/content/wilds/campaign.json";
import { interceptBotSearches } from "../../support/bot-searches.ts";
import { createFolderWith } from "../../support/content.ts";
import { temporaryFolder } from "../../support/process.ts";
import { countOf, expectText } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { currentWilds, playUntil } from "../support/wilds.ts";

const startGame = useGame();

/** A campaign of two toads, within a throw of where a player wakes, and a foe for trials. */
const SHORT = {
  species: { toad: { basedOn: "mudcroak", stats: { health: 5, strength: 5, speed: 1 } } },
  encounters: {
    toad: { wild: [{ species: "toad" }] },
    giant: { wild: [{ species: "golem", level: 4 }], dialogue: { intro: "Grr" } },
  },
  targets: {
    ...Object.fromEntries(Object.keys(campaign.targets).map((id) => [id, null])),
    first: { at: { x: 30, y: 46 }, encounter: "toad" },
    last: { at: { x: 5, y: 47 }, encounter: "toad", beatFirst: ["first"] },
  },
};

const startShort = () =>
  startGame({
    contentDir: createFolderWith({ "short.json": SHORT }),
    dataDir: temporaryFolder(),
    wilds: { seed: 1 },
  });
const back = ({ page }) => page.evaluate(() => history.back());

/** A phone that has beaten the first target, and has just tapped Throw at the last. */
async function throwAtLastTarget(game) {
  const phone = await game.phone({ frameMs: 80 });
  await phone.open("/wilds");
  await phone.sees("wilds-hud");
  (await currentWilds()).progress.targets.first = { wins: 1 };
  await phone.sees(phone.page.locator("[data-testid=throw]:not(.idle)"));
  await phone.tap("throw");
  return phone;
}

test("the last battle outlasts Back and a server that dies, and the epilogue waits for its player", async () => {
  const game = await startShort();
  const phone = await throwAtLastTarget(game);
  await phone.sees("lead-picker");
  await back(phone);
  await phone.seesNo("lead-picker");
  expect(await countOf(phone, "leave-question")).toBe(0);
  await phone.tap("throw");
  await phone.tap("lead-hero");
  await phone.sees("wilds-battle");
  await back(phone);
  await phone.tap("stay");

  // The page hears no goodbye, as when a process is killed.
  game.allowFailedRequests();
  game.relay.discard();
  await game.restart();
  game.relay.recover();
  game.relay.cut();
  await expect.poll(async () => (await currentWilds())?.fight.record.target).toBe("last");
  await phone.seesNo("reconnecting");
  await playUntil(phone, "go-on");

  await back(phone);
  await phone.tap("confirm");
  await expect.poll(currentWilds).toBeUndefined();
  await phone.open("/wilds");
  await expectText(phone, "epilogue").toContain("La vallée est en paix");
  await phone.tap("go-on");
  await expect.poll(async () => (await currentWilds()).progress.epilogueDue).toBeUndefined();
  await phone.tap("journal");
  await phone.tap("read-epilogue");
  await phone.sees("epilogue");
});

test("each address gives its own trial, at its own level, and a burst of taps goes no further than its button", async () => {
  const game = await startShort();
  const phone = await game.phone({ frameMs: 80 });
  await phone.open("/wilds?try=giant");
  await expectText(phone, "speech").toContain("bien plus fort");
  await phone.open("/wilds?try=giant&level=4).");
  await expectText(phone, "speech").toMatch(/Niv\.\s41 contre 1/);
  await phone.burst(await phone.centreOf("go-on"), 6, 300);
  await phone.sees("wilds-battle");
  expect((await currentWilds()).fight.record).toMatchObject({ hero: { lvl: 4 }, choices: [] });

  const second = await game.phone({ frameMs: 80, context: phone.context });
  await second.open("/wilds");
  await second.sees("wilds-hud");
  await phone.page.bringToFront();
  await expectText(phone, "retry").toBe("Jouer ici");
  await phone.burst(await phone.centreOf("retry"), 2, 150);
  await phone.sees("speech");
});

test("a player who answers before a hard foe is told that it thinks, after a reload too", async () => {
  const toad = { ...SHORT.encounters.toad, ai: "hard" };
  const game = await startGame({
    contentDir: createFolderWith({ "short.json": { ...SHORT, encounters: { toad } } }),
    wilds: { seed: 1 },
  });
  const searches = Object.assign(interceptBotSearches(), { isHeld: true, isPatient: true });
  const phone = await throwAtLastTarget(game);
  await phone.tap("lead-hero");
  await phone.tap(phone.page.getByTestId("wilds-choice").first());
  await expectText(phone, "waiting-for").toBe("Votre adversaire réfléchit…");
  await phone.page.reload();
  await phone.sees("waiting-for");
  expect(await countOf(phone, "wilds-choice")).toBe(0);
  searches.release();
  await playUntil(phone, "go-on");
});

import { expect, test } from "vitest";
import { createDatabase } from "../../support/database.ts";
import { newGuest, setProfileFields } from "../../support/guests.ts";
import {
  countOf,
  duelChoice,
  duelOf,
  expectText,
  openSlowPhone,
  reachFirstTurn,
  unpressableButtons,
} from "../support/duel.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

test("a machine is bought, ends a raid's frost at the cost of its record, and warns of its call in a duel", async () => {
  const database = await createDatabase();
  const game = await startGame({ ...database.config, duel: { seed: 3 } });
  const phone = await openSlowPhone(game, { width: 568, height: 320 });
  const { page } = phone;
  await phone.open();
  await phone.tap(phone.button("Jouer entre amis"));
  const { room, hero } = await game.raidOf(phone);
  await expectText(phone, "weather-badge").toMatch(/^Il neige−21\s°C/);
  const me = newGuest("Ayla", await page.evaluate(() => JSON.parse(localStorage["downworld.token"])));
  await setProfileFields(await database.open(), me, { level: 5, gold: 1250 });
  for (const target of ["open-hero", "tab-machine", "buy"]) await phone.tap(target);
  await expectText(phone, "machine-shop").toMatch(/pluie.*À vous.*Dégager le ciel.*Niveau 10/);
  await expectText(phone, "gold").toBe("50");

  room.queueCommand({ type: "start" });
  await phone.seesNo("hero-screen");
  hero().chill = Infinity;
  await expectText(phone, "frost").toContain("Gelé");
  await phone.tap("weather-badge");
  await expectText(phone, "weather-details").toMatch(
    /Le froid tue.*Déplacement −20\s%.*Pièces gagnées −20\s%/,
  );
  await phone.tap("call-rain");
  await expectText(phone, "weather-notice").toMatch(/La météo change\s: Pluvieux/);
  await expectText(phone, "weather-badge").toMatch(/^Il pleut.*0:\d\d$/);
  await phone.tap("weather-badge");
  await expectText(phone, "machine").toBe("La machine météo a déjà servi.");
  Object.assign(hero(), { damage: 1 });
  room.raid.boss.fighter.die();
  await phone.tap("chest");
  await expectText(phone, "victory").toMatch(
    /\+106 pièces.*Météo\s: pièces −15\s%.*Pas de record\s: machine météo/,
  );

  await phone.open("/duel");
  await phone.tap("play-duel-bot");
  await phone.tap(duelChoice(phone, 1));
  await reachFirstTurn(phone);
  const { battle } = duelOf(phone).currentRound;
  await expectText(phone, "weather-badge").toMatch(
    new RegExp(`^Le soleil brille.*${battle.sky.turnsLeft} tours$`),
  );
  await phone.tap("weather-badge");
  expect(await countOf(phone, "call-sunny")).toBe(0);
  await phone.tap("call-rain");
  await expectText(phone, "forecast").toContain("Pluvieux dans 2 tours");
  await reachFirstTurn(phone);
  await expect.poll(() => unpressableButtons(phone)).toEqual([]);
});

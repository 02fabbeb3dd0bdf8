import { expect, test } from "vitest";
import { useGame } from "../support/game.ts";
import { emulateOldestSafari } from "../support/oldest-safari.ts";

const startGame = useGame();

const boxesOf = ({ page }, selector) =>
  page.evaluate(
    (all) =>
      [...document.querySelectorAll(all)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [element.className, ...[x, y, width, height].map(Math.round)].join(" ");
      }),
    selector,
  );

/** Each relation that the styles ask about: how many elements have it, and how many are marked wrongly. */
const relationsOf = ({ page }) =>
  page.evaluate(() => {
    const styles = [...document.styleSheets].flatMap(({ cssRules }) =>
      [...cssRules].map(({ cssText }) => cssText),
    );
    const tally = { held: 0, wrong: 0 };
    for (const [mark, relation] of styles.join().matchAll(/\[data-has~="([^"]+)"\]/g)) {
      const [anchor, relative] = decodeURIComponent(relation).split("|");
      const truth = `${anchor}:has(${relative})`;
      tally.held += document.querySelectorAll(truth).length;
      tally.wrong += document.querySelectorAll(`${truth}:not(${mark}), ${mark}:not(${truth})`).length;
    }
    return tally;
  });

test("without what Safari 15.0 lacks, pages are laid out as with it, dialogs work and a raid is played", async () => {
  const game = await startGame();
  const SMALL = { width: 667, height: 375, frameMs: 100 };
  const phones = [await game.phone(SMALL), await game.phone(SMALL)];
  const [old] = phones;
  await emulateOldestSafari(old, game.server.config.port);
  const looksTheSame = (selector) =>
    expect
      .poll(async () => {
        const [shown, wanted] = await Promise.all(phones.map((phone) => boxesOf(phone, selector)));
        return wanted.length > 0 && shown.filter((box, index) => box !== wanted[index]);
      })
      .toEqual([]);

  for (const phone of phones) await phone.open("/asteroids");
  await looksTheSame(".asteroids *");

  for (const phone of phones) await phone.open();
  await looksTheSame(".home, .home button");
  for (const phone of phones) await phone.tap(phone.button("Réglages"));
  await looksTheSame("dialog, dialog button");
  await old.page.keyboard.press("Escape");
  await old.seesNo(old.page.locator("dialog"));

  await old.tap(old.button("Jouer entre amis"));
  const { hero } = await game.raidOf(old);
  const { x } = hero();
  await old.steer(1, 0);
  await expect.poll(() => hero().x).toBeGreaterThan(x + 500);
  await old.liftStick();
  // The root has no parent to be searched from. Only a battle's styles ask about it.
  await old.page.evaluate(() => {
    document.styleSheets[0].insertRule(`[data-has~="${encodeURIComponent(":root|canvas")}"] {}`);
    document.head.dispatchEvent(new Event("load"));
  });
  await expect.poll(() => relationsOf(old)).toSatisfy(({ held, wrong }) => held > 0 && wrong === 0);
  await old.tap(old.button("Menu"));
  await old.sees(old.page.locator("dialog"));
  await old.page.evaluate(() => history.back());
  await old.seesNo(old.page.locator("dialog"));

  // A worker has built-ins of its own.
  await old.open("/bestiary?tab=ranking");
  await old.sees(old.page.getByRole("row", { name: /Dragon \d/ }));
});

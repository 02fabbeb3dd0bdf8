import { expect, test } from "vitest";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/player-name.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

/** Runs in the page: what is wrong with the layout, given the insets of a notch. */
function layoutFaults(insets) {
  const faults = [];
  const canvas = document.querySelector("canvas");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (canvas.clientWidth !== innerWidth || canvas.clientHeight !== innerHeight)
    faults.push("canvas does not fill");
  if (Math.abs(canvas.width / canvas.height - innerWidth / innerHeight) > 0.02)
    faults.push("canvas is stretched");
  if (scrollWidth > innerWidth || scrollHeight > innerHeight || scrollX || scrollY)
    faults.push("page scrolls");
  if (visualViewport.scale !== 1) faults.push("page is zoomed");
  const layer = document.querySelector("dialog[open]") ?? document;
  for (const control of layer.querySelectorAll("button, input")) {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    const least = control.dataset.testid === "attack" ? 80 : 44;
    if (Math.round(Math.min(width, height)) < least) faults.push(`${name} is small`);
    if (!control.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${name} is covered`);
    if (control.tagName === "BUTTON" && control.scrollWidth > control.clientWidth + 10)
      faults.push(`${name} overflows`);
    if (
      left < insets.left ||
      top < 0 ||
      right > innerWidth - insets.right ||
      bottom > innerHeight - insets.bottom
    ) {
      faults.push(`${name} is outside the safe area`);
    }
  }
  const [left, right] = [...layer.querySelectorAll(".columns > *")];
  if (innerWidth > innerHeight && right && left.scrollWidth > right.offsetLeft - left.offsetLeft)
    faults.push("columns overlap");
  if (innerWidth > innerHeight && document.querySelector(".page > header")?.offsetHeight > 70)
    faults.push("header wraps");
  return faults;
}

const LONGEST_NAME = "W".repeat(MAX_NAME_LENGTH);
const NO_NOTCH = { left: 0, right: 0, bottom: 0 };

test.each([
  [568, 320, NO_NOTCH],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [1024, 768, NO_NOTCH],
])(
  "at %i×%i, every screen fits, and every button is large, on top and clear of the notch",
  async (width, height, insets) => {
    const game = await startGame();
    const phone = await game.phone({ width, height, name: LONGEST_NAME });
    const expectToFit = () =>
      expect.poll(() => phone.page.evaluate(layoutFaults, insets), { timeout: 20_000 }).toEqual([]);
    async function visit(button, inside = async () => {}) {
      await phone.tap(button);
      await phone.sees(phone.page.getByRole("dialog"));
      await inside();
      await expectToFit();
      await phone.tap(phone.button("Fermer"));
    }

    await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await phone.open();
    await phone.sees("play-raid");
    await expectToFit();
    await visit(phone.button("Saisir un code"));
    await phone.tap(phone.button("Jouer entre amis"));
    const { room } = await game.raidOf(phone);
    await visit(phone.button("Menu"));
    await visit("invite");
    await visit(phone.button("Groupe"), async () => {
      for (let bots = 0; bots < 7; bots++) await phone.tap(phone.button("Ajouter un bot"));
      await expect.poll(() => room.raid.heroes.length).toBe(8);
      room.queueCommand({ type: "rename", seat: -1, name: LONGEST_NAME });
      for (const tab of ["options", "standings", "people"]) {
        await expectToFit();
        await phone.tap(`tab-${tab}`);
      }
      await phone.sees(phone.page.getByRole("dialog").getByText(LONGEST_NAME));
    });
    for (let taps = 0; taps < 6; taps++) await phone.tap("attack");
    await expectToFit();

    await phone.tap(phone.button("Réveiller le Yéti"));
    await phone.sees(phone.page.locator("[data-stage=fighting]"));
    room.raid.boss.fighter.die();
    await phone.tap("chest");
    await phone.sees("again");
    await expectToFit();

    await phone.tap("open-hero");
    for (const tab of ["hero", "glows", "records", "data"]) {
      await phone.tap(`tab-${tab}`);
      await expectToFit();
    }
  },
);

test("a newcomer's card fits, saves a hero, lets it move, and goes for good when the boss wakes", async () => {
  const game = await startGame();
  const phone = await game.phone();
  await phone.open();
  await phone.tap("play-raid");
  const { room, hero } = await game.raidOf(phone);
  await phone.sees("newcomer-card");
  expect(await phone.page.locator(".party li", { hasText: "Bot" }).count()).toBe(2);
  expect(await phone.page.locator("input:focus").count()).toBe(0);
  // The refusal must not move the button from under the finger.
  const name = phone.page.getByLabel("Votre nom");
  await name.fill(`${LONGEST_NAME}W`);
  for (const choice of ["dwarf", "thief", "sorcerer"]) await phone.tap(`choose-${choice}`);
  await expect.poll(() => hero().look).toMatchObject({ heroClass: "sorcerer", race: "dwarf" });
  await phone.sees(phone.page.getByText(room.raid.setup.encounter.jobs.sorcerer.fr));
  for (const [width, height] of [
    [390, 844],
    [568, 320],
    [844, 390],
  ]) {
    await phone.resize(width, height);
    await expect.poll(() => phone.page.evaluate(layoutFaults, NO_NOTCH), { timeout: 20_000 }).toEqual([]);
  }

  await phone.page.reload();
  await name.fill("Mar");
  await phone.steer(1, 0);
  await expect.poll(() => [hero().fighter.getName(), hero().x > 0]).toEqual(["Mar", true]);
  await name.fill("Margaux");
  room.pending.push({ type: "start" });
  await phone.seesNo("newcomer-card");
  await expect.poll(() => hero().fighter.getName()).toBe("Margaux");
  await phone.liftStick();
  await phone.sees("mechanic-hint");

  room.raid.boss.fighter.die();
  await phone.tap("chest");
  await phone.tap("again");
  await phone.sees("dismiss-bots");
  expect(await phone.page.getByTestId("newcomer-card").count()).toBe(0);
});

test("portrait shows a hint to rotate, and the canvas follows the rotation", async () => {
  const game = await startGame();
  const { host } = await game.hosting({ width: 390, height: 844 });
  const hint = host.page.getByText("Tournez votre téléphone");
  await host.sees(hint);
  await host.resize(844, 390);
  await hint.waitFor({ state: "hidden" });
  await expect.poll(() => host.page.evaluate(layoutFaults, NO_NOTCH)).toEqual([]);
});

const PHONE_FEATURES = `[
  [Navigator.prototype, "vibrate"],
  [Navigator.prototype, "getGamepads"],
  [ScreenOrientation.prototype, "lock"],
  [Element.prototype, "requestFullscreen"],
]`;

test.each([
  ["are missing", `for (const [owner, name] of ${PHONE_FEATURES}) delete owner[name];`],
  [
    "refuse",
    `for (const [owner, name] of ${PHONE_FEATURES}) owner[name] = () => {
      if (name === "getGamepads") throw new Error("no");
      return Promise.reject(new Error("no"));
    };`,
  ],
])(
  "when vibration, orientation lock and full screen %s, the game plays on with no error",
  async (_how, beforeLoad) => {
    const game = await startGame();
    const { host, hero } = await game.hosting({ beforeLoad });
    await host.tap(host.button("Réveiller le Yéti"));
    await host.page.locator(".wound").waitFor({ state: "attached" });
    expect([hero().fighter.getHealth() < 500, host.errors]).toEqual([true, []]);
  },
);

test("with storage blocked, or full of nonsense, the game still starts", async () => {
  const game = await startGame();
  for (const beforeLoad of [
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });`,
    `Object.assign(localStorage, { "downworld.settings": '{"music":"loud","quality":"low"}', "downworld.token": "7", "downworld.name": "{", "downworld.hints": "3", "downworld.lessons": "[1,[2]]" });`,
  ]) {
    const { host, hero } = await game.hosting({ beforeLoad });
    expect(hero().fighter.getName()).toMatch(/^[A-Z][a-z]+$/);
    await host.page.close();
  }
});

test("with no WebGL, a clear message, and the pages can still be read", async () => {
  const game = await startGame();
  const phone = await game.phone();
  await phone.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await phone.open("/r/BCDFG");
  await phone.sees(phone.page.getByText("downWorld a besoin de WebGL 2"));
  await phone.open("/leaderboard");
  await phone.sees("no-records");
});

import { expect, test } from "vitest";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";
import { DEFAULT_LOOK } from "../../../shared/content/looks.ts";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/player-name.ts";
import { useGame, waitUntilStill } from "../support/game.ts";
import { startFight } from "../support/headless-players.ts";

const startGame = useGame();

const setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};

test("blur, hiding, rotation and a menu each stop the hero mid-drag, and a held thumb presses nothing", async () => {
  const game = await startGame();
  const { host, room, hero } = await game.hosting();
  const { page } = host;
  const nothing = () => {};
  const interruptions = [
    [() => page.evaluate(() => dispatchEvent(new Event("blur"))), nothing],
    [() => page.evaluate(setHidden, true), () => page.evaluate(setHidden, false)],
    [() => host.resize(390, 844), () => host.resize(844, 390)],
    // Pressed by a second finger, when no `click` would come.
    [() => host.tap(host.button("Menu")), () => host.tap(host.button("Fermer"))],
  ];
  for (const [interrupt, resume] of interruptions) {
    Object.assign(hero(), { x: 0, y: 8500 });
    await host.steer(1, 0);
    await expect.poll(() => hero().x).toBeGreaterThan(300);
    await interrupt();
    // Put back each time that it moves, so that the plateau's edge is never what stops it.
    await waitUntilStill(room, hero(), () => Object.assign(hero(), { x: 0 }));
    await resume();
    await host.liftStick();
  }
  await host.steer(0, 1);
  await expect.poll(() => hero().y).toBeGreaterThan(9000);
  await host.tap("dash");
  await expect.poll(() => hero().dashTick).toBeGreaterThan(0);
  await host.liftStick();

  // The scores come in under a thumb that is still attacking. It slides onto a button, and lifts.
  await startFight(room);
  await host.hold("attack");
  hero().fighter.die();
  await host.hold(host.button("Accueil"));
  await host.liftButton();
  await host.tap("again");
  await expect.poll(() => room.raid.stage).not.toBe("lost");
});

test("left-handed, the stick and the buttons change sides, and settings outlive a reload", async () => {
  const game = await startGame();
  const { host, hero } = await game.hosting({ leftHanded: true });
  await host.tap(host.button("Menu"));
  await host.tap(host.button("Mode gaucher"));
  await host.tap(host.button("English"));
  await host.page.getByLabel("Your name").fill("Gauchère");
  await host.page.keyboard.press("Enter");
  await expect.poll(() => hero().fighter.getName()).toBe("Gauchère");
  await host.page.getByLabel("Your name").fill("   ");
  await host.page.keyboard.press("Enter");
  await host.sees(host.page.getByText(`A name needs 1 to ${MAX_NAME_LENGTH} characters.`));

  await host.page.reload();
  await host.sees(host.page.locator(".party").getByText("Gauchère"));
  expect((await host.button("Cleave").boundingBox()).x).toBeLessThan(100);
  await host.steer(1, 0);
  await expect.poll(() => hero().x).toBeGreaterThan(300);
});

test("the buttons, the badge and the hints follow the class, and a thief sees both dashes", async () => {
  const game = await startGame();
  const knowsTheBasics = () => (localStorage["downworld.hints"] = '["move","attack","dodge","dash"]');
  const { host, room, hero } = await game.hosting({ beforeLoad: knowsTheBasics });
  for (const [heroClass, name, ...labels] of [
    ["warrior", "Guerrier", "Taillade", "Défi"],
    ["sorcerer", "Sorcier", "Éclair", "Bond"],
    ["thief", "Voleur", "Dagues", "Ruée"],
  ]) {
    room.pending.push({ type: "look", seat: 0, look: { ...DEFAULT_LOOK, heroClass } });
    for (const label of labels) await host.sees(host.button(label));
    await host.sees(host.page.locator(".party").getByRole("img", { name }));
  }

  const lit = () => host.page.locator(".charges .ready").count();
  await expect.poll(lit).toBe(2);
  for (const spent of [1, 2]) {
    // Spent afresh at each look, so that a slow page cannot miss it.
    await expect
      .poll(() => ((hero().dashWait = spent * CLASS_KITS.thief.dash.cooldownTicks), lit()))
      .toBe(2 - spent);
  }

  await host.glimpses("Frappez de dos", async () => {
    Object.assign(hero(), { x: 0, y: 2800 });
    room.pending.push({ type: "start" });
    await host.hold("attack");
  });
});

test("keys work by position, so ZQSD is WASD; arrows and the mouse work too", async () => {
  const game = await startGame();
  const { host, room, hero } = await game.hosting({ desktop: true });
  const key = (type, code, name) => host.devtools.send("Input.dispatchKeyEvent", { type, code, key: name });
  for (const [code, name, heading] of [
    ["KeyD", "d", 0],
    ["KeyS", "s", 64],
    ["KeyA", "q", 128],
    ["KeyW", "z", 192],
    ["ArrowRight", "ArrowRight", 0],
  ]) {
    await key("keyDown", code, name);
    await expect.poll(() => hero().heading).toBe(heading);
    await key("keyUp", code, name);
  }
  await waitUntilStill(room, hero());

  const { keyboard, mouse } = host.page;
  await mouse.move(200, 200);
  for (const [press, release, dash] of [
    [() => keyboard.down("Space"), () => keyboard.up("Space"), () => keyboard.press("Shift")],
    [() => mouse.down(), () => mouse.up(), () => mouse.click(200, 200, { button: "right" })],
  ]) {
    await press();
    await expect.poll(() => hero().combo).toBeGreaterThan(0);
    await release();
    await expect.poll(() => hero().combo + hero().dashWait).toBe(0);
    const { dashTick } = hero();
    await dash();
    await expect.poll(() => hero().dashTick).toBeGreaterThan(dashTick);
  }
  await keyboard.press("Enter");
  await expect.poll(() => room.raid.stage).toBe("fighting");
});

test("a gamepad moves, strikes, dashes and confirms", async () => {
  const game = await startGame();
  const beforeLoad = () => {
    window.pad = { axes: [0.1, 0], held: [] };
    const buttons = () =>
      Array.from({ length: 16 }, (_, index) => ({ pressed: window.pad.held.includes(index) }));
    navigator.getGamepads = () => [null, { axes: window.pad.axes, buttons: buttons() }];
  };
  const { host, room, hero } = await game.hosting({ desktop: true, beforeLoad });
  const set = (pad) => host.page.evaluate((changes) => Object.assign(window.pad, changes), pad);
  await waitUntilStill(room, hero());
  expect(hero().x).toBe(0);
  await set({ axes: [1, 0], held: [0] });
  await expect.poll(() => hero().x > 300 && hero().combo > 0).toBe(true);
  await set({ held: [1] });
  await expect.poll(() => hero().dashTick).toBeGreaterThan(0);
  await set({ held: [9] });
  await expect.poll(() => room.raid.stage).toBe("fighting");
});

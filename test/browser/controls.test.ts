import { expect, test } from "vitest";
import { comesToRest, useGame } from "./support/game.ts";

const startGame = useGame();

const setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};

test("blur, hiding, rotation and a menu each stop the hero mid-drag, and the next drag works", async () => {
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
    await comesToRest(room, hero(), () => Object.assign(hero(), { x: 0 }));
    await resume();
    await host.liftStick();
  }
  await host.steer(0, 1);
  await expect.poll(() => hero().y).toBeGreaterThan(9000);
  await host.tap("dash");
  await expect.poll(() => hero().dashTick).toBeGreaterThan(0);
});

test("left-handed, the stick and the buttons change sides, and settings outlive a reload", async () => {
  const game = await startGame();
  const { host, hero } = await game.hosting({ leftHanded: true });
  await host.tap(host.button("Menu"));
  await host.tap(host.button("Mode gaucher"));
  await host.tap(host.button("English"));
  await host.page.getByLabel("Your name").fill("Gauchère");
  await expect.poll(() => hero().fighter.getName()).toBe("Gauchère");
  await host.page.getByLabel("Your name").fill("   ");
  await host.sees(host.page.getByText("A name needs 1 to 16 characters."));

  await host.page.reload();
  await host.sees(host.page.locator(".party").getByText("Gauchère"));
  expect((await host.button("Attack").boundingBox()).x).toBeLessThan(100);
  await host.steer(1, 0);
  await expect.poll(() => hero().x).toBeGreaterThan(300);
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
  await comesToRest(room, hero());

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
  await comesToRest(room, hero());
  expect(hero().x).toBe(0);
  await set({ axes: [1, 0], held: [0] });
  await expect.poll(() => hero().x > 300 && hero().combo > 0).toBe(true);
  await set({ held: [1] });
  await expect.poll(() => hero().dashTick).toBeGreaterThan(0);
  await set({ held: [9] });
  await expect.poll(() => room.raid.stage).toBe("fighting");
});

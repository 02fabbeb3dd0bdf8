import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { motionsOfModel } from "../../../client/render/creatures/motions.ts";
import { MODEL_NAMES } from "../../../shared/content/models.ts";
import { serveTestPage } from "../support/test-page.ts";

// One page serves every test: compiling the shaders takes longer than most of them.
let served, page, complaints;
beforeAll(async () => {
  served = await serveTestPage("showcase");
  ({ page, complaints } = await served.visit({
    viewport: { width: 568, height: 320 },
    hasTouch: true,
    reducedMotion: "reduce",
    warnings: /THREE|INVALID/,
  }));
});
afterAll(() => served.close());
afterEach(() => expect(complaints.splice(0)).toEqual([]));

async function open(model) {
  await page.evaluate((model) => view.show({ model }), model);
  await page.waitForSelector(".model-view[data-state=shown]");
  await page.evaluate(() => view.resize(120, 120));
}

const look = (props, frames = 1) =>
  page.evaluate(async ([props, frames]) => (await view.show(props), view.look(frames)), [props, frames]);

/** The share of what either picture covers that only one of them does. */
function difference({ mask: one }, { mask: other }) {
  const count = (holds) =>
    [...one].filter((pixel, index) => holds(pixel === "1", other[index] === "1")).length;
  return count((a, b) => a !== b) / count((a, b) => a || b);
}

test("every model fills its frame, moves, is never cropped, and has a silhouette of its own", async () => {
  await open(MODEL_NAMES[0]);
  const stills = [];
  for (const model of MODEL_NAMES) {
    await page.evaluate(() => view.resize(120, 120));
    const still = await look({ model });
    // Rows come from the bottom up, and the lowest third is mostly plinth.
    stills.push([model, { mask: still.mask.slice(still.mask.length / 3) }]);
    expect(still.span, model).toBeGreaterThan(0.7);
    expect(still.cropped, model).toBe(false);
    expect((await look({ model }, 4)).digest, `${model} breathes`).not.toBe(still.digest);

    await page.evaluate((size) => view.resize(...size), stills.length % 2 ? [60, 130] : [170, 60]);
    const idle = await look({ model });
    for (const [motion, frames] of [
      ["attack", 9],
      motionsOfModel(model).includes("fly") ? ["fly", 15] : ["cheer", 8],
    ]) {
      const moving = await look({ model, motion }, frames);
      expect(moving.cropped, `${model} ${motion}`).toBe(false);
      expect(difference(moving, idle), `${model} ${motion}`).toBeGreaterThan(0.15);
    }
  }
  for (const [index, [model, still]] of stills.entries())
    for (const [other, otherStill] of stills.slice(index + 1))
      expect(difference(still, otherStill), `${model} and ${other}`).toBeGreaterThan(0.3);
});

test("a motion plays once for each request, and a hero shows its race and its glow", async () => {
  await open("werewolf");
  const standing = await look({ model: "werewolf" });
  const faint = (playCount, frames) => look({ model: "werewolf", motion: "faint", playCount }, frames);
  expect(difference(await faint(1, 14), standing)).toBeGreaterThan(0.4);
  expect(difference(await faint(1, 50), standing)).toBeLessThan(0.2);
  expect(difference(await faint(2, 14), standing)).toBeGreaterThan(0.4);

  const hero = (race, glow) => look({ model: "warrior", look: { heroClass: "warrior", race, glow } });
  const [elf, dwarf, glowing] = [
    await hero("elf", "frost"),
    await hero("dwarf", "frost"),
    await hero("dwarf", "ember"),
  ];
  expect(difference(elf, dwarf)).toBeGreaterThan(0.15);
  expect(glowing.mask).toBe(dwarf.mask);
  expect(glowing.digest).not.toBe(dwarf.digest);
});

test("it turns by touch and by mouse, and by itself unless motion is reduced", async () => {
  await open("dragon");
  const dragon = (frames) => look({ model: "dragon" }, frames);
  const first = await dragon();
  expect(difference(await dragon(37), first)).toBeLessThan(0.15);

  const touch = await page.context().newCDPSession(page);
  const finger = (type, ...xs) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y: 60 })) });
  await finger("touchStart", 5);
  for (const x of [40, 80, 115]) await finger("touchMove", x);
  await finger("touchEnd");
  expect(difference(await dragon(), first)).toBeGreaterThan(0.3);

  await page.mouse.move(115, 60);
  await page.mouse.down();
  await page.mouse.move(5, 60);
  await page.mouse.up();
  await page.mouse.move(115, 60);
  expect(difference(await dragon(), first)).toBeLessThan(0.15);

  await page.evaluate(() => view.changeSettings({ reducedMotion: false }));
  expect(difference(await dragon(90), first)).toBeGreaterThan(0.3);
  await page.evaluate(() => view.changeSettings({ reducedMotion: true }));
});

test("it caps its pixels, swaps models without leaking, outlives a lost context and frees its own", async () => {
  await open("yeti");
  await page.evaluate(() => (window.devicePixelRatio = 3));
  await look({ model: "yeti" });
  const golem = await look({ model: "golem" });
  expect(golem.mask).toHaveLength(240 * 240);

  const held = () => page.evaluate(() => ["buffers", "textures", "links"].map((kind) => view.counts[kind]));
  const before = await held();
  for (const model of ["thief", "dragon", "golem"]) await look({ model });
  expect(await held()).toEqual(before);

  await page.evaluate(async () => {
    const gl = view.context();
    const next = (type) =>
      new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
    const loser = gl.getExtension("WEBGL_lose_context");
    loser.loseContext();
    await next("webglcontextlost");
    await view.show({ model: "mudcroak" });
    view.step();
    loser.restoreContext();
    await next("webglcontextrestored");
  });
  expect((await look({ model: "golem" })).digest).toBe(golem.digest);

  const afterwards = await page.evaluate(async () => {
    const gl = view.context();
    await view.show(null);
    view.step();
    return { lost: gl.isContextLost(), frames: view.pendingFrames() };
  });
  expect(afterwards).toEqual({ lost: true, frames: 0 });
});

test("it says that it is loading, or that it could not, in the player's language", async () => {
  const { page } = await served.visit({ locale: "fr-FR" });
  let held;
  await page.route("**/assets/showcase-*.js", (route) => (held = route));
  await page.evaluate(() => view.show({ model: "yeti" }));
  expect(await page.getByRole("status").getAttribute("aria-label")).toBe("Chargement du modèle…");
  await expect.poll(() => held).toBeDefined();
  await held.abort();
  expect(await page.getByRole("alert").textContent()).toContain("Rechargez la page");
});

test("without WebGL, it says so", async () => {
  await page.evaluate(async () => {
    await view.show(null);
    HTMLCanvasElement.prototype.getContext = () => null;
    await view.show({ model: "yeti" });
  });
  expect(await page.getByRole("alert").textContent()).toContain("it needs WebGL 2");
});

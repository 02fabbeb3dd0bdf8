import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { BOTTOM_SHEET_PIXELS } from "../../../client/render/valley/types.ts";
import { MODEL_NAMES } from "../../../shared/content/models.ts";
import { WEATHER_KINDS } from "../../../shared/weather/rules.ts";
import { loadContentFiles } from "../../support/content.ts";
import { serveTestPage } from "../support/test-page.ts";

const SMALL_PHONE = { width: 568, height: 262 };
const UPRIGHT = { width: 262, height: 568 };
/** A host has crowded the pine wood with more targets, in more colours, than are made at the start. */
const CROWD = Array.from({ length: 36 }, (_, index) => ({
  id: `crowd-${index}`,
  species: {
    basedOn: MODEL_NAMES[index % MODEL_NAMES.length],
    names: "Guest",
    size: 2,
    ...(index > 32 && { colour: `#ff00${index}` }),
  },
  at: { x: -25 - (index % 3) * 0.5, y: 25 + (index % 2) * 0.5 },
}));
const section = (entryOf) => Object.fromEntries(CROWD.map((each) => [each.id, entryOf(each)]));
const { content: CONTENT } = loadContentFiles({
  species: section(({ species }) => species),
  encounters: section(({ id }) => ({ wild: Array(3).fill({ species: id }) })),
  targets: section(({ id, at }) => ({ at, encounter: id })),
});
const { maud } = CONTENT.targets;

// One page for all, since compiling the shaders takes longer than these tests.
let served;
let page;
let complaints;

beforeAll(async () => {
  served = await serveTestPage("valley");
  ({ page, complaints } = await served.visit({
    viewport: SMALL_PHONE,
    hasTouch: true,
    warnings: /THREE|INVALID/,
  }));
  await page.evaluate((content) => valley.mount(content, { quality: "high" }), CONTENT);
});
afterAll(() => served.close());
afterEach(() => expect(complaints.splice(0)).toEqual([]));

test.each([UPRIGHT, SMALL_PHONE])(
  "at $width by $height, every place and any crowd stays within the budget, and links no shader",
  async (size) => {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(valley.canvas)));
    const { atStart, costs } = await page.evaluate((weathers) => {
      const atStart = { ...valley.counts };
      const costs = [];
      for (let y = -50_000; y <= 50_000; y += 10_000) {
        for (let x = -35_000; x <= 35_000; x += 10_000) {
          const sky = { weather: weathers[costs.length % weathers.length], hour: (costs.length * 5) % 24 };
          const thrown = { target: "maud", species: y > 0 ? "yeti" : undefined, progress: 0.5 };
          const picture = valley.pictureAt(
            { x, y },
            {
              sky,
              goal: "yeti",
              thrown: x % 15_000 ? undefined : thrown,
            },
          );
          costs.push(valley.show(picture, { muted: true }));
        }
      }
      // The camera stands furthest back above a sheet, for a target at the end of a throw.
      for (const [chosen, { x, y }] of Object.entries(valley.content.targets).slice(0, 27)) {
        for (const north of [-7900, 7900]) {
          valley.show(valley.pictureAt({ x: x + 20_000, y }), { muted: true });
          const picture = valley.pictureAt({ x, y: y - north }, { chosen, underSheet: true });
          costs.push(valley.show(picture, { muted: true }));
        }
      }
      return { atStart, costs };
    }, WEATHER_KINDS);
    const worst = (count) => Math.max(...costs.map((cost) => cost[count]));
    console.log("Worst frame of the valley, shadow pass included:", worst("drawCalls"), worst("triangles"));
    expect(Math.min(...costs.map(({ triangles }) => triangles))).toBeGreaterThan(5000);
    expect(worst("drawCalls")).toBeLessThanOrEqual(60);
    expect(worst("triangles")).toBeLessThanOrEqual(60_000);
    expect(atStart.links).toBeGreaterThan(0);
    expect(worst("links")).toBe(atStart.links);
  },
);

test("a sheet hides neither the hero nor the target, from whichever side it is faced", async () => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(valley.canvas)));
  const heights = await page.evaluate(
    (maud) =>
      [0, 1, 2, 3].flatMap((quarter) => {
        const angle = (quarter * Math.PI) / 2;
        const hero = { x: maud.x + 7900 * Math.cos(angle), y: maud.y + 7900 * Math.sin(angle) };
        valley.show(valley.pictureAt({ x: 0, y: -40_000 }), { muted: true });
        valley.show(valley.pictureAt(hero, { chosen: "maud", underSheet: true }), { muted: true });
        return [hero, maud].flatMap((body) => [0, 2000].map((up) => valley.scene.project(body, up).y));
      }),
    maud,
  );
  await page.setViewportSize(SMALL_PHONE);
  await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(valley.canvas)));
  expect(Math.max(...heights)).toBeLessThan(320 - BOTTOM_SHEET_PIXELS);
  expect(Math.min(...heights)).toBeGreaterThan(46);
});

test("a target is picked from a thumb's width away, but not while it fights or is away", async () => {
  const picks = await page.evaluate(
    (maud) =>
      ["waiting", "locked", "fighting", "away", "removed"].map((state) => {
        valley.show(valley.pictureAt({ x: maud.x + 3000, y: maud.y }, { standings: { maud: { state } } }), {
          muted: true,
        });
        const { x, y } = valley.scene.project(maud, 1000);
        return [0, 40, 70].map((aside) => valley.scene.pick({ x: x + aside, y }) ?? "none").join();
      }),
    maud,
  );
  expect(picks).toEqual([...Array(2).fill("maud,maud,none"), ...Array(3).fill("none,none,none")]);
});

test("a target is outlined in white under the mouse, and in yellow within a throw unless it is locked", async () => {
  const outlines = await page.evaluate((maud) => {
    valley.scene.configure({ quality: "low", reducedMotion: true });
    function outlineOf(metresAway, state, hovered) {
      const changes = { sky: { weather: "cloudy", hour: 0 }, standings: { maud: { state } } };
      const picture = valley.pictureAt({ x: maud.x + 1000 * metresAway, y: maud.y }, changes);
      valley.show(valley.pictureAt({ x: 0, y: -40_000 }), { muted: true });
      valley.show(picture, { hovered });
      const { x, y } = valley.scene.project(maud, 1000);
      const pixels = valley.pixelsAround(x, y, 16);
      const count = (isHue) => pixels.filter((pixel) => isHue(...pixel)).length;
      return {
        // The trainer's sword alone has some twenty white pixels, and her outline over two hundred.
        white: count((red, green, blue) => Math.min(red, green, blue) > 235) > 100,
        yellow: count((red, green, blue) => red > 220 && green > 190 && blue < 90) > 15,
      };
    }
    return [
      outlineOf(9, "waiting"),
      outlineOf(9, "waiting", "maud"),
      outlineOf(7, "waiting"),
      outlineOf(7, "locked"),
    ];
  }, maud);
  const none = { white: false, yellow: false };
  expect(outlines).toEqual([none, { ...none, white: true }, { ...none, yellow: true }, none]);
});

test("the picture comes back after the context is lost and restored", async () => {
  const { before, after } = await page.evaluate(async () => {
    const still = valley.pictureAt({ x: 20_000, y: -10_000 });
    const picture = () => (valley.show(still, { deltaSeconds: 0 }), valley.canvas.toDataURL());
    const told = (type) =>
      new Promise((resolve) => valley.canvas.addEventListener(type, () => setTimeout(resolve)));
    const switcher = valley.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    // The first frame is a cut, after which the camera and the shadows settle.
    picture();
    picture();
    const before = picture();
    switcher.loseContext();
    await told("webglcontextlost");
    picture();
    switcher.restoreContext();
    await told("webglcontextrestored");
    return { before, after: picture() };
  });
  expect(before.length).toBeGreaterThan(20_000);
  expect(after === before).toBe(true);
});

test("a tap in the stick's half picks a target and a drag does not, a key throws, and leaving frees the context", async () => {
  await page.evaluate((maud) => {
    const picture = valley.pictureAt({ x: maud.x + 6000, y: maud.y });
    window.told = [];
    valley.content.targets = { maud };
    valley.component({
      next: () => picture,
      onDrawn: ({ project }) => (window.spot = project(maud, 1000)),
      onPick: (id) => told.push(id),
      onThrow: () => told.push("throw"),
    });
  }, maud);
  const { x, y } = await (await page.waitForFunction(() => window.spot)).jsonValue();
  expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).className, { x, y })).toBe(
    "stick-zone",
  );

  const finger = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: 1e9 });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + 40, y });
  await touch("touchEnd");
  await touch("touchStart", { x, y });
  await touch("touchEnd");
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => told)).toEqual(["maud", "throw"]);

  await page.evaluate(() => {
    window.context = document.querySelector(".valley-canvas").getContext("webgl2");
    valley.component(undefined);
  });
  await page.waitForFunction(() => context.isContextLost());
});

test("the controls leave their keys to whatever is being edited", async () => {
  const taken = await page.evaluate(() =>
    ["<p></p>", "<input>", "<textarea></textarea>", "<select></select>", "<p contenteditable></p>"].map(
      (html) => {
        document.body.insertAdjacentHTML("beforeend", html);
        const press = new KeyboardEvent("keydown", { code: "ArrowUp", bubbles: true, cancelable: true });
        return !document.body.lastElementChild.dispatchEvent(press);
      },
    ),
  );
  expect(taken).toEqual([true, false, false, false, false]);
});

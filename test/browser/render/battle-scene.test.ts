import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { CLIMATES } from "../../../shared/weather/climate.ts";
import { PHONE } from "../support/stage/use-stage.ts";
import { serveTestPage } from "../support/test-page.ts";

// One page for all, since compiling the shaders takes longer than most of these tests.
let served;
let page;
let complaints;

beforeAll(async () => {
  served = await serveTestPage("ring");
  ({ page, complaints } = await served.visit({ viewport: PHONE, hasTouch: true, warnings: /THREE|INVALID/ }));
  await page.evaluate(() => ring.mount({ quality: "high" }));
});
afterAll(() => served.close());
afterEach(() => expect(complaints.splice(0)).toEqual([]));

test("triples stay within the budget from any angle and under any sky, link no shader, and hold no more memory rematch after rematch", async () => {
  const { atStart, after, worst } = await page.evaluate((climates) => {
    const skies = [undefined, ...climates.flatMap(ring.twelveSkies)];
    const atStart = { ...ring.counts };
    const worst = { frames: 0, drawCalls: 0, triangles: 0 };
    const giants = ring.scriptedBattleLog([Array(3).fill("yeti"), Array(3).fill("yeti")]);
    const shows = [ring.everyEventLog(), giants, ring.realBattleLog(1, 3), ring.realBattleLog(2, 3)];
    const after = shows.map((show, round) => {
      ring.scene.configure({ quality: "high", reducedMotion: round === 2, reducedFlashes: round === 2 });
      for (const instant of ring.playbackFrames(show, 250)) {
        const spectatorCamera = worst.frames % 2 ? undefined : () => ring.anyAngle(worst.frames / 2);
        // Each sky blends into the next, which is when the most is drawn.
        const frame = { ...instant.frame, sky: skies[Math.floor(worst.frames / 5) % skies.length] };
        const cost = ring.show(
          { ...instant, frame },
          { deltaSeconds: 0.25, highlighted: [0, 1], spectatorCamera, muted: true },
        );
        worst.frames++;
        worst.drawCalls = Math.max(worst.drawCalls, cost.drawCalls);
        worst.triangles = Math.max(worst.triangles, cost.triangles);
      }
      return ring.show(undefined, { muted: true });
    });
    return { atStart, after, worst };
  }, CLIMATES);
  console.log("Worst frame of a battle, shadow pass included:", worst);
  expect(worst.frames).toBeGreaterThan(500);
  expect(worst.drawCalls).toBeGreaterThan(10);
  expect(worst.drawCalls).toBeLessThanOrEqual(60);
  expect(worst.triangles).toBeLessThanOrEqual(60_000);
  const { links, buffers, textures } = atStart;
  expect(links).toBeGreaterThan(0);
  expect(after).toMatchObject(Array(4).fill({ links, buffers, textures }));
});

/** The mean gap between two thumbnails, out of 255. */
const gapBetween = (one, other) =>
  one.reduce((sum, part, index) => sum + Math.abs(part - other[index]), 0) / one.length;

test("the six weathers by day and by night, dawn and the three climates all look different, and link no shader", async () => {
  await page.setViewportSize({ width: 256, height: 200 });
  await page.waitForFunction(() => (ring.show(undefined, { muted: true }), ring.canvas.width <= 256));
  const { pictures, linked } = await page.evaluate(() => {
    ring.scene.configure({ quality: "low", reducedMotion: false, reducedFlashes: true });
    const { links } = ring.counts;
    const skies = ring.twelveSkies("temperate");
    const others = [{ hour: 6 }, { climate: "polar" }, { climate: "tropical" }].map((change) => ({
      ...skies[0],
      ...change,
    }));
    const pictures = [...skies, ...others].map((sky) => {
      ring.show(ring.stillUnder(sky), { deltaSeconds: 0 });
      return { name: `${sky.climate} ${sky.weather} ${sky.hour}h`, cells: ring.thumbnailOf(ring.canvas) };
    });
    return { pictures, linked: ring.counts.links - links };
  });
  await page.setViewportSize(PHONE);
  await page.waitForFunction(() => (ring.show(undefined, { muted: true }), ring.canvas.width > 256));
  const pairs = pictures
    .flatMap((one, index) =>
      pictures
        .slice(0, index)
        .map((other) => ({ pair: `${one.name}, ${other.name}`, gap: gapBetween(one.cells, other.cells) })),
    )
    .sort((a, b) => a.gap - b.gap);
  console.log("The skies most alike:", pairs.slice(0, 3));
  expect(pairs).toHaveLength(105);
  expect(pairs.filter(({ gap }) => gap < 10)).toEqual([]);
  expect(linked).toBe(0);
});

test("a ring can have no crowd", async () => {
  const [watched, noCrowd] = await page.evaluate(() =>
    [false, true].map((noCrowd) =>
      ring.show(ring.stillUnder(ring.twelveSkies("polar")[0]), { noCrowd, muted: true }),
    ),
  );
  expect(watched.triangles - noCrowd.triangles).toBeGreaterThan(1000);
});

test("the camera moves with a blow, unless motion is reduced", async () => {
  const places = await page.evaluate(() =>
    [false, true].map((reducedMotion) => {
      ring.scene.configure({ quality: "low", reducedMotion, reducedFlashes: false });
      const move = { type: "move", fighter: 0, move: "boulder", targets: [ring.FOE] };
      const hit = { type: "hit", fighter: ring.FOE, by: 0, damage: 9, health: 9, effectiveness: "strong" };
      const seen = new Set();
      for (const instant of ring.playbackFrames(
        ring.scriptedBattleLog([["golem"], ["thief"]], [move, hit]),
        100,
      )) {
        ring.show(instant, { deltaSeconds: 0.1, muted: true });
        if (instant.frame.beat?.moveUse) seen.add(JSON.stringify(ring.scene.place(0)));
      }
      return seen.size;
    }),
  );
  expect(places[0]).toBeGreaterThan(10);
  expect(places[1]).toBe(1);
});

test("the picture comes back after the context is lost and restored", async () => {
  const { before, after } = await page.evaluate(async () => {
    ring.scene.configure({ quality: "low", reducedMotion: true, reducedFlashes: false });
    const [instant] = ring.playbackFrames(ring.scriptedBattleLog([["dragon", "thief"], ["yeti"]]), Infinity);
    const picture = () => (ring.show(instant, { deltaSeconds: 0 }), ring.canvas.toDataURL());
    const next = (name) =>
      new Promise((resolve) => ring.canvas.addEventListener(name, () => setTimeout(resolve)));
    const extension = ring.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const before = picture();
    extension.loseContext();
    await next("webglcontextlost");
    picture();
    extension.restoreContext();
    await next("webglcontextrestored");
    return { before, after: picture() };
  });
  // A blank picture would pack into a few kilobytes.
  expect(before.length).toBeGreaterThan(100_000);
  expect(after === before).toBe(true);
});

/** Runs in the page. */
function mountComponent() {
  const [{ frame }] = ring.playbackFrames(ring.scriptedBattleLog([["dragon"], ["yeti", "thief"]]), Infinity);
  const seen = (window.seen = { frames: 0, picks: [] });
  ring.component({
    side: 0,
    next: () => ({ frame, beats: [] }),
    onDrawn: ({ place }) => Object.assign(seen, { frames: seen.frames + 1, place: place(ring.FOE + 1) }),
    onPick: (id) => seen.picks.push(id - ring.FOE),
  });
}

test("the canvas places fighters, takes a tap on one, and gives its context back", async () => {
  await page.evaluate(mountComponent);
  await page.waitForFunction(() => seen.place);
  const { head, feet } = await page.evaluate(() => seen.place);
  await page.touchscreen.tap(5, 5);
  await page.touchscreen.tap(feet.x, (head.y + feet.y) / 2);
  await expect.poll(() => page.evaluate(() => seen.picks)).toEqual([1]);

  const covered = await page.evaluate(() => {
    window.context = document.querySelector(".battle-canvas").getContext("webgl2");
    const before = ring.isSceneCovered();
    ring.component(undefined);
    return [before, ring.isSceneCovered()];
  });
  expect(covered).toEqual([true, false]);
  await page.waitForFunction(() => context.isContextLost());
});

test("without WebGL, the battle still plays on", async () => {
  await page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.evaluate(mountComponent);
  await page.locator(".battle-canvas[data-state=plain]").waitFor();
  const frames = await page.evaluate(() => seen.frames);
  await expect.poll(() => page.evaluate(() => seen.frames)).toBeGreaterThan(frames);
  expect(await page.evaluate(() => seen.place)).toBeUndefined();
});

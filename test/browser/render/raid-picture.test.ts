import { expect, test } from "vitest";
import { SHADER_CLOCK_PERIOD } from "../../../client/render/primitives/environment.ts";
import { ARENA } from "../../../shared/content/arena.ts";
import { HAZARD_ATTACKS, isYetiAttack } from "../../../shared/content/yeti-summons.ts";
import { YETI_STATS } from "../../../shared/content/yeti.ts";
import { distance } from "../../../shared/math/geometry.ts";
import { blastFrontAt, telegraphCovers } from "../../../shared/raid/telegraph.ts";
import { WEATHER_KINDS } from "../../../shared/weather/rules.ts";
import { useStage } from "../support/stage/use-stage.ts";

const open = useStage();

/** About two pixels, in millimetres: nearer to an edge than this, a pixel may go either way. */
const TOLERANCE = 130;

/** Draws a telegraph on empty ground, and reads a grid of places round it. */
const survey = (page, attack, ticksFromBlast, weather = "snow") =>
  page
    .evaluate(
      ([attack, ticksFromBlast, weather]) => {
        const telegraph = stage.telegraphOf(attack, { x: -1200, y: 1500, heading: 236 });
        if (attack === "charge") telegraph.reach = 9000;
        const lobby = stage.lobbyFrame(1);
        const frame = {
          ...lobby,
          // A new round takes up its weather at once.
          round: ["snow", "sunny", "rain", "storm"].indexOf(weather),
          sky: { ...lobby.sky, weather },
          tick: telegraph.blastTick + ticksFromBlast,
          readyProgress: undefined,
          heroes: [],
          boss: { ...lobby.boss, action: { ...lobby.boss.action, kind: "dead", startTick: -1000 } },
        };
        // No time passes, so that no ember or snowflake strays over the edge.
        stage.show(frame, { deltaSeconds: 0 });
        const bare = stage.capture();
        stage.scene.render({ ...frame, telegraphs: [telegraph] }, [], { shot: "overview" }, 0);
        const marked = stage.capture();
        const places = [];
        for (let x = -9000; x <= 9000; x += 170) {
          for (let y = -7000; y <= 7000; y += 170) {
            const pixel = stage.scene.project({ x, y }, 0);
            const [before, after] = [bare(pixel), marked(pixel)];
            if (after)
              places.push({
                x,
                y,
                red: after[0] - after[2] - (before[0] - before[2]) > 50 && after[0] > after[1] + 10,
              });
          }
        }
        return JSON.stringify({ telegraph, tick: frame.tick, places });
      },
      [attack, ticksFromBlast, weather],
    )
    .then(JSON.parse);

const isClearOfEdge = (inside, { x, y }) =>
  [-TOLERANCE, TOLERANCE].every((step) =>
    [
      { x: x + step, y },
      { x, y: y + step },
    ].every((near) => inside(near) === inside({ x, y })),
  );

test("the red of each telegraph is the ground that the rules hit, from its first moments and in any weather", async () => {
  const page = await open({ quality: "medium" });
  const inSnow = Object.keys(HAZARD_ATTACKS).flatMap((kind) => (kind === "ring" ? [] : [[kind, "snow"]]));
  for (const [attack, weather] of [...inSnow, ["spell", "sunny"], ["spell", "rain"], ["spell", "storm"]]) {
    const { telegraph, places } = await survey(page, attack, -30, weather);
    const inside = (place) => telegraphCovers(telegraph, place);
    const judged = places.filter((place) => isClearOfEdge(inside, place));
    const covered = judged.filter(inside);
    expect(covered.length, attack).toBeGreaterThan(isYetiAttack(attack) ? 150 : 90);
    expect(
      judged.filter((place) => place.red && !inside(place)),
      attack,
    ).toEqual([]);
    // The rest is under the mark's white arrows, or under a snowflake.
    expect(covered.filter(({ red }) => red).length / covered.length, `${attack}, ${weather}`).toBeGreaterThan(
      attack === "mark" ? 0.75 : 0.98,
    );
  }
});

test("a ring is red along its travelling band, and not over its disc", async () => {
  const page = await open({ quality: "medium" });
  const { telegraph, tick, places } = await survey(page, "ring", 20);
  const offBand = (place) =>
    Math.abs(distance(telegraph, place) - blastFrontAt(telegraph, tick)) - telegraph.spread;
  const band = places.filter((place) => offBand(place) < -TOLERANCE);
  expect(band.length).toBeGreaterThan(150);
  expect(band.filter(({ red }) => red).length / band.length).toBeGreaterThan(0.98);
  // The wall stands on the band, and so covers some ground behind it.
  expect(places.filter((place) => place.red && offBand(place) > 2200)).toEqual([]);
});

test("the viewer's hero shows in full from behind the Yeti", async () => {
  const page = await open({ quality: "medium" });
  const [hidden, shown] = await page.evaluate(() => {
    const lobby = stage.lobbyFrame(1);
    const hero = { ...lobby.heroes[0], x: 0, y: -2200, colour: 1 };
    const boss = { ...lobby.boss, action: { ...lobby.boss.action, kind: "chase" } };
    const frame = { ...lobby, readyProgress: undefined, boss, heroes: [hero] };
    stage.settle(frame);
    const cloak = () => {
      const read = stage.capture();
      const heights = [700, 800, 900, 1000];
      return heights.flatMap((height) =>
        [-200, 200].map((x) => read(stage.scene.project({ x, y: hero.y + 400 }, height))),
      );
    };
    const shown = cloak();
    stage.show({ ...frame, heroes: [] }, { deltaSeconds: 0 });
    return [cloak(), shown];
  });
  const isGreen = ([red, green, blue]) => green > red + 60 && green > blue;
  const isPale = ([, green, blue]) => green > 130 && blue > 150;
  expect(hidden.filter(isPale).length, "fur in front of the hero").toBeGreaterThanOrEqual(5);
  expect(shown.filter(isGreen).length).toBeGreaterThanOrEqual(7);
});

test("on every shape of screen, the camera frames what matters, clear of the boss bar", async () => {
  const page = await open({ quality: "low" });
  for (const [width, height] of [
    [568, 320],
    [844, 390],
    [1024, 768],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((width) => {
      stage.show(stage.lobbyFrame(1), { muted: true });
      return stage.canvas.width === Math.floor(width * 0.75);
    }, width);
    const { framed, menu } = await page.evaluate(
      ([ready, boss]) => {
        const lobby = stage.lobbyFrame(1);
        const framed = [];
        const look = (frame, ...points) => {
          stage.settle(frame, { muted: true });
          const [hero] = frame.heroes;
          for (const [point, height] of [[hero, 0], [hero, 2750], ...points])
            framed.push(stage.scene.project(point, height));
        };
        const fighting = (x, y, more = {}) => ({
          ...lobby,
          stage: "fighting",
          readyProgress: undefined,
          heroes: [{ ...lobby.heroes[0], x, y, ...more }],
        });
        const wholeYeti = [
          [lobby.boss, boss.height],
          [{ x: 0, y: boss.bodyRadius }, 0],
        ];
        look(lobby, [lobby.boss, 4500], [{ x: ready.x - ready.radius, y: ready.y }, 0]);
        for (const [x, y] of [
          [0, 3500],
          [0, -3500],
          [3500, 0],
        ])
          look(fighting(x, y), ...wholeYeti);
        for (const [x, y] of [
          [0, 14000],
          [0, -14000],
          [-14000, 0],
        ])
          look(fighting(x, y));
        const griffin = stage.creatureOf("griffin", "chase", { x: 0, y: -7800, flying: true, altitude: 1 });
        look({ ...fighting(0, -6000), creatures: [griffin] }, [griffin, 4500]);
        look(fighting(0, 14000, { health: 0 }), ...wholeYeti);
        stage.settle(lobby, { shot: "menu", muted: true });
        return { framed, menu: stage.scene.project(lobby.boss, 2000) };
      },
      [ARENA.readyCircle, YETI_STATS],
    );
    expect(
      framed.filter(({ x, y }) => !(x > 0 && x < width && y > 45 && y < height)),
      `${width} by ${height}`,
    ).toEqual([]);
    expect(menu.x / width).toBeCloseTo(width > height ? 0.72 : 0.5, 1);
  }
});

test("nothing jumps in any weather when the shaders' clock or the snow's drift goes back to zero", async () => {
  const page = await open({ quality: "low" });
  const changes = await page.evaluate(
    ([period, weathers]) => {
      const { weatherRenderer, stage: inner } = stage.scene;
      return weathers.map((weather, round) => {
        const lobby = stage.lobbyFrame(1);
        const frame = { ...lobby, round, sky: { ...lobby.sky, climate: "temperate", weather, hour: 12 } };
        stage.settle(frame, { shot: "menu" });
        const pictureAt = (clock, boxes) => {
          weatherRenderer.clock = clock;
          // Lightning goes by the clock that does not wrap.
          weatherRenderer.updateLightning = () => Object.assign(inner.env, { flash: 0, fork: 0 });
          for (const { uniforms, particle } of [
            weatherRenderer.snow,
            weatherRenderer.rain,
            weatherRenderer.motes,
          ])
            uniforms.drift.value.set(36, -particle.ceiling, 28).multiplyScalar(boxes);
          stage.show(frame, { shot: "menu", deltaSeconds: 0 });
          return { clock: inner.clock, read: stage.capture() };
        };
        const changed = (one, other) => {
          let count = 0;
          for (let y = 0; y < 390; y += 3)
            for (let x = 0; x < 844; x += 3) {
              const was = one.read({ x, y });
              count += other.read({ x, y }).some((value, channel) => Math.abs(value - was[channel]) > 6);
            }
          return count;
        };
        const [before, after] = [pictureAt(period - 0.0001, 40 - 1e-6), pictureAt(period + 0.0001, 40)];
        return { clock: after.clock, across: changed(before, after), usual: changed(after, pictureAt(7, 3)) };
      });
    },
    [SHADER_CLOCK_PERIOD, WEATHER_KINDS],
  );
  for (const { clock, across, usual } of changes) {
    expect(clock).toBeCloseTo(0.0001);
    expect(across).toBeLessThan(usual / 50);
  }
});

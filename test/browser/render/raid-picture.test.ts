import { expect, test } from "vitest";
import { SHADER_CLOCK_PERIOD } from "../../../client/render/primitives/environment.ts";
import { ARENA } from "../../../shared/content/arena.ts";
import { WEATHER_KINDS } from "../../../shared/weather/rules.ts";
import { useStage } from "../support/stage/use-stage.ts";

const open = useStage();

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
      ([ready]) => {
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
          [lobby.boss, 1000 * lobby.encounter.boss.height],
          [{ x: 0, y: lobby.boss.radius }, 0],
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
      [ARENA.readyCircle],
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

import { PerspectiveCamera, Scene, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { SHELTER_LAYOUT } from "../../../client/render/battle/crowd-model.ts";
import { RING_RADIUS } from "../../../client/render/battle/ring-model.ts";
import { ringSkyOptions } from "../../../client/render/battle/ring-sky.ts";
import { CrowdVillager, DEFAULT_CROWD_SIZE, MAX_CROWD_SIZE } from "../../../client/render/battle/villager.ts";
import { DEFAULT_ENVIRONMENT } from "../../../client/render/primitives/environment.ts";
import { QUALITY_PRESETS } from "../../../client/render/stage/quality.ts";
import { environmentForSky } from "../../../client/render/weather/environment-presets.ts";
import { WeatherRenderer } from "../../../client/render/weather/weather-renderer.ts";
import { scaleByWeatherTurnout } from "../../../shared/weather/effects.ts";
import { WEATHER_KINDS } from "../../../shared/weather/rules.ts";

const skyOf = (weather, hour = 0) => ({ climate: "temperate", season: "spring", weather, hour });

/** A weather renderer on a stage that draws nothing. The function plays so many seconds, and gives each frame's air. */
function openAir(settings = {}) {
  const stage = {
    env: { ...DEFAULT_ENVIRONMENT },
    scene: new Scene(),
    camera: new PerspectiveCamera(),
    quality: QUALITY_PRESETS.high,
    mount: (batch) => batch,
  };
  const weatherRenderer = new WeatherRenderer(stage, { focus: new Vector3(), level: 10 });
  const play = (conditions, seconds = 0.05) =>
    Array.from({ length: Math.round(seconds * 20) }, () => {
      weatherRenderer.draw({ deltaSeconds: 0.05, settings, ...conditions });
      return { ...stage.env, clock: stage.clock };
    });
  return { weatherRenderer, play };
}

describe("the weather renderer", () => {
  test("eases into a new weather, the ground after the air, but jumps after a seek", () => {
    const { play } = openAir();
    play({ sky: skyOf("sunny") });
    const frames = play({ sky: skyOf("rain") }, 5);
    const { rain } = environmentForSky(skyOf("rain"));
    expect(frames[0].rain).toBeLessThan(rain / 10);
    expect(frames.at(-1).rain).toBeCloseTo(rain, 1);
    expect(frames.at(-1).wet).toBeGreaterThan(0.5);
    expect(frames.at(-1).wet).toBeLessThan(0.9);
    expect(play({ sky: skyOf("snow"), jumped: true })).toMatchObject([
      { rain: 0, wet: 0, snow: 1, cover: 1 },
    ]);
  });

  test("holds still while paused, even in the middle of a change", () => {
    const { play } = openAir();
    play({ sky: skyOf("heatwave") });
    const before = play({ sky: skyOf("storm") }, 1).at(-1);
    expect(play({ sky: skyOf("storm"), deltaSeconds: 0 }, 1).at(-1)).toEqual(before);
  });

  test("flashes only in a storm, most at night, and never for those who asked for fewer flashes", () => {
    const brightest = (sky, settings) =>
      Math.max(
        ...openAir(settings)
          .play({ sky }, 12)
          .map(({ flash }) => flash),
      );
    expect(WEATHER_KINDS.filter((weather) => brightest(skyOf(weather)) > 0)).toEqual(["storm"]);
    expect(brightest(skyOf("storm"))).toBeGreaterThan(1.5 * brightest(skyOf("storm", 12)));
    expect(brightest(skyOf("storm"), { reducedFlashes: true })).toBe(0);
    const struck = [false, true].map((reducedFlashes) => {
      const { weatherRenderer, play } = openAir({ reducedFlashes });
      weatherRenderer.strike();
      return play({ sky: skyOf("storm") })[0].flash;
    });
    expect(struck).toEqual([1, 0]);
  });

  test("does not shimmer, and drifts slowly, with reduced motion", () => {
    const [usual, calm] = [false, true].map((reducedMotion) =>
      openAir({ reducedMotion })
        .play({ sky: skyOf("heatwave", 12) }, 1)
        .at(-1),
    );
    expect([usual.shimmer, calm.shimmer]).toEqual([1, 0]);
    expect(calm.clock).toBeLessThan(usual.clock / 2);
  });

  test.each(WEATHER_KINDS)("goes round the clock without a jump: %s", (weather) => {
    const lightAt = (minute) => {
      const { ambient, light, fog } = environmentForSky(skyOf(weather, (minute / 60) % 24));
      return [...ambient, ...light, ...fog];
    };
    const steps = Array.from({ length: 24 * 60 }, (_, minute) => {
      const next = lightAt(minute + 1);
      return Math.max(...lightAt(minute).map((part, index) => Math.abs(part - next[index])));
    });
    expect(Math.max(...steps)).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThan(0.02);
  });

  test("leaves a battle with no sky on a plain winter's night", () => {
    const [env] = openAir().play(ringSkyOptions(undefined, 0));
    expect(env).toMatchObject({ gradeShare: 0, cover: 0, wet: 0, day: 0, snow: 1, overcast: 0 });
    for (const name of ["ambient", "light", "fog"])
      env[name].forEach((part, index) => expect(part).toBeCloseTo(DEFAULT_ENVIRONMENT[name][index]));
  });
});

describe("the onlookers", () => {
  const gather = (weather) => {
    const crowd = Array.from({ length: MAX_CROWD_SIZE }, (_, rank) => new CrowdVillager(rank));
    for (const onlooker of crowd) onlooker.move(weather, Infinity);
    return crowd;
  };
  const isSheltered = ({ x, z }) =>
    Math.abs(x) < SHELTER_LAYOUT.halfWidth && Math.abs(z - SHELTER_LAYOUT.z) < 1;

  test.each(WEATHER_KINDS)("are as many as the table says, and shelter only from rain: %s", (weather) => {
    const present = gather(weather).filter(({ isPresent }) => isPresent);
    expect(present.length).toBe(scaleByWeatherTurnout(DEFAULT_CROWD_SIZE, weather));
    expect(present.filter(isSheltered).length).toBe(["rain", "storm"].includes(weather) ? present.length : 0);
  });

  test("run round the ring to the shelter, never across it", () => {
    const crowd = gather("sunny");
    for (let step = 0; step < 100; step++) {
      for (const onlooker of crowd) onlooker.move("storm", 0.1);
      if (step === 0) expect(crowd.every(({ running }) => running)).toBe(true);
      expect(Math.min(...crowd.map(({ x, z }) => Math.hypot(x, z)))).toBeGreaterThan(RING_RADIUS);
    }
    expect(crowd).toEqual(gather("storm"));
  });
});

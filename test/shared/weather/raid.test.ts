import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARENA, BRAZIER_POSITIONS } from "../../../shared/content/arena.ts";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";
import { clampToRadius, distance, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { secondsToTicks, metresPerSecond, percentOf } from "../../../shared/math/units.ts";
import { decideBotInput, botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BUTTON } from "../../../shared/raid/hero-movement.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { aimLightningAt } from "../../../shared/raid/weather.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import { WEATHER_NOTICE_TICKS } from "../../../shared/weather/body-weather.ts";
import { FROST_RULES } from "../../../shared/weather/frost.ts";
import { MACHINE_RAID_TICKS } from "../../../shared/weather/machine.ts";
import { WEATHER_KINDS } from "../../../shared/weather/rules.ts";
import {
  ATTACK,
  botViewOf,
  createTestRaid,
  dashIntent,
  NO_INPUT,
  RIGHT,
  runIntent,
  startScriptedFight,
  startTestFight,
  CREATURE_OF_ATTACK,
  MECHANICS,
  woundOf,
} from "../../support/raid.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";
import { pendingHazards } from "../../../shared/raid/hazards/cast.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { markerOf } from "../../../shared/raid/mechanic.ts";

const NEAR = { x: 0, y: 3000 };
const FAR = { x: -6000, y: 8000 };
const FROZEN_TICKS = FROST_RULES.graceTicks + FROST_RULES.fillTicks;
const under = (weather) => ({ tuning: { bossHealth: 100, bossStrength: 100, weather } });
const inEach = (measure) => Object.fromEntries(WEATHER_KINDS.map((kind) => [kind, measure(under(kind))]));
const shown = (raid) => snapshotToFrame(snapshotOfRaid(raid.state));
const frost = (raid, seat = 0) => shown(raid).heroes[seat].frost;

function strideOf(raid) {
  const { x } = raid.hero();
  raid.tick(1, runIntent(RIGHT));
  return raid.hero().x - x;
}

/** A drill in which no bolt falls by itself. */
function quietDrill(places, setup?) {
  const raid = startScriptedFight(places, setup);
  raid.state.nextBoltTick = Infinity;
  return raid;
}

test("a raid opens in snow on a winter's night, and the storm comes with the last phase", () => {
  const raid = startTestFight([NEAR]);
  expect(shown(raid).sky).toMatchObject({ weather: "snow", season: "winter", hour: 0 });
  raid.boss.fighter.setHealth(Math.floor(raid.boss.fighter.getMaxHealth() / 4));
  raid.until(() => raid.state.phase === 1);
  const changes = [];
  while (raid.state.phase < 2) {
    const before = shown(raid);
    raid.tick();
    changes.push(...eventsBetweenFrames(before, shown(raid)).filter(({ type }) => type === "weather"));
  }
  expect(changes).toEqual([{ type: "weather", weather: "storm" }]);
});

describe("in each weather", () => {
  test("a hero runs at full speed, or a fifth slower in snow and storms", () => {
    const strides = inEach((setup) => strideOf(createTestRaid([FAR], setup)));
    expect(strides).toEqual({ sunny: 187, cloudy: 187, rain: 187, storm: 150, snow: 150, heatwave: 187 });
  });

  test("so does the Yeti", () => {
    const strides = inEach((setup) => {
      const raid = startTestFight([{ x: 9000, y: 0 }], setup);
      raid.until(() => raid.boss.x > 0);
      return raid.boss.x;
    });
    const full = metresPerSecond(DEFAULT_ENCOUNTER.phases[0].speed);
    const slow = percentOf(full, 80);
    expect(strides).toEqual({
      sunny: full,
      cloudy: full,
      rain: full,
      storm: slow,
      snow: slow,
      heatwave: full,
    });
  });

  test("a dash comes back as soon, but for a heatwave, where it takes half as long again", () => {
    const waits = inEach((setup) => {
      const raid = createTestRaid([FAR], setup);
      raid.tick(1, dashIntent(RIGHT));
      const { tick } = raid.state;
      raid.until(() => raid.hero().dashWait === 0);
      return Math.round((10 * (raid.state.tick - tick)) / CLASS_KITS.warrior.dash.cooldownTicks);
    });
    expect(waits).toEqual({ sunny: 10, cloudy: 10, rain: 10, storm: 10, snow: 10, heatwave: 15 });
  });

  test("snow makes the polar Yeti a tenth stronger, and a storm every beast", () => {
    const wounds = inEach((setup) =>
      [
        (raid) => raid.cast("spell"),
        (raid) => raid.cast("maul", raid.place("werewolf", { ...FAR, x: -7000 })),
      ].map((attack) => {
        const raid = quietDrill([FAR], setup);
        attack(raid);
        raid.until(() => raid.health() < 500);
        return 500 - raid.health();
      }),
    );
    const [plain, stronger] = [100, 110].map((percent) =>
      ["spell", "maul"].map((kind) => woundOf(kind, { percent })),
    );
    expect(wounds).toEqual({
      sunny: plain,
      cloudy: plain,
      rain: plain,
      storm: stronger,
      snow: [stronger[0], plain[1]],
      heatwave: plain,
    });
  });

  test("the crowd scales the chest", () => {
    const gold = inEach((setup) => {
      const raid = startScriptedFight([NEAR], setup);
      raid.boss.fighter.setHealth(1);
      raid.until(() => raid.state.stage === "won", ATTACK);
      return raid.hero().gold;
    });
    expect(gold).toEqual({ sunny: 138, cloudy: 125, rain: 106, storm: 88, snow: 100, heatwave: 113 });
  });

  const dodged = Object.keys(MECHANICS).filter((kind) => {
    const mechanic = MECHANICS[kind];
    const isPart = Object.values(MECHANICS).some((other) => other.with?.includes(kind));
    return !isPart && !mechanic.difficulty && ["avoid", "dash"].includes(markerOf(mechanic));
  });
  const attacker = (raid, kind, side) =>
    kind in CREATURE_OF_ATTACK
      ? raid.place(CREATURE_OF_ATTACK[kind], clampToRadius(moveAlong(raid.hero(), side, 1800), ARENA.radius))
      : raid.boss;
  const begin = {
    ...Object.fromEntries(
      dodged.map((kind) => [kind, (raid, side) => raid.cast(kind, attacker(raid, kind, side))]),
    ),
    lightning: (raid) => aimLightningAt(raid.state, raid.hero()),
  };

  test.each(Object.keys(begin))("%s can be escaped, on foot unless it asks for a dash", (kind) => {
    const needsDash = kind in MECHANICS && markerOf(MECHANICS[kind]) === "dash";
    const heading = fc.integer({ min: 0, max: 255 });
    const scene = fc.tuple(
      heading,
      fc.integer({ min: 2200, max: kind === "swipe" ? 4200 : ARENA.radius - 10 }),
      heading,
    );
    for (const weather of WEATHER_KINDS)
      fc.assert(
        fc.property(scene, ([side, away, attackerSide]) => {
          const raid = quietDrill([moveAlong(ORIGIN, side, away)], under(weather));
          begin[kind](raid, attackerSide);
          raid.state.nextBoltTick = Infinity;
          expect(raid.state.hazards[0].telegraph.attack).toBe(kind);
          while (raid.state.hazards.length > 0) {
            const intent = decideBotInput(botViewOf(raid.state, raid.hero()), ALLY_BOT_SKILL);
            raid.tick(1, { ...intent, buttons: needsDash ? intent.buttons & BUTTON.dash : 0 });
          }
          expect(raid.health(), weather).toBe(500);
        }),
        { seed: 1, numRuns: 25 },
      );
  });
});

describe("lightning", () => {
  test("is telegraphed, and hurts a hero who stays", () => {
    const raid = quietDrill([FAR], under("storm"));
    aimLightningAt(raid.state, raid.hero());
    expect(shown(raid).telegraphs).toMatchObject([{ attack: "lightning", shape: "circle", ...FAR }]);
    raid.tick(secondsToTicks(1.1));
    expect(raid.health()).toBe(500);
    raid.tick(secondsToTicks(0.3));
    expect(raid.health()).toBe(500 - woundOf("lightning", { percent: 100 }));
  });

  test("falls only in a storm, and never while a blow of the Yeti's is on the ground", () => {
    const bolts = inEach((setup) => {
      const { state } = startTestFight([NEAR, FAR], setup);
      const seen = new Set();
      while (state.tick < secondsToTicks(60)) {
        stepRaid(state, botInputsFor(state, state.heroes, ALLY_BOT_SKILL));
        const pending = pendingHazards(state).map(({ telegraph }) => telegraph);
        for (const { id } of pending.filter(({ attack }) => attack === "lightning")) {
          seen.add(id);
          expect(
            pending.filter(({ attack }) => attack in MECHANICS && !(attack in CREATURE_OF_ATTACK)),
          ).toEqual([]);
        }
      }
      return seen.size;
    });
    expect({ ...bolts, storm: bolts.storm >= 5 }).toEqual({
      sunny: 0,
      cloudy: 0,
      rain: 0,
      storm: true,
      snow: 0,
      heatwave: 0,
    });
  });
});

describe("the frost meter", () => {
  test("fills in the snow, then drains health until the hero falls", () => {
    const raid = startScriptedFight([FAR]);
    raid.tick(FROST_RULES.graceTicks + FROST_RULES.fillTicks / 2);
    expect([frost(raid), raid.health()]).toEqual([50, 500]);
    raid.tick(FROST_RULES.fillTicks / 2 + secondsToTicks(10));
    expect([frost(raid), raid.health()]).toEqual([100, 500 - 10 * woundOf("cold", { percent: 100 })]);
    raid.until(() => raid.state.stage === "lost");
    expect([raid.health(), raid.hero().pace]).toEqual([0, 0]);
  });

  test("is emptied by a landed hit, but not by a swing at the air", () => {
    const raid = startScriptedFight([FAR, NEAR]);
    raid.tick(FROZEN_TICKS);
    raid.tick(secondsToTicks(1), ATTACK, ATTACK);
    expect([frost(raid, 0), frost(raid, 1)]).toEqual([100, 0]);
  });

  test("thaws by a brazier, at the plateau's edge", () => {
    const raid = startScriptedFight([FAR]);
    raid.tick(FROZEN_TICKS);
    Object.assign(raid.hero(), clampToRadius(BRAZIER_POSITIONS[3], ARENA.radius - 1000));
    raid.tick(secondsToTicks(4));
    const { health } = raid.hero().fighter;
    raid.tick(secondsToTicks(40));
    expect([frost(raid), raid.health()]).toEqual([0, health]);
  });

  test("never costs health to bots who fight", () => {
    const { state } = startTestFight([
      NEAR,
      { ...FAR, heroClass: "sorcerer" },
      { ...FAR, heroClass: "thief" },
    ]);
    let most = 0;
    while (state.stage === "fighting") {
      stepRaid(state, botInputsFor(state, state.heroes, ALLY_BOT_SKILL));
      most = Math.max(most, ...state.heroes.map(({ chill }) => chill));
    }
    expect([state.stage, most < FROZEN_TICKS / 2]).toEqual(["won", true]);
  });

  test("rests while the Yeti sleeps, during a revive, without a connection and after the fight", () => {
    const asleep = createTestRaid([FAR]);
    asleep.tick(FROZEN_TICKS);
    expect(frost(asleep)).toBe(0);

    const raid = startScriptedFight([FAR, FAR, NEAR, NEAR]);
    raid.tick(FROST_RULES.graceTicks);
    raid.tick(secondsToTicks(3), undefined, undefined, undefined, NO_INPUT);
    const chills = () => raid.state.heroes.map(({ chill }) => chill);
    const before = chills();
    raid.fell(1);
    raid.tick(secondsToTicks(2), undefined, undefined, undefined, NO_INPUT);
    expect(chills().map((chill, seat) => chill - before[seat])).toEqual([0, 0, secondsToTicks(2), 0]);

    raid.boss.fighter.die();
    raid.tick(2 * FROZEN_TICKS);
    expect([raid.state.stage, raid.health(2)]).toEqual(["won", 500]);
  });

  test("fills in no other weather", () => {
    const meters = inEach((setup) => {
      const raid = quietDrill([FAR], setup);
      raid.tick(FROZEN_TICKS);
      return frost(raid);
    });
    expect(meters).toEqual({ sunny: 0, cloudy: 0, rain: 0, storm: 0, snow: 100, heatwave: 0 });
  });
});

describe("the weather machine", () => {
  test("brings its weather for a while, once a round, and costs the record", () => {
    const raid = startScriptedFight([FAR]);
    expect(raid.state.unchangedParty).toBe(true);
    raid.command({ type: "callWeather", weather: "rain" });
    expect([raid.state.weather, raid.state.unchangedParty]).toEqual(["rain", false]);
    raid.command({ type: "callWeather", weather: "sunny" });
    raid.tick(MACHINE_RAID_TICKS - 2);
    expect(raid.state.weather).toBe("rain");
    raid.tick();
    raid.command({ type: "callWeather", weather: "sunny" });
    expect(raid.state.weather).toBe("snow");
  });

  test("does nothing before the fight", () => {
    const raid = createTestRaid([FAR]);
    raid.command({ type: "callWeather", weather: "rain" });
    expect([raid.state.weather, shown(raid).machineTick]).toEqual(["snow", 0]);
  });

  test("changes a hero's pace after a second of their own inputs, however late those come", () => {
    const raid = startScriptedFight([FAR]);
    raid.command({ type: "callWeather", weather: "sunny" });
    raid.tick(secondsToTicks(1), NO_INPUT);
    const strides = Array.from({ length: WEATHER_NOTICE_TICKS + 1 }, () => strideOf(raid));
    expect(strides).toEqual([...Array(WEATHER_NOTICE_TICKS - 1).fill(150), 187, 187]);
    expect(distance(raid.hero(), ORIGIN)).toBeLessThan(ARENA.radius);
  });
});

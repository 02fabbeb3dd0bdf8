import { describe, expect, test } from "vitest";
import { playAiMatch } from "../../../bench/balance/ai-matches.ts";
import { AI_STRATEGIES, runStrategy } from "../../../shared/battle/ai/index.ts";
import { previewDamage } from "../../../shared/battle/damage-preview.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import {
  callBattleWeather,
  randomBattleSky,
  WEATHER_DURATION_TURNS,
} from "../../../shared/battle/weather.ts";
import { Random } from "../../../shared/math/random.ts";
import { WEATHER_KINDS } from "../../../shared/weather/rules.ts";
import { createTestBattle, eventsOfType, hitDamages, PRACTICE_BESTIARY } from "../../support/battle.ts";

const SETTING = { climate: "temperate", season: "autumn", hour: 12 };
const under = (weather, more = {}) => ({ sky: { ...SETTING, weather, ...more }, suddenDeathTurn: 99 });
const harms = (events) =>
  eventsOfType(events, "harm").map(({ fighter, cause, damage }) => [fighter, cause, damage]);

test.each([
  ["mudcroak", ["rain", "storm"]],
  ["tidecoil", ["rain", "storm"]],
  ["berserker", ["storm", "snow"]],
  ["golem", ["storm", "snow"]],
  ["dragon", ["storm"]],
  ["warrior", []],
])("a %s hits a tenth harder in %j, as its button foretells", (species, weathers) => {
  function damageIn(weather) {
    const battle = createTestBattle({ is: species, level: 10 }, { is: "dummy", level: 10 }, under(weather));
    const [{ damage }] = previewDamage(battle.state, battle.own(), PRACTICE_BESTIARY.moves.strike, 0);
    expect(hitDamages(battle.turn("strike"))).toEqual([damage]);
    return damage;
  }
  const plain = damageIn("cloudy");
  expect(WEATHER_KINDS.map((kind) => Math.round((100 * damageIn(kind)) / plain))).toEqual(
    WEATHER_KINDS.map((kind) => (weathers.includes(kind) ? 110 : 100)),
  );
});

describe("a heatwave", () => {
  test("hurts a fighter who repeats its last move, and no other", () => {
    const battle = createTestBattle("dummy", "dummy", under("heatwave"));
    expect(harms(battle.turn("strike", "strike"))).toEqual([]);
    expect(harms(battle.turn("strike", "wait"))).toEqual([[0, "heat", 60]]);
    expect(harms(battle.turn("wait", "strike"))).toEqual([]);
  });

  test("takes the two halves of a wind-up for one move", () => {
    const [id] = Object.entries(PRACTICE_BESTIARY.moves).find(
      ([, move]) => move.windUp && move.target === "foe",
    );
    const battle = createTestBattle(`dummy: ${id}`, "dummy", under("heatwave"));
    battle.turn(id, "wait");
    const events = battle.turn(undefined, "strike");
    expect([eventsOfType(events, "move").length, battle.own().combatant.health]).toEqual([2, 900]);
  });

  test("is the only weather that does", () => {
    for (const weather of ["sunny", "cloudy", "rain", "snow"]) {
      const battle = createTestBattle("dummy", "dummy", under(weather));
      expect(harms([...battle.turn("strike"), ...battle.turn("strike")])).toEqual([]);
    }
  });
});

describe("the bot's instinct", () => {
  const moveChosen = ({ state }) =>
    runStrategy(AI_STRATEGIES.normal, battleViewFor(state, 0), new Random(1), PRACTICE_BESTIARY)[0].move;

  test.each([
    ["heatwave", "jab"],
    ["cloudy", "strike"],
  ])("follows a strike in %s weather with a %s", (weather, move) => {
    const battle = createTestBattle({ is: "dummy: strike jab", health: 50 }, "dummy: guard", under(weather));
    battle.turn("strike");
    expect(moveChosen(battle)).toBe(move);
  });

  test("guards against a bolt that would fell it", () => {
    const battle = createTestBattle({ is: "dummy: strike guard", health: 90 }, "dummy", under("storm"));
    battle.turn();
    expect(moveChosen(battle)).toBe("guard");
  });
});

describe("a storm", () => {
  test("marks a fighter on each side, and strikes them a turn later", () => {
    const battle = createTestBattle("dummy", "dummy", under("storm"));
    expect(eventsOfType(battle.turn(), "marked").map(({ fighter }) => fighter)).toEqual([0, 6]);
    const events = battle.turn();
    expect([harms(events), eventsOfType(events, "marked")]).toEqual([
      [
        [0, "lightning", 100],
        [6, "lightning", 100],
      ],
      [],
    ]);
  });

  test("spares one who guards, one who leaves, and one who takes its place", () => {
    const battle = createTestBattle("dummy: guard", ["dummy", "dummy"], under("storm"));
    battle.turn();
    expect(eventsOfType(battle.turn("guard", "switch 1"), "avoided")).toEqual([
      { type: "avoided", fighter: 0, cause: "guard" },
    ]);
    expect(battle.healths()).toEqual([1000, 1000, 1000]);
  });

  test("can end a battle", () => {
    const battle = createTestBattle("dummy", { is: "dummy", health: 100 }, under("storm"));
    battle.turn();
    battle.turn();
    expect(battle.state.outcome).toBe("PLAYER_WON");
  });
});

describe("the change of weather", () => {
  test("never comes to a sky that has no turns to count", () => {
    const battle = createTestBattle("dummy", "dummy", under("rain"));
    for (let turn = 0; turn < 20; turn++) battle.turn();
    expect(battle.state.sky.weather).toBe("rain");
  });

  test("comes every few turns of a duel, a turn after its warning, and brings no snow in summer", () => {
    const seen = new Set();
    for (let seed = 0; seed < 120; seed += 2) {
      const { log, sky } = playAiMatch(seed, [AI_STRATEGIES.easy, AI_STRATEGIES.easy]);
      let [turn, changedOn, warning, { weather }] = [0, 0, undefined, log[0].sky];
      for (const event of log) {
        if (event.type === "turn") turn = event.turn;
        if (event.type === "forecast") warning = { turn: turn + 1, weather: event.weather };
        if (event.type !== "weather") continue;
        expect({ turn, weather: event.weather }).toEqual(warning);
        expect(event.weather).not.toBe(weather);
        expect(turn - changedOn).toBeGreaterThanOrEqual(WEATHER_DURATION_TURNS.least);
        expect(turn - changedOn).toBeLessThanOrEqual(WEATHER_DURATION_TURNS.most);
        [changedOn, weather] = [turn, event.weather];
        seen.add(weather).add(`${weather} in ${sky.season}`);
      }
    }
    expect(WEATHER_KINDS.filter((kind) => seen.has(kind))).toEqual(WEATHER_KINDS);
    expect(seen.has("snow in summer")).toBe(false);
  });

  test("follows from the seed, and is the same for both sides", () => {
    const sky = randomBattleSky(new Random(5));
    expect(randomBattleSky(new Random(5))).toEqual(sky);
    const { state } = createTestBattle("dummy", "dummy", { sky });
    expect([0, 1, undefined].map((side) => battleViewFor(state, side).sky)).toEqual([sky, sky, sky]);
  });
});

describe("the weather machine", () => {
  test("brings its weather after the next turn, once for each side", () => {
    const battle = createTestBattle("dummy", "dummy", under("cloudy", { turnsLeft: 5 }));
    expect(callBattleWeather(battle.state, 0, "rain")).toBe(true);
    expect(battle.state.log.at(-1)).toEqual({ type: "forecast", weather: "rain", by: 0 });
    expect(callBattleWeather(battle.state, 1, "sunny")).toBe(false);
    battle.turn();
    expect(battle.state.sky.weather).toBe("cloudy");
    battle.turn();
    expect(battle.state.sky.weather).toBe("rain");
    const calls = [
      [0, "sunny"],
      [1, "rain"],
      [1, "sunny"],
    ];
    expect(calls.map((call) => callBattleWeather(battle.state, ...call))).toEqual([false, false, true]);
  });
});

import { expect, test } from "vitest";
import { AI_STRATEGIES, runStrategy } from "../../../shared/battle/ai/index.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import { Random } from "../../../shared/math/random.ts";
import { GAME_HOUR_MS, skyAt } from "../../../shared/weather/world-clock.ts";
import {
  callWildsWeather,
  chooseInFight,
  playerSky,
  readProgress,
  startFightByThrow,
} from "../../../shared/wilds/index.ts";
import {
  contentWithEncounter,
  enterTestWilds,
  foeEntry,
  playBattleToEnd,
  runBotSearches,
  timeAndSky,
} from "../../support/wilds.ts";

const content = contentWithEncounter({
  party: [foeEntry("golem", 5), foeEntry("assassin", 5), foeEntry("dragon", 5)],
});

function afterTwoAnswers(seed, weather) {
  const wilds = enterTestWilds(content, { seed });
  startFightByThrow(wilds, "hero", "t", timeAndSky(0, weather));
  for (let turn = 0; turn < 2; turn++)
    chooseInFight(
      wilds,
      runStrategy(AI_STRATEGIES.easy, battleViewFor(wilds.fight.state, 0), new Random(seed)),
      timeAndSky(),
    );
  return wilds;
}

const comeBack = ({ progress }, to = content) =>
  enterTestWilds(to, { progress: readProgress(JSON.stringify(progress)), seed: 999, lvl: 30 });

test.each(["cloudy", "storm", "heatwave"])(
  "a battle left under %s skies goes on as if it never was",
  (weather) => {
    for (let seed = 1; seed <= 4; seed++) {
      const stayed = afterTwoAnswers(seed, weather);
      const left = comeBack(stayed);
      const battles = [stayed, left].map(({ fight }) => fight.state);
      expect(playBattleToEnd(left)).toEqual(playBattleToEnd(stayed));
      expect(battles[1].log).toEqual(battles[0].log);
      expect(left.progress).toEqual(stayed.progress);
      expect(left.progress.battle).toBeUndefined();
    }
  },
);

test("a battle whose answers do not fit its new content starts over", () => {
  const { fight } = comeBack(
    afterTwoAnswers(1, "cloudy"),
    contentWithEncounter({ wild: [foeEntry("golem")], playerSlots: 2 }),
  );
  expect([fight.state.turn, fight.record.choices]).toEqual([1, []]);
});

test.each([
  ["its plans", (record) => record],
  ["no plans", (record) => delete record.plans],
])("so does one against a hard foe, saved with %s", (_how, strip) => {
  const wilds = enterTestWilds(contentWithEncounter({ party: [foeEntry("golem", 5)], ai: "hard" }));
  startFightByThrow(wilds, "hero", "t", timeAndSky());
  for (const member of [1, 0]) {
    runBotSearches(wilds);
    chooseInFight(wilds, [{ slot: 0, type: "switch", member }], timeAndSky());
  }
  strip(wilds.progress.battle);
  const changed = comeBack(
    wilds,
    contentWithEncounter({ wild: [foeEntry("dragon", 5)], playerSlots: 2, ai: "hard" }),
  );
  runBotSearches(changed);
  expect(changed.fight).toMatchObject({ state: { turn: 1 }, record: { choices: [], plans: [{}] } });
});

test("a called weather lasts four game hours, and the machine works once a game day", () => {
  const world = { seed: 1, bornAt: 0 };
  const wilds = enterTestWilds(content);
  const skyAfter = (hours) => playerSky(world, wilds.progress, hours * GAME_HOUR_MS);
  const call = (hours, weather) =>
    callWildsWeather(wilds, 2, weather, { now: hours * GAME_HOUR_MS, sky: skyAfter(hours) });
  expect(call(1, "sunny")).toEqual({ refusal: "same-weather" });
  expect(call(1, "rain")).toEqual({ events: [] });
  expect(skyAfter(4.9)).toMatchObject({ weather: "rain", hour: 12.9 });
  expect(skyAfter(5)).toEqual(skyAt(world, "polar", 5 * GAME_HOUR_MS));
  const { until, next } = skyAfter(2);
  expect([skyAfter(until / GAME_HOUR_MS - 0.01).weather, skyAfter(until / GAME_HOUR_MS).weather]).toEqual([
    "rain",
    next,
  ]);
  const wanted = skyAfter(25).weather === "rain" ? "sunny" : "rain";
  expect(call(24.9, wanted)).toEqual({ refusal: "machine-resting" });
  expect(call(25, wanted)).toEqual({ events: [] });
});

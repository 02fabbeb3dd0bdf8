import { expect, test } from "vitest";
import { moveOptions } from "../../../client/widgets/battle/move-forecasts.ts";
import { describeWeatherEffects } from "../../../client/widgets/weather/effects.ts";
import { WEATHER_WORDS, weatherName } from "../../../client/widgets/weather/words.ts";
import { createTestBattle } from "../../support/battle.ts";

const skyOf = (weather, hour = 12) => ({ climate: "temperate", season: "autumn", hour, weather });

// prettier-ignore
test.each([
  ["sunny", 12, "coin", "coin", "coin"],
  ["cloudy", 12, "", "", ""],
  ["rain", 12, "claws coin", "claws coin", "claws help undo coin"],
  ["storm", 12, "bolt boot claws coin", "bolt claws coin", "boot claws coin"],
  ["snow", 12, "boot claws coin", "claws coin", "boot claws coin"],
  ["snow", 23, "skull boot claws coin", "claws coin", "skull boot claws coin"],
  ["heatwave", 12, "flame coin", "flame coin", "flame coin"],
])("the badge lists what %s weather at %i o'clock does in each mode, and no more", (weather, hour, ...signs) => {
  const signsIn = (mode) => describeWeatherEffects(skyOf(weather, hour), mode, "en").map(({ icon }) => icon).join(" ");
  expect(["raid", "battle", "wilds"].map(signsIn)).toEqual(signs);
});

test("a button warns of overheating exactly when its move would hurt", () => {
  for (const move of ["strike", "jab"]) {
    const battle = createTestBattle("dummy: strike jab", "dummy", { sky: skyOf("heatwave") });
    battle.turn("strike", "wait");
    const { overheats } = moveOptions(battle.state, battle.own()).find(({ id }) => id === move);
    const hurts = battle.turn(move, "strike").some(({ cause, fighter }) => cause === "heat" && fighter === 0);
    expect([overheats, hurts]).toEqual(Array(2).fill(move === "strike"));
  }
});

test("no sun is named at night, and what the weather does to gold is said of gold", () => {
  const namesAt = (hour) => ["en", "fr"].map((language) => weatherName(skyOf("sunny", hour), language));
  expect([namesAt(12), namesAt(23)]).toEqual([
    ["Sunny", "Ensoleillé"],
    ["Clear night", "Nuit claire"],
  ]);
  expect(describeWeatherEffects(skyOf("storm"), "raid", "en").at(-1).words).toBe("Gold won −30%");
  expect(WEATHER_WORDS.en.crowdShare(-30)).toBe("Weather: gold −30%");
});

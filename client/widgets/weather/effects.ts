import type { LocalisedText } from "../../../shared/content/bestiary/types.ts";
import { isFreezing, type Sky } from "../../../shared/weather/climate.ts";
import { WEATHER_EFFECTS, WEATHER_RULES } from "../../../shared/weather/rules.ts";
import { BIOME_NAMES } from "../../platform/language/biomes.ts";
import { WEATHER_WORDS } from "./words.ts";
import type { IconName } from "../../platform/icon-paths.ts";

export type GameModeWithWeather = "raid" | "battle" | "wilds";

export interface WeatherEffectLine {
  icon: IconName;
  words: string;
}

/** What this sky does in this mode, read off the table, the gravest first. */
export function describeWeatherEffects(
  sky: Sky,
  mode: GameModeWithWeather,
  language: keyof LocalisedText,
): WeatherEffectLine[] {
  const t = WEATHER_WORDS[language].effects;
  const weather = WEATHER_RULES[sky.weather];
  const { beastPower, lightningHarm, overheatHarm } = WEATHER_EFFECTS;
  const [inRaid, inBattle, inWilds] = [mode === "raid", mode === "battle", mode === "wilds"];
  const biomes = weather.favours.map((biome) => BIOME_NAMES[language][biome]).join(", ");
  const all: [applies: boolean, icon: IconName, words: string][] = [
    [isFreezing(sky) && !inBattle, "skull", inRaid ? t.cold : t.chill],
    [weather.lightning && !inWilds, "bolt", inRaid ? t.lightning : t.marks(lightningHarm)],
    [weather.overheats, "flame", inBattle ? t.repeat(overheatHarm) : t.breath],
    [weather.pace !== 100 && !inBattle, "boot", t.pace(weather.pace - 100)],
    [weather.stressesBeasts, "claws", t.stress(beastPower - 100)],
    [biomes !== "", "claws", t.favours(beastPower - 100, biomes)],
    [weather.regrowthTime !== 100 && inWilds, "help", t.regrowth(100 - weather.regrowthTime)],
    [weather.returnTime !== 100 && inWilds, "undo", t.returns(100 - weather.returnTime)],
    [weather.crowd !== 0, "coin", t.crowd(weather.crowd)],
  ];
  return all.filter(([applies]) => applies).map(([, icon, words]) => ({ icon, words }));
}

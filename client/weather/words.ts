import type { Names } from "../../shared/content/bestiary/types.ts";
import { isNight, type Sky } from "../../shared/weather/climate.ts";
import type { WeatherKind } from "../../shared/weather/table.ts";

const en = {
  phrases: {
    sunny: "The sun shines",
    cloudy: "It is cloudy",
    rain: "It is raining",
    storm: "A storm rages",
    snow: "It is snowing",
    heatwave: "It is sweltering",
  } satisfies Record<WeatherKind, string>,
  clearNight: "The sky is clear",
  change: (weather: string) => `The weather changes: ${weather}`,
};

const fr: typeof en = {
  phrases: {
    sunny: "Le soleil brille",
    cloudy: "Le ciel est gris",
    rain: "Il pleut",
    storm: "L’orage gronde",
    snow: "Il neige",
    heatwave: "On étouffe",
  },
  clearNight: "Le ciel est clair",
  change: (weather) => `La météo change\u00a0: ${weather}`,
};

/** What the HUD and a battle's log both say. */
export const WEATHER_WORDS = { en, fr };

export const isStarry = ({ weather, hour }: Sky): boolean => weather === "sunny" && isNight(hour);

export const phraseOf = (sky: Sky, language: keyof Names): string =>
  isStarry(sky) ? WEATHER_WORDS[language].clearNight : WEATHER_WORDS[language].phrases[sky.weather];

export const formatDegrees = (degrees: number): string => `${String(degrees).replace("-", "−")}\u00a0°C`;

import type { Biome, LocalisedText } from "../content/bestiary/types.ts";

/** A body holds its weather as a place in this list, so new ones go at the end. */
export const WEATHER_KINDS = ["sunny", "cloudy", "rain", "storm", "snow", "heatwave"] as const;
export type WeatherKind = (typeof WEATHER_KINDS)[number];

export interface WeatherRules {
  names: LocalisedText;
  /** Added to the temperature of the climate, the season and the hour. */
  degrees: number;
  /** How much larger the crowd is, in percent, and with it a match's gold. */
  crowd: number;
  /** Everyone's speed on foot, in percent. */
  pace: number;
  /** Creatures from these biomes hit harder. */
  favours: readonly Biome[];
  /** Every creature hits harder. */
  stressesBeasts: boolean;
  lightning: boolean;
  freezesAtNight: boolean;
  /** Dashes recover slowly, and repeating a move in battle hurts. */
  overheats: boolean;
  /** The time that a wild creature takes to return, and a herb to grow again, in percent. */
  returnTime: number;
  regrowthTime: number;
}

const NO_EFFECTS = {
  degrees: 0,
  crowd: 0,
  pace: 100,
  favours: [],
  stressesBeasts: false,
  lightning: false,
  freezesAtNight: false,
  overheats: false,
  returnTime: 100,
  regrowthTime: 100,
} as const;

/** The one table: every mode, the HUD and the docs' test read it. */
export const WEATHER_RULES: Readonly<Record<WeatherKind, WeatherRules>> = {
  sunny: { ...NO_EFFECTS, names: { en: "Sunny", fr: "Ensoleillé" }, degrees: 1, crowd: 10 },
  cloudy: { ...NO_EFFECTS, names: { en: "Cloudy", fr: "Nuageux" } },
  rain: {
    ...NO_EFFECTS,
    names: { en: "Rain", fr: "Pluvieux" },
    crowd: -15,
    favours: ["marsh", "ocean"],
    returnTime: 95,
    regrowthTime: 50,
  },
  storm: {
    ...NO_EFFECTS,
    names: { en: "Storm", fr: "Orage" },
    crowd: -30,
    pace: 80,
    stressesBeasts: true,
    lightning: true,
  },
  snow: {
    ...NO_EFFECTS,
    names: { en: "Snow", fr: "Neige" },
    degrees: -5,
    crowd: -20,
    pace: 80,
    favours: ["polar", "mountain"],
    freezesAtNight: true,
  },
  heatwave: {
    ...NO_EFFECTS,
    names: { en: "Heatwave", fr: "Canicule" },
    degrees: 5,
    crowd: -10,
    overheats: true,
  },
};

/** How much each effect is worth. */
export const WEATHER_EFFECTS = {
  /** The damage of a creature that is favoured or stressed, in percent. */
  beastPower: 110,
  /** In the heat, one tick in this many does nothing for a dash's recharge. */
  dashLosesOneIn: 3,
  /** In a battle, these take a share of the fighter's health, in percent. */
  overheatHarm: 6,
  lightningHarm: 10,
} as const;

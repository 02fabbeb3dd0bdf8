import type { LocalisedText } from "../../../shared/content/bestiary/types.ts";
import { plural } from "../../../shared/text/plural.ts";
import { isNight, type Climate, type Season, type Sky } from "../../../shared/weather/climate.ts";
import { WEATHER_RULES, type WeatherKind } from "../../../shared/weather/rules.ts";

/** With a true minus sign, and a plus. */
const signed = (amount: number): string => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;

const en = {
  phrases: {
    sunny: "The sun shines",
    cloudy: "It is cloudy",
    rain: "It is raining",
    storm: "A storm rages",
    snow: "It is snowing",
    heatwave: "It is sweltering",
  } satisfies Record<WeatherKind, string>,
  clearNight: { name: "Clear night", phrase: "The sky is clear" },
  change: (weather: string) => `The weather changes: ${weather}`,
  seasons: { spring: "Spring", summer: "Summer", autumn: "Autumn", winter: "Winter" } satisfies Record<
    Season,
    string
  >,
  climates: { polar: "Polar", temperate: "Temperate", tropical: "Tropical" } satisfies Record<
    Climate,
    string
  >,
  hour: (hour: number) => `${hour}:00`,
  turns: (turns: number) => `${turns} ${plural("en", turns, "turn", "turns")}`,
  coming: (weather: string, time: string) => `${weather} in ${time}`,
  lasts: (time: string) => `${time} left`,

  noEffect: "No effect.",
  effects: {
    pace: (percent: number) => `Movement ${signed(percent)}%`,
    favours: (percent: number, biomes: string) => `Creatures’ damage ${signed(percent)}%: ${biomes}`,
    stress: (percent: number) => `All creatures’ damage ${signed(percent)}%`,
    lightning: "Lightning strikes: get out of its circle",
    marks: (percent: number) =>
      `Lightning takes ${percent}% of a marked fighter’s health, unless it guards or leaves`,
    cold: "The cold kills: land a hit, or stand by a brazier",
    chill: "The cold sends you back to camp: keep warm",
    breath: "Dashes recover slowly",
    repeat: (percent: number) => `Repeating a move costs ${percent}% of health`,
    regrowth: (percent: number) => `Herbs regrow ${percent}% sooner`,
    returns: (percent: number) => `Wild creatures return ${percent}% sooner`,
    crowd: (percent: number) => `Gold won ${signed(percent)}%`,
  },
  crowdShare: (percent: number) => `Weather: gold ${signed(percent)}%`,
  frost: "Frost",
  frozen: "Frozen!",

  machine: {
    name: "Weather machine",
    calls: { rain: "Call rain", sunny: "Clear the sky" },
    raid: (seconds: number) => `Once a fight, for ${seconds} s. That fight sets no record.`,
    duel: "Once a duel. It sets in after two turns.",
    obstacles: {
      used: "The weather machine has been used.",
      idle: "The weather machine works only during a fight.",
      lineUp: "The weather machine waits for both sides to be in the ring.",
      busy: "The machine must wait for the coming weather.",
      ranked: "No weather machine in ranked play.",
    },
  },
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
  clearNight: { name: "Nuit claire", phrase: "Le ciel est clair" },
  change: (weather) => `La météo change\u00a0: ${weather}`,
  seasons: { spring: "Printemps", summer: "Été", autumn: "Automne", winter: "Hiver" },
  climates: { polar: "Polaire", temperate: "Tempéré", tropical: "Tropical" },
  hour: (hour) => `${hour}\u00a0h`,
  turns: (turns) => `${turns} ${plural("fr", turns, "tour", "tours")}`,
  coming: (weather, time) => `${weather} dans ${time}`,
  lasts: (time) => `encore ${time}`,

  noEffect: "Aucun effet.",
  effects: {
    pace: (percent) => `Déplacement ${signed(percent)}\u00a0%`,
    favours: (percent, biomes) => `Dégâts des créatures ${signed(percent)}\u00a0%\u00a0: ${biomes}`,
    stress: (percent) => `Dégâts de toutes les créatures ${signed(percent)}\u00a0%`,
    lightning: "La foudre tombe\u00a0: sortez de son cercle",
    marks: (percent) => `La foudre ôte ${percent}\u00a0% de sa vie au combattant visé, sauf garde ou retrait`,
    cold: "Le froid tue\u00a0: frappez, ou rejoignez un brasero",
    chill: "Le froid vous renvoie au camp\u00a0: restez au chaud",
    breath: "Les ruées se rechargent lentement",
    repeat: (percent) => `Répéter un coup coûte ${percent}\u00a0% de vie`,
    regrowth: (percent) => `Les herbes repoussent ${percent}\u00a0% plus tôt`,
    returns: (percent) => `Les créatures sauvages reviennent ${percent}\u00a0% plus tôt`,
    crowd: (percent) => `Pièces gagnées ${signed(percent)}\u00a0%`,
  },
  crowdShare: (percent) => `Météo\u00a0: pièces ${signed(percent)}\u00a0%`,
  frost: "Gel",
  frozen: "Gelé\u00a0!",

  machine: {
    name: "Machine météo",
    calls: { rain: "Appeler la pluie", sunny: "Dégager le ciel" },
    raid: (seconds) => `Une fois par combat, pour ${seconds}\u00a0s. Annule le record.`,
    duel: "Une fois par duel. Elle agit après deux tours.",
    obstacles: {
      used: "La machine météo a déjà servi.",
      idle: "La machine météo ne marche qu’en plein combat.",
      lineUp: "La machine météo attend que les deux camps soient en lice.",
      busy: "La machine doit attendre la météo annoncée.",
      ranked: "Pas de machine météo en partie classée.",
    },
  },
};

/** Independent of the player's settings, since a battle's log is given its language. */
export const WEATHER_WORDS = { en, fr };

export const isClearNight = ({ weather, hour }: Pick<Sky, "weather" | "hour">): boolean =>
  weather === "sunny" && isNight(hour);

/** Use it wherever a weather is named: there is no sun at night. */
export const weatherName = (sky: Pick<Sky, "weather" | "hour">, language: keyof LocalisedText): string =>
  isClearNight(sky) ? WEATHER_WORDS[language].clearNight.name : WEATHER_RULES[sky.weather].names[language];

export const weatherPhrase = (sky: Sky, language: keyof LocalisedText): string =>
  isClearNight(sky)
    ? WEATHER_WORDS[language].clearNight.phrase
    : WEATHER_WORDS[language].phrases[sky.weather];

export const formatDegrees = (degrees: number): string => `${String(degrees).replace("-", "−")}\u00a0°C`;

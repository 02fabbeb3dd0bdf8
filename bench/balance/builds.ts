import type { HeroClass } from "../../shared/content/looks.ts";

/** For each class, three sets of boons that have none in common. */
export const BUILDS: Record<HeroClass, Record<string, string[]>> = {
  warrior: {
    combo: ["whirlwind", "quake", "storm-blade", "long-blade", "triumph"],
    shield: ["iron-will", "shield-bash", "challenger", "thorns", "guardian"],
    fire: ["ember-trail", "kindling", "wildfire", "twin-step", "second-breath"],
  },
  sorcerer: {
    runes: ["ley-line", "war-rune", "warding-rune", "shield-bash", "lifeline"],
    blink: ["flicker", "overload", "ember-trail", "second-breath", "riposte"],
    bolts: ["wanderer", "echo", "avenger", "guardian", "falling-star"],
  },
  thief: {
    fire: ["hot-blades", "wildfire", "kindling", "flurry", "leech"],
    dash: ["ambush", "smoke-bomb", "twin-step", "bloodlust", "second-breath"],
    pair: ["opening", "shoulder", "cover", "guardian", "echo"],
  },
};

/** Each adds to those before it. */
export const RUNG_LADDER = ["slim-pickings", "sharp-claws", "thick-hide", "open-wounds", "savage", "abyss"];

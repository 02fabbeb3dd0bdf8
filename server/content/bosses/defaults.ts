// What a boss's file may leave out. A change here changes hosts' fights, and so starts their boards afresh.

import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { LocalisedText } from "../../../shared/content/bestiary/types.ts";
import type { AuthoredBoss } from "../../../shared/content/bosses/authored-schema.ts";
import type { ArenaTheme, Creature, Mechanic, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import { clamp } from "../../../shared/math/units.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import type { Sky } from "../../../shared/weather/climate.ts";

const SKIES: Record<ArenaTheme, Sky> = {
  plateau: { climate: "polar", season: "winter", hour: 0, weather: "snow" },
  caldera: { climate: "tropical", season: "summer", hour: 21, weather: "heatwave" },
  forge: { climate: "temperate", season: "autumn", hour: 23, weather: "cloudy" },
  shrine: { climate: "tropical", season: "autumn", hour: 5, weather: "rain" },
};

const SCALES: RaidEncounter["difficulties"] = {
  normal: { health: 100, damage: [100, 100, 100, 105, 110, 115, 120, 125], pauses: 100 },
  hard: { health: [105, 115, 125], damage: [130, 170, 200, 205, 215, 225, 235, 240], pauses: 50 },
  nightmare: { health: [110, 120, 125], damage: [170, 200, 230, 240, 250, 260, 270, 280], pauses: 30 },
};

const FIRST_PACE = { pause: 3, rest: 1.2, speed: 2.4 };

const tenths = (value: number): number => Math.round(10 * value) / 10;

const inBoth = (text: string): LocalisedText => ({ en: text, fr: text });

/** "tail-swipe" is called "Tail swipe". */
const namesFromId = (id: string) => inBoth(id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " "));

/** So that every species takes about as long to beat. */
function healthFor(species: SpeciesId, withoutTrait: number): number {
  const { resistance = 0, cancelChance = 0 } = SPECIES[species].traits;
  return Math.round((withoutTrait * (100 - resistance) * (100 - cancelChance)) / 10_000);
}

const basicAttacks = (radius: number): Record<string, Mechanic> => ({
  "basic-swipe": {
    names: { en: "Swipe", fr: "Coup de patte" },
    look: { pose: "swing", blast: "claws" },
    shape: { radius: tenths(radius + 3), angle: 80 },
    warning: 1.4,
    recovery: 0.9,
    damage: 10,
  },
  "basic-throw": {
    names: { en: "Thrown rock", fr: "Jet de pierre" },
    look: { pose: "point", element: "stone", blast: "fall" },
    shape: { radius: 2 },
    at: "hero",
    warning: 1.6,
    recovery: 0.9,
    damage: 12,
  },
});

const BITE: Mechanic = {
  names: { en: "Bite", fr: "Morsure" },
  look: { pose: "swing", blast: "claws" },
  shape: { radius: 2.8, angle: 70 },
  warning: 1.3,
  recovery: 1.2,
  damage: 8,
};

function creaturesOf({ mechanics, creatures: written = {} }: AuthoredBoss): [SpeciesId, Creature][] {
  const summoned = Object.values(mechanics).flatMap(({ summon }) => summon?.species ?? []);
  return [...new Set([...(Object.keys(written) as typeof summoned), ...summoned])].map((species) => {
    const { radius = 0.8, ...rest } = written[species] ?? {};
    const usual = { health: healthFor(species, 200), speed: 4.2, attack: "basic-bite", rest: 1.5 };
    return [species, { ...usual, radius, range: tenths(radius + 1.4), ...rest }];
  });
}

/** The whole encounter that the engine wants. */
export function withDefaults(id: string, written: AuthoredBoss): RaidEncounter {
  const { species, height = 5.4, radius = tenths(clamp(0.37 * height, 0.5, 4)) } = written.boss;
  const basics = [
    { mechanic: "basic-swipe", within: tenths(radius + 2.2) },
    { mechanic: "basic-throw", beyond: tenths(radius + 4) },
  ];
  const creatures = creaturesOf(written);
  const mechanics = {
    ...(!written.boss.basics && basicAttacks(radius)),
    ...(creatures.some(([, { attack }]) => attack === "basic-bite") && { "basic-bite": BITE }),
    ...Object.fromEntries(
      Object.entries(written.mechanics).map(([key, each]) => [key, { names: namesFromId(key), ...each }]),
    ),
  };
  let pace = FIRST_PACE;
  const phases = written.phases.map((each, index) => {
    const phase = { names: inBoth(`Phase ${index + 1}`), ...pace, ...each };
    pace = { pause: phase.pause, rest: phase.rest, speed: phase.speed };
    return phase;
  });
  const scales = DIFFICULTY_NAMES.map((name) => [name, { ...SCALES[name], ...written.difficulties?.[name] }]);

  return {
    id,
    names: namesFromId(id),
    ...(written as Pick<AuthoredBoss, "about" | "look" | "obstacles" | "interludes" | "jobs">),
    boss: { health: healthFor(species, 2400), strength: 100, height, radius, basics, ...written.boss },
    sky: { ...SKIES[arenaThemeOf(written)], ...written.sky },
    phases: phases as unknown as RaidEncounter["phases"],
    mechanics,
    ...(creatures.length > 0 && { creatures: Object.fromEntries(creatures) }),
    difficulties: Object.fromEntries(scales) as RaidEncounter["difficulties"],
  };
}

// Which sounds an encounter's data asks for.

import type { SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { Mechanic, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { WEATHER_MECHANICS } from "../../../shared/content/bosses/weather-mechanics.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { markerOf, mechanicOf, type Marker } from "../../../shared/raid/mechanic.ts";
import { lookOf } from "../../../shared/view/attack-look.ts";
import type { ExtraSounds } from "../request-extra-sounds.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { STYLE_SOUNDS } from "./attack-sounds.ts";
import { CLASS_ABILITY_SOUNDS, CLASS_SOUNDS } from "./class-sounds.ts";
import { bossCriesOf, criesOf, WINGBEAT_SOUND } from "./cries.ts";
import { ELEMENT_SOUNDS } from "./element-sounds.ts";
import { FEEDBACK_SOUNDS } from "./feedback-sounds.ts";
import { HERO_SOUNDS } from "./hero-sounds.ts";
import { MARKER_CALLS } from "./marker-calls.ts";
import { COUNTDOWN, fitSwell, type SwellFit } from "./swell.ts";

export interface MechanicSounds {
  mechanic: Mechanic;
  marker: Marker;
  /** Only creatures use it, so it is higher and quieter. */
  isMinor: boolean;
  gain: number;
  pitch: number;
  call: SoundRecipe | undefined;
  /** Played together: the style's, and the element's if it has one. */
  swells: SoundRecipe[];
  fit: SwellFit;
  blast: SoundRecipe | undefined;
  elementBlast: SoundRecipe | undefined;
}

/** By the mechanic's id. */
export type SoundsByMechanic = ReadonlyMap<string, MechanicSounds>;

const MINOR = { gain: 0.55, pitch: 1.45 };
const HARMLESS_GAIN = 0.6;
/** The weather machine can call these in any fight. */
const WEATHER_AREAS = Object.entries(WEATHER_MECHANICS).flatMap(([id, mechanic]) =>
  "shape" in mechanic ? id : [],
);

function soundsOf(mechanic: Mechanic, isMinor: boolean, extras?: ExtraSounds): MechanicSounds {
  const { warning, damage, push, lingers, summon, bossTakes } = mechanic;
  const marker = markerOf(mechanic);
  const look = lookOf(mechanic);
  const isFelt = damage || push || lingers;
  // Nothing lands when a weak side or a guard runs out: the armour is heard instead.
  const isSilent = extras && bossTakes !== undefined && !isFelt && !summon;
  const style = isSilent
    ? undefined
    : { ...STYLE_SOUNDS[look.blast], ...extras?.ELEMENTAL_STYLES[look.element]?.[look.blast] };
  const element = isSilent ? undefined : ELEMENT_SOUNDS[look.element];
  const { gain, pitch } = isMinor ? MINOR : { gain: 1, pitch: 1 };
  const fit = fitSwell(secondsToTicks(warning) / TICKS_PER_SECOND, pitch);
  const isWarnedOf = marker !== "none" && warning > 0;
  return {
    mechanic,
    marker,
    isMinor,
    gain: isFelt ? gain : gain * HARMLESS_GAIN,
    pitch,
    call: MARKER_CALLS[marker],
    swells: isWarnedOf ? [style, element].flatMap((part) => part?.warning[fit.index] ?? []) : [],
    fit,
    blast: style?.blast,
    elementBlast: element?.blast,
  };
}

/** These mechanics and all that they start, each straight after the one that starts it. */
function reachedFrom(encounter: RaidEncounter, ids: readonly string[], reached = new Set<string>()) {
  for (const id of ids) {
    if (reached.has(id)) continue;
    const { with: parts = [], onPass = [], onFail = [], next = [] } = mechanicOf(encounter, { attack: id });
    reachedFrom(encounter, [parts, onPass, onFail, next].flat(), reached.add(id));
  }
  return reached;
}

/** The boss's mechanics, in about the order that a fight meets them from this phase on. */
function bossMechanics(encounter: RaidEncounter, phase = 0): Set<string> {
  const { boss, phases, interludes = [] } = encounter;
  const [now = [], ...later] = [...phases.slice(phase), ...phases.slice(0, phase)].map(({ casts }) =>
    Array.isArray(casts) ? (casts as string[]) : Object.keys(casts),
  );
  const [basics = [], between = []] = [boss.basics, interludes].map((list) =>
    list.map((each) => each.mechanic),
  );
  return reachedFrom(encounter, [...basics, ...now, ...between, ...later.flat(), ...WEATHER_AREAS]);
}

const known = new WeakMap<RaidEncounter, { extras?: ExtraSounds; sounds: SoundsByMechanic }>();

export function mechanicSoundsOf(encounter: RaidEncounter, extras?: ExtraSounds): SoundsByMechanic {
  const last = known.get(encounter);
  if (last && last.extras === extras) return last.sounds;
  const major = bossMechanics(encounter);
  const ids = new Set([...major, ...Object.keys(encounter.mechanics)]);
  const sounds = new Map(
    [...ids].map((attack) => [
      attack,
      soundsOf(mechanicOf(encounter, { attack }), !major.has(attack), extras),
    ]),
  );
  known.set(encounter, { extras, sounds });
  return sounds;
}

/** Every sound that a raid on this encounter can make, in the order that one in this phase needs them. */
export function soundsNeeded(encounter: RaidEncounter, phase: number, extras?: ExtraSounds): SoundRecipe[] {
  const mechanics = mechanicSoundsOf(encounter, extras);
  const needed = new Set<SoundRecipe | undefined>();
  const met = new Set<SpeciesId>();
  const add = (...sounds: (SoundRecipe | undefined)[]) => sounds.forEach((sound) => needed.add(sound));

  function addMechanic(id: string): void {
    const sounds = mechanics.get(id);
    if (!sounds) return;
    const { call, swells, blast, elementBlast, mechanic } = sounds;
    add(call, ...swells, blast, elementBlast);
    if (mechanic.warning > COUNTDOWN.after) add(COUNTDOWN.sound);
    for (const species of mechanic.summon?.species ?? []) {
      const creature = encounter.creatures?.[species];
      if (!creature || met.has(species)) continue;
      met.add(species);
      add(...Object.values(criesOf(species)?.creature ?? {}), creature.dive ? WINGBEAT_SOUND : undefined);
      reachedFrom(encounter, [creature.attack, creature.dive ?? []].flat()).forEach(addMechanic);
    }
  }

  const { gloat, death, ...cries } = bossCriesOf(encounter, extras) ?? {};
  const { chestDrop, chest, ...heroes } = HERO_SOUNDS;
  for (const family of [...Object.values(CLASS_SOUNDS), cries, heroes, CLASS_ABILITY_SOUNDS, FEEDBACK_SOUNDS])
    add(...Object.values<SoundRecipe>(family));
  if (extras) add(...extras.armourSoundsOf(encounter), ...extras.stanceSoundsOf(encounter));
  bossMechanics(encounter, phase).forEach(addMechanic);
  add(gloat, death, chestDrop, chest);
  return [...needed].filter((sound) => sound !== undefined);
}

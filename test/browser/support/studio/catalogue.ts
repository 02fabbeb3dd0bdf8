import { ARENA_SOUNDS, BOSS_CRIES, ELEMENTAL_STYLES } from "../../../../client/audio/extra-sounds.ts";
import { INTERFACE_SOUNDS } from "../../../../client/audio/interface-sounds.ts";
import { ARMOUR_SOUNDS } from "../../../../client/audio/raid/armour-audio.ts";
import { STYLE_SOUNDS } from "../../../../client/audio/raid/attack-sounds.ts";
import { BOON_SOUNDS } from "../../../../client/audio/raid/boon-sounds.ts";
import { CLASS_ABILITY_SOUNDS, CLASS_SOUNDS } from "../../../../client/audio/raid/class-sounds.ts";
import { criesOf, WINGBEAT_SOUND } from "../../../../client/audio/raid/cries.ts";
import { ELEMENT_SOUNDS } from "../../../../client/audio/raid/element-sounds.ts";
import { FEEDBACK_SOUNDS } from "../../../../client/audio/raid/feedback-sounds.ts";
import { HERO_SOUNDS } from "../../../../client/audio/raid/hero-sounds.ts";
import { MARKER_CALLS } from "../../../../client/audio/raid/marker-calls.ts";
import { CRASH_SOUND, STANCE_SOUNDS } from "../../../../client/audio/raid/stance-sounds.ts";
import { COUNTDOWN } from "../../../../client/audio/raid/swell.ts";
import { AMBIENT_SOUNDS } from "../../../../client/audio/weather/weather-sounds.ts";
import { CREATURE_MODELS } from "../../../../shared/content/models.ts";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, value && change(value, key)]));
const VOICES = Object.fromEntries(
  CREATURE_MODELS.map((species) => [
    species,
    { ...criesOf(species), boss: BOSS_CRIES[species] ?? criesOf(species).boss },
  ]),
);
/** A cry that serves twice is listed once. */
const isFirstName = (cries, name) => Object.keys(cries).find((each) => cries[each] === cries[name]) === name;
const criesBy = (role) =>
  Object.keys(VOICES.dragon[role]).map((cry) => [
    `${role}-${cry}`,
    mapValues(VOICES, (voice) => (isFirstName(voice[role], cry) ? voice[role][cry] : undefined)),
  ]);
const ATTACKS = { ...STYLE_SOUNDS, ...ELEMENT_SOUNDS };
// Water has one splash for two styles.
for (const [element, styles] of Object.entries(ELEMENTAL_STYLES))
  for (const [style, sounds] of Object.entries(styles))
    if (!Object.values(ATTACKS).includes(sounds)) ATTACKS[`${element}-${style}`] = sounds;

/** By `family.name`. */
export const named = (families) =>
  new Map(
    Object.entries(families).flatMap(([family, sounds]) =>
      Object.entries(sounds).flatMap(([name, sound]) => (sound ? [[`${family}.${name}`, sound]] : [])),
    ),
  );

/** What every raid can play. */
export const COMMON_SOUNDS = named({
  interface: INTERFACE_SOUNDS,
  ...CLASS_SOUNDS,
  hero: HERO_SOUNDS,
  ability: CLASS_ABILITY_SOUNDS,
  feedback: FEEDBACK_SOUNDS,
  sky: AMBIENT_SOUNDS,
});

/** What an encounter or a run picks from. Those of one family must be told apart. */
export const ENCOUNTER_SOUNDS = named({
  // Two markers share the call to stand in an area.
  call: { ...MARKER_CALLS, enter: undefined },
  blast: mapValues(ATTACKS, ({ blast }) => blast),
  ...Object.fromEntries([
    ["short-warning", mapValues(ATTACKS, ({ warning }) => warning?.[0])],
    ["long-warning", mapValues(ATTACKS, ({ warning }) => warning?.at(-1))],
    ...criesBy("boss"),
    ...criesBy("creature"),
  ]),
  leave: mapValues(STANCE_SOUNDS, ({ leave }) => leave),
  stay: mapValues(STANCE_SOUNDS, ({ stay }) => stay),
  // Wings and an updraught end in the same landing.
  back: { ...mapValues(STANCE_SOUNDS, ({ back }) => back), updraught: undefined, crash: CRASH_SOUND },
  armour: { ...ARMOUR_SOUNDS, ...mapValues(CLASS_SOUNDS, ({ strike }) => strike) },
  ...mapValues(ARENA_SOUNDS, ({ ambience }) => ambience.sounds.map(({ sound }) => sound)),
  boon: mapValues(BOON_SOUNDS, (sound, effect) => (isFirstName(BOON_SOUNDS, effect) ? sound : undefined)),
  other: { countdown: COUNTDOWN.sound, wingbeat: WINGBEAT_SOUND },
});

import { INTERFACE_SOUNDS } from "../../../../client/audio/interface-sounds.ts";
import { STYLE_SOUNDS } from "../../../../client/audio/raid/attack-sounds.ts";
import { CLASS_ABILITY_SOUNDS, CLASS_SOUNDS } from "../../../../client/audio/raid/class-sounds.ts";
import { criesOf, WINGBEAT_SOUND } from "../../../../client/audio/raid/cries.ts";
import { ELEMENT_SOUNDS } from "../../../../client/audio/raid/element-sounds.ts";
import { FEEDBACK_SOUNDS } from "../../../../client/audio/raid/feedback-sounds.ts";
import { HERO_SOUNDS } from "../../../../client/audio/raid/hero-sounds.ts";
import { MARKER_CALLS } from "../../../../client/audio/raid/marker-calls.ts";
import { COUNTDOWN } from "../../../../client/audio/raid/swell.ts";
import { AMBIENT_SOUNDS } from "../../../../client/audio/weather/weather-sounds.ts";
import { CREATURE_MODELS } from "../../../../shared/content/models.ts";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, value && change(value, key)]));
const VOICES = Object.fromEntries(CREATURE_MODELS.map((species) => [species, criesOf(species)]));
const criesBy = (role) =>
  Object.keys(VOICES.yeti[role]).map((cry) => [
    `${role}-${cry}`,
    mapValues(VOICES, (voice) => voice[role][cry]),
  ]);
const ATTACKS = { ...STYLE_SOUNDS, ...ELEMENT_SOUNDS };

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

/** What an encounter picks from. Those of one family must be told apart. */
export const ENCOUNTER_SOUNDS = named({
  // Two markers share the call to stand in an area.
  call: { ...MARKER_CALLS, enter: undefined },
  blast: mapValues(ATTACKS, ({ blast }) => blast),
  ...Object.fromEntries([
    ["short-warning", mapValues(ATTACKS, ({ warning }) => warning[0])],
    ["long-warning", mapValues(ATTACKS, ({ warning }) => warning.at(-1))],
    ...criesBy("boss"),
    ...criesBy("creature"),
  ]),
  other: { countdown: COUNTDOWN.sound, wingbeat: WINGBEAT_SOUND },
});

import type { CreatureModel } from "../../../shared/content/models.ts";
import {
  crackLayers,
  growlLayers,
  metalLayers,
  thudLayers,
  whooshLayers,
  type Envelope,
} from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";

/** Makes a cry from the curves of its pitch and of its mouth's first resonance. */
type Throat = (pitch: readonly number[], mouth: readonly number[], envelope: Envelope) => SoundLayer[];

export interface SpeciesVoice {
  throat: Throat;
  /** Both multiply the frequencies of every cry. */
  pitch: number;
  mouth: number;
  /** One step of a boss. */
  step: readonly SoundLayer[];
}

export const scaled = (curve: readonly number[], ratio: number): number[] =>
  curve.map((hertz) => hertz * ratio);

const howl: Throat = (pitch, mouth, envelope) => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 25,
    vibrato: { rate: 5.5, cents: 25 },
    bands: [mouth],
    q: 3,
    gain: 2.5,
    ...envelope,
  },
];

const screech: Throat = (pitch, mouth, envelope) => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 140,
    flutter: [60, 35],
    drive: 2,
    bands: [mouth, scaled(mouth, 1.6)],
    q: 3,
    gain: 2.5,
    ...envelope,
  },
];

const whisper: Throat = (_, mouth, envelope) => [
  { wave: "noise", bands: [mouth], q: 7, flutter: 13, gain: 9, ...envelope },
];

const shout: Throat = (pitch, mouth, envelope) => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 130,
    drive: 4,
    bands: [mouth, scaled(mouth, 1.7), 2600],
    q: 7,
    gain: 2.5,
    ...envelope,
  },
];

/** A growl under a jet of hot air. */
const furnace: Throat = (pitch, mouth, envelope) => [
  ...growlLayers(pitch, mouth, envelope),
  { wave: "sawtooth", pitch: scaled(pitch, 7), rasp: 220, drive: 2, bands: [1500], gain: 0.5, ...envelope },
  { wave: "noise", bands: [scaled(mouth, 4)], flutter: 17, gain: 0.7, ...envelope },
];

/** Slow, uneven clicks in a hollow body. */
const grind: Throat = (pitch, mouth, envelope) => [
  { wave: "square", pitch, rasp: 1100, bands: [mouth, scaled(mouth, 2.7)], q: 9, gain: 5, ...envelope },
  { wave: "triangle", pitch: scaled(pitch, 4), drive: 3, lowpass: 700, gain: 0.1, ...envelope },
];

const croak: Throat = (pitch, mouth, envelope) => [
  {
    wave: "square",
    pitch,
    flutter: [9, 14],
    drive: 2,
    bands: [mouth, scaled(mouth, 2.4)],
    q: 8,
    gain: 3,
    ...envelope,
  },
];

/** A wavering song, with a hiss. */
const warble: Throat = (pitch, mouth, envelope) => [
  { wave: "triangle", pitch, vibrato: { rate: 11, cents: 190 }, drive: 2, bands: [mouth], ...envelope },
  { wave: "noise", bands: [scaled(mouth, 5)], q: 4, gain: 0.7, ...envelope },
];

const scuff = (band: readonly number[], flutter: number, gain: number): SoundLayer => ({
  wave: "noise",
  bands: [band],
  flutter,
  attack: 0.03,
  decay: 0.22,
  gain,
});

export const SPECIES_VOICES: Readonly<Record<CreatureModel, SpeciesVoice>> = {
  yeti: {
    throat: growlLayers,
    pitch: 1,
    mouth: 1,
    step: [...thudLayers(52, 0.4), scuff([1900, 1100], 55, 0.7)],
  },
  dragon: {
    throat: furnace,
    pitch: 0.85,
    mouth: 1.25,
    step: [...thudLayers(44, 0.55), ...crackLayers(3000, 0.05, 0.5)],
  },
  golem: {
    throat: grind,
    pitch: 0.45,
    mouth: 0.85,
    step: [...thudLayers(40, 0.6), ...metalLayers(370, 0.3, 0.35)],
  },
  berserker: {
    throat: shout,
    pitch: 1.7,
    mouth: 1.05,
    step: [...thudLayers(66, 0.25), ...metalLayers(1500, 0.14, 0.15)],
  },
  werewolf: {
    throat: howl,
    pitch: 1.9,
    mouth: 1.1,
    step: [...thudLayers(80, 0.2), scuff([900, 500], 30, 1.5)],
  },
  griffin: {
    throat: screech,
    pitch: 5.2,
    mouth: 2.7,
    step: [...thudLayers(95, 0.16), ...crackLayers(4200, 0.06)],
  },
  assassin: { throat: whisper, pitch: 2.6, mouth: 3.2, step: whooshLayers([1300, 600], 0.03, 0.2) },
  mudcroak: {
    throat: croak,
    pitch: 1.1,
    mouth: 0.9,
    step: [...thudLayers(60, 0.25), ...whooshLayers([400, 1500], 0.1, 0.15, 4)],
  },
  tidecoil: { throat: warble, pitch: 4.4, mouth: 1.5, step: whooshLayers([700, 2600, 1400], 0.2, 0.4) },
};

import { EVENT_DURATION_MS } from "../../../shared/view/battle-playback.ts";
import {
  MOVE_RELEASE_PROGRESS,
  type MoveAnimation,
  type MoveElement,
} from "../../../shared/view/move-style.ts";
import {
  arpeggioLayers,
  bellLayers,
  crackLayers,
  delayLayers,
  explosionLayers,
  growlLayers,
  metalLayers,
  thudLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";

/** Seconds into a move's beat: when it is released, and when it hits. */
const ARRIVAL_SECONDS = EVENT_DURATION_MS.move / 1000;
const RELEASE_SECONDS = MOVE_RELEASE_PROGRESS * ARRIVAL_SECONDS;

const atTimes = (times: readonly number[], layers: readonly SoundLayer[]): SoundLayer[] =>
  times.flatMap((at) => delayLayers(at, layers));

const chargeUp = (pitch: number): SoundLayer[] => [
  {
    wave: "triangle",
    pitch: [pitch, pitch * 2],
    flutter: [8, 24],
    attack: RELEASE_SECONDS,
    decay: 0.08,
    gain: 0.35,
  },
];

/** Each starts with its move's beat, and is timed to it. */
export const MOVE_SOUNDS: Readonly<Record<MoveAnimation, SoundRecipe>> = {
  lunge: {
    peak: 0.36,
    layers: [
      ...delayLayers(0, atTimes([0.38, 0.56], thudLayers(120, 0.1)), 0.35),
      ...delayLayers(0.55, whooshLayers([500, 2400], 0.28, 0.12, 5)),
    ],
  },
  flurry: {
    peak: 0.34,
    layers: [
      ...metalLayers(2600, 0.3, 0.2),
      ...atTimes([0.42, 0.58, 0.74], whooshLayers([1400, 3800], 0.08, 0.08, 4)),
    ],
  },
  dive: {
    peak: 0.4,
    layers: [
      { wave: "sine", pitch: [2300, 1900, 800], at: 0.25, attack: 0.5, decay: 0.15, gain: 0.2 },
      ...delayLayers(0.2, whooshLayers([3600, 2200, 600], 0.62, 0.15, 5)),
    ],
  },
  missile: {
    peak: 0.34,
    layers: [...chargeUp(330), ...delayLayers(RELEASE_SECONDS, whooshLayers([2600, 900], 0.03, 0.45, 5))],
  },
  sweep: {
    peak: 0.45,
    layers: [
      ...chargeUp(220),
      ...delayLayers(RELEASE_SECONDS - 0.1, whooshLayers([350, 1500, 700], 0.3, 0.7, 8)),
    ],
  },
  quake: {
    peak: 0.6,
    crush: 2,
    layers: [
      ...delayLayers(RELEASE_SECONDS, explosionLayers(48, 0.9)),
      ...delayLayers(RELEASE_SECONDS, atTimes([0.14, 0.26, 0.36], thudLayers(85, 0.16)), 0.6),
    ],
  },
  meteor: {
    peak: 0.45,
    layers: [
      ...whooshLayers([400, 3000], RELEASE_SECONDS, 0.1, 3),
      {
        wave: "sawtooth",
        pitch: [1500, 300],
        rasp: 90,
        lowpass: 2600,
        at: RELEASE_SECONDS,
        attack: 0.35,
        decay: 0.15,
        gain: 0.5,
      },
    ],
  },
  roar: {
    peak: 0.5,
    crush: 1.5,
    layers: delayLayers(
      0.15,
      growlLayers([95, 135, 120, 80], [420, 760, 480], { attack: 0.1, hold: 0.4, decay: 0.4 }),
    ),
  },
  rally: {
    peak: 0.36,
    layers: [165, 247, 330].map((pitch, voice) => ({
      wave: "sawtooth",
      pitch: [pitch * 0.94, pitch, pitch, pitch],
      lowpass: [700, 2600, 1400],
      at: 0.12 * voice,
      attack: 0.12,
      hold: 0.3,
      decay: 0.4,
    })),
  },
  mend: {
    peak: 0.22,
    layers: [
      ...whooshLayers([700, 3200], 0.6, 0.3, 1.5),
      ...delayLayers(0.2, arpeggioLayers([330, 494, 659], 0.18, 0.7)),
    ],
  },
  guard: {
    peak: 0.22,
    layers: [...whooshLayers([1800, 600], 0.45, 0.3, 4), ...delayLayers(0.3, metalLayers(880, 0.15, 0.2))],
  },
  soar: { peak: 0.3, layers: atTimes([0.2, 0.58], whooshLayers([300, 800, 350], 0.12, 0.2, 6)) },
};

const crackle = (decay: number): SoundLayer[] => [
  { wave: "noise", bands: [[900, 500], 2800], flutter: [47, 19], drive: 4, attack: 0.03, decay, gain: 2 },
];
const bubbles = (pitches: readonly number[]): SoundLayer[] =>
  pitches.map((pitch, index) => ({
    wave: "sine",
    pitch: [pitch, pitch * 2.1],
    at: 0.06 * index,
    decay: 0.11,
    gain: 0.6,
  }));
const arcing = (decay: number): SoundLayer[] => [
  {
    wave: "sawtooth",
    pitch: [140, 95],
    rasp: 900,
    flutter: 58,
    drive: 6,
    bands: [1500, 3400],
    hold: 0.1,
    decay,
    gain: 2,
  },
];
const moan = (pitch: readonly number[], attack: number): SoundLayer[] =>
  [1, 1.41].map((ratio) => ({
    wave: "sawtooth",
    pitch: pitch.map((hertz) => hertz * ratio),
    vibrato: { rate: 9, cents: 70 },
    bands: [[900, 450]],
    q: 4,
    attack,
    decay: 0.45,
  }));

const castSound = (layers: readonly SoundLayer[]): SoundRecipe => ({
  peak: 0.24,
  crush: 1.6,
  layers: delayLayers(RELEASE_SECONDS - 0.1, layers),
});

/** What an affinity adds to a move when it is released. */
export const ELEMENT_CAST_SOUNDS: Readonly<Record<MoveElement, SoundRecipe>> = {
  neutral: castSound(whooshLayers([1500, 3000], 0.1, 0.25)),
  fire: castSound(crackle(0.8)),
  frost: castSound([
    ...arpeggioLayers([2637, 3136, 3951, 3520], 0.07, 0.35),
    ...whooshLayers([5000, 3500], 0.1, 0.4, 2),
  ]),
  water: castSound([...bubbles([380, 520, 440, 660, 560, 780]), ...whooshLayers([600, 1400], 0.2, 0.3, 2)]),
  stone: castSound([
    { wave: "noise", bands: [[380, 620]], q: 3, flutter: [17, 29], drive: 3, attack: 0.1, decay: 0.5 },
  ]),
  storm: castSound([...arcing(0.7), ...delayLayers(0.18, arcing(0.4))]),
  shadow: castSound(moan([220, 330], 0.25)),
};

const impactSound = (layers: readonly SoundLayer[]): SoundRecipe => ({ peak: 0.42, crush: 1.5, layers });

/** What it adds to a hit. */
export const ELEMENT_IMPACT_SOUNDS: Readonly<Record<MoveElement, SoundRecipe>> = {
  neutral: impactSound([...metalLayers(760, 0.2, 0.6), ...crackLayers(3200, 0.05)]),
  fire: impactSound([...explosionLayers(70, 0.5), ...crackle(0.9)]),
  frost: impactSound([
    ...crackLayers([6000, 3200], 0.2),
    ...metalLayers(2500, 0.4, 0.5),
    ...delayLayers(0.07, metalLayers(3300, 0.3, 0.3)),
  ]),
  water: impactSound([
    ...whooshLayers([2800, 1100, 500], 0.015, 0.6, 6),
    ...delayLayers(0.12, bubbles([700, 480, 820, 600])),
  ]),
  stone: impactSound([
    ...thudLayers(58, 0.4),
    ...delayLayers(0, atTimes([0.09, 0.17, 0.28], crackLayers(900, 0.07)), 0.8),
  ]),
  storm: impactSound([
    ...crackLayers([5500, 1800], 0.12, 2),
    ...arcing(0.3),
    ...delayLayers(0.08, explosionLayers(45, 0.9), 0.5),
  ]),
  shadow: impactSound([
    ...moan([300, 110], 0.01),
    ...bellLayers(311, 0.7, 0.2),
    ...whooshLayers([3000, 600], 0.02, 0.3),
  ]),
};

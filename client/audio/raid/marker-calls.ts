import type { Marker } from "../../../shared/raid/mechanic.ts";
import { crackLayers, delayLayers, metalLayers, repeatLayers } from "../synth/layers.ts";
import type { FrequencyCurve, SoundLayer, SoundRecipe } from "../synth/sound.ts";

// These notes suit every key of the music, and a phone's speaker plays them well.
const [A4, D5, E5, G5, A5, D6, E6, A6] = [440, 587, 659, 784, 880, 1175, 1319, 1760];

/** A clear, steady tone, which stands out from the rough sounds of a fight. */
const note = (
  at: number,
  pitch: FrequencyCurve,
  hold: number,
  wave: SoundLayer["wave"] = "triangle",
): SoundLayer => ({ wave, pitch, at, attack: 0.012, hold, decay: 0.09, lowpass: 3500 });

const call = (...layers: SoundLayer[]): SoundRecipe => ({ peak: 0.45, layers });

const RATTLE = repeatLayers([0, 0.07, 0.14], metalLayers(2100, 0.09, 0.8));

/** Three steps down, to rest on the last. */
const STAND_HERE = call(note(0, E6, 0.07), note(0.15, A5, 0.07), note(0.3, D5, 0.28));

/** What each marker asks for, as a tune. They differ in contour and rhythm, since a small speaker blurs timbres. */
export const MARKER_CALLS: Readonly<Record<Marker, SoundRecipe | undefined>> = {
  none: undefined,
  avoid: undefined,
  // Two tones meet.
  gather: call(note(0, [A4, A5], 0.3), note(0, [A6, A5], 0.3), { ...note(0.38, A5, 0.18), gain: 1.8 }),
  // One tone parts in two.
  spread: call(
    { ...note(0, A5, 0.08), gain: 1.8 },
    note(0.16, [A5, E6, A6, A6], 0.4),
    note(0.16, [A5, D5, A4, A4], 0.4),
  ),
  tower: STAND_HERE,
  enter: STAND_HERE,
  // A high tone ducks, and stays low.
  hide: call(note(0, [A6, A6, A6, A4, A4, A4], 0.55)),
  // Steps climb away, and fade.
  far: call(
    ...[D5, A5, D6, A6].map((pitch, step) => ({ ...note(0.15 * step, pitch, 0.06), gain: 1 - step / 7 })),
  ),
  // One tone that does not move.
  still: call(note(0, D6, 0.62)),
  // Running feet.
  move: call(...Array.from({ length: 8 }, (_, step) => note(0.075 * step, step % 2 ? E6 : A5, 0.02))),
  // A chain rattles, is stretched, and snaps.
  "break-chain": call(
    ...RATTLE,
    note(0.22, [E5, A6], 0.22),
    ...delayLayers(0.5, crackLayers(3000, 0.1, 1.5)),
  ),
  // A chain rattles, and holds.
  "keep-chain": call(...RATTLE, { ...note(0.24, E5, 0.34), vibrato: { rate: 8, cents: 90 } }),
  // Three blows.
  strike: call(...repeatLayers([0, 0.2, 0.4], [note(0, A5, 0.04, "square"), ...crackLayers(2000, 0.03)])),
  // A hunting horn: short, short, long.
  kill: call(
    note(0, D5, 0.04, "sawtooth"),
    note(0.12, D5, 0.04, "sawtooth"),
    note(0.24, G5, 0.34, "sawtooth"),
  ),
  // The arc of something thrown.
  push: call(note(0, [A4, D6, A6, D6, A4], 0.55)),
  // Two quick slides upwards.
  dash: call(...repeatLayers([0, 0.19], [note(0, [E5, 2 * E6], 0.07)])),
  // A low alarm, twice.
  brace: call(...repeatLayers([0, 0.36], [note(0, A4, 0.18, "square"), note(0, 466, 0.18, "square")])),
};

import { clamp } from "../../../shared/math/units.ts";
import { connectInSeries, createGain, createWaveShaper, rampParam } from "../synth/nodes.ts";
import { createReverb } from "./reverb.ts";

/** From 0 to 1 each. The weather uses the music's volume. */
export interface Volumes {
  music: number;
  effects: number;
}

/** Trimmed so that, at equal volumes, a fight does not drown the music. */
const BUSES = { music: { trim: 1.2, reverb: 0.9 }, effects: { trim: 0.7, reverb: 0.3 } };
/** Removes the DC offset that distortion leaves. */
const LOWEST_HERTZ = 32;
/** Reverb on bass sounds muddy. */
const REVERB_LOWEST_HERTZ = 220;
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };

const KNEE = 0.75;

/**
 * The limiter misses the very start of a peak. This keeps it under full scale, and leaves quieter samples
 * unchanged.
 */
function softClip(sample: number): number {
  const linear = clamp(sample, -KNEE, KNEE);
  return linear + (1 - KNEE) * Math.tanh((sample - linear) / (1 - KNEE));
}

/** Squared, so that the slider sounds linear. */
const gainOf = (volumes: Volumes, bus: keyof Volumes): number =>
  BUSES[bus].trim * clamp(volumes[bus] || 0, 0, 1) ** 2;

/** Two buses, one reverb between them, and a limiter before the speaker. */
export class AudioMixer {
  readonly music: GainNode;
  readonly effects: GainNode;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    const highpass = (frequency: number) => new BiquadFilterNode(context, { type: "highpass", frequency });
    const dry = highpass(LOWEST_HERTZ);
    const wet = highpass(REVERB_LOWEST_HERTZ);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    connectInSeries(wet, createReverb(context), limiter);
    connectInSeries(dry, limiter, createWaveShaper(context, softClip), context.destination);

    const bus = (name: keyof Volumes) => {
      const fader = createGain(context, gainOf(volumes, name));
      fader.connect(dry);
      connectInSeries(fader, createGain(context, BUSES[name].reverb), wet);
      return fader;
    };
    this.music = bus("music");
    this.effects = bus("effects");
  }

  configure(volumes: Volumes): void {
    for (const name of ["music", "effects"] as const)
      rampParam(this[name].gain, gainOf(volumes, name), this[name].context.currentTime, 0.1);
  }
}

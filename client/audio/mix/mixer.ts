import { clamp } from "../../../shared/math/units.ts";
import { amplifier, chain, ease } from "../synth/nodes.ts";
import { createReverb } from "./reverb.ts";

/** From 0 to 1 each. The wind follows the music. */
export interface Volumes {
  music: number;
  effects: number;
}

const REVERB_SENDS: Volumes = { music: 0.9, effects: 0.3 };
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };

/** Squared, a slider's travel sounds even. */
const gainOf = (volume: number): number => clamp(volume || 0, 0, 1) ** 2;

/** Two buses, one reverb between them, and a limiter before the speaker. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const reverb = createReverb(context);
    chain(reverb, limiter, context.destination);
    const bus = (name: keyof Volumes) => {
      const fader = amplifier(context, gainOf(volumes[name]));
      fader.connect(limiter);
      chain(fader, amplifier(context, REVERB_SENDS[name]), reverb);
      return fader;
    };
    this.music = bus("music");
    this.effects = bus("effects");
  }

  configure(volumes: Volumes): void {
    for (const name of ["music", "effects"] as const)
      ease(this[name].gain, gainOf(volumes[name]), this[name].context.currentTime, 0.1);
  }
}

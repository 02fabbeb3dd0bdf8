import { noiseBuffer } from "./noise.ts";
import { durationOf, type Sound } from "./sound.ts";
import { synthesise } from "./synthesise.ts";

/** Enough for everything in the recipes, in two thirds of the usual memory. */
const SAMPLE_RATE = 32_000;
/** Below this there is only drift, which wastes headroom. */
const LOWEST_HERTZ = 32;

/**
 * Renders each recipe once, off the main thread. From then on a sound costs one buffer to play, however many
 * oscillators and filters went into it.
 */
export class SampleBank {
  readonly noise = noiseBuffer(3, SAMPLE_RATE);
  private readonly samples = new Map<Sound, AudioBuffer>();

  /** Undefined until the sound has been loaded. */
  get(sound: Sound): AudioBuffer | undefined {
    return this.samples.get(sound);
  }

  /** One at a time, so as to take neither every core nor a whole frame. */
  async load(sounds: readonly Sound[]): Promise<void> {
    for (const sound of sounds) {
      if (!this.samples.has(sound)) this.samples.set(sound, await this.render(sound));
    }
  }

  private async render(sound: Sound): Promise<AudioBuffer> {
    const context = new OfflineAudioContext(1, Math.ceil(durationOf(sound) * SAMPLE_RATE), SAMPLE_RATE);
    const output = new BiquadFilterNode(context, { type: "highpass", frequency: LOWEST_HERTZ });
    output.connect(context.destination);
    for (const layer of sound.layers) synthesise(layer, this.noise, output);
    const buffer = await context.startRendering();
    scaleToPeak(buffer.getChannelData(0), sound.peak);
    return buffer;
  }
}

function scaleToPeak(samples: Float32Array, peak: number): void {
  const scale = peak / samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
  samples.forEach((sample, index) => (samples[index] = sample * scale));
}

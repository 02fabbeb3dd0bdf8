import { createNoiseBuffer } from "./noise.ts";
import { soundDuration, type SoundRecipe } from "./sound.ts";
import { synthesiseLayer } from "./synthesise.ts";

/** Enough for everything in the recipes, in two thirds of the usual memory. */
const SAMPLE_RATE = 32_000;

/**
 * Renders each recipe once, off the main thread. From then on a sound costs one buffer to play, however many
 * oscillators and filters went into it.
 */
export class SampleBank {
  readonly noise = createNoiseBuffer(3, SAMPLE_RATE);
  private readonly samples = new Map<SoundRecipe, AudioBuffer>();
  private swapped: ReadonlySet<SoundRecipe> = new Set();

  /** Undefined until the sound has been loaded. */
  get(sound: SoundRecipe): AudioBuffer | undefined {
    return this.samples.get(sound);
  }

  /** One at a time, so as not to use every core or block a frame. */
  async load(sounds: readonly SoundRecipe[]): Promise<void> {
    for (const sound of sounds) {
      if (!this.samples.has(sound)) this.samples.set(sound, await this.render(sound));
    }
  }

  /** Loads these in place of the last call's, which are freed, or never rendered if they are still waiting. */
  async swapIn(sounds: readonly SoundRecipe[]): Promise<void> {
    const wanted = new Set(sounds);
    for (const sound of this.swapped) if (!wanted.has(sound)) this.samples.delete(sound);
    this.swapped = wanted;
    for (const sound of wanted) {
      const buffer = this.samples.get(sound) ?? (await this.render(sound));
      if (this.swapped.has(sound)) this.samples.set(sound, buffer);
      if (this.swapped !== wanted) return;
    }
  }

  private async render(sound: SoundRecipe): Promise<AudioBuffer> {
    const context = new OfflineAudioContext(1, Math.ceil(soundDuration(sound) * SAMPLE_RATE), SAMPLE_RATE);
    for (const layer of sound.layers) synthesiseLayer(layer, this.noise, context.destination);
    const buffer = await context.startRendering();
    normalise(buffer.getChannelData(0), sound);
    return buffer;
  }
}

/** Compresses a sound and scales it to its peak. Plain loops, since this runs on the main thread. */
function normalise(samples: Float32Array, { peak, crush }: SoundRecipe): void {
  let highest = 0;
  for (const sample of samples) highest = Math.max(highest, Math.abs(sample));
  const scale = crush ? peak / Math.tanh(crush) : peak;
  for (let index = 0; index < samples.length; index++) {
    const sample = (samples[index] ?? 0) / highest;
    samples[index] = scale * (crush ? Math.tanh(crush * sample) : sample);
  }
}

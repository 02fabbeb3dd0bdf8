import { VoicePool } from "../mix/voice-pool.ts";
import { createNoiseGenerator } from "../synth/noise.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { SoundRecipe } from "../synth/sound.ts";

export interface OccasionalSound {
  sound: SoundRecipe;
  /** The mean seconds between two. */
  every: number;
}

const GAIN = 0.4;

/** Plays sounds now and then, each from a random direction. */
export class OccasionalSounds {
  private readonly voices: VoicePool;
  private readonly random = createNoiseGenerator(3);
  private sounds: readonly OccasionalSound[] | undefined;
  /** When each of them is next heard, on the context's clock. */
  private due: (OccasionalSound & { at: number })[] = [];

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {
    this.voices = new VoicePool(bank, output, { voices: 3, variation: 0.1 });
  }

  /** Call once a frame. It renders a list's sounds when it first meets them. */
  follow(sounds: readonly OccasionalSound[] | undefined): void {
    const now = this.output.context.currentTime;
    if (sounds !== this.sounds) {
      this.sounds = sounds;
      this.due = (sounds ?? []).map((each) => ({ ...each, at: now + each.every / 4 }));
      this.bank
        .load(this.due.map(({ sound }) => sound))
        .catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
    }
    for (const each of this.due) {
      if (now < each.at) continue;
      each.at = now + each.every * (1 + this.random() / 2);
      this.voices.play(each.sound, { gain: GAIN, pan: 0.8 * this.random() });
    }
  }
}

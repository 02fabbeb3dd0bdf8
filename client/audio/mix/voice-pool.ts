import { createNoiseGenerator } from "../synth/noise.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { Voice, type PlaybackOptions } from "./voice.ts";

export interface VoicePoolLimits {
  /** How many sounds play at once. One more cuts off the oldest. */
  voices: number;
  /** The minimum seconds between two plays of one sound. Any closer, they would merge into one louder sound. */
  gap?: number;
  /** Random pitch variation, as a fraction, so that repeats differ. */
  variation?: number;
}

const CUT_SECONDS = 0.06;

/** Plays one group of effects with its own limits, so that no group can cut off another. */
export class VoicePool {
  private voices: Voice[] = [];
  private readonly lastPlayed = new Map<SoundRecipe, number>();
  private readonly random = createNoiseGenerator(2);

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
    private readonly limits: VoicePoolLimits,
  ) {}

  /** Seconds since the last sound ended. Negative while one plays. */
  get quietFor(): number {
    return this.output.context.currentTime - Math.max(...this.voices.map(({ endsAt }) => endsAt));
  }

  /** `delay` is in seconds. */
  play(sound: SoundRecipe | undefined, playback: PlaybackOptions & { delay?: number } = {}): void {
    if (!sound) return;
    const { voices, gap = 0.04, variation = 0.06 } = this.limits;
    const now = this.output.context.currentTime;
    const buffer = this.bank.get(sound);
    if (!buffer || now - (this.lastPlayed.get(sound) ?? -Infinity) < gap) return;
    this.lastPlayed.set(sound, now);

    this.voices = this.voices.filter(({ endsAt }) => endsAt > now);
    if (this.voices.length >= voices) this.voices.shift()?.release(now, CUT_SECONDS);
    const rate = (playback.rate ?? 1) * (1 + variation * this.random());
    this.voices.push(new Voice(buffer, this.output, now + (playback.delay ?? 0), { ...playback, rate }));
  }
}

/** One pool for each entry of `limits`. */
export const createPools = <Name extends string>(
  bank: SampleBank,
  output: AudioNode,
  limits: Record<Name, VoicePoolLimits>,
) =>
  Object.fromEntries(
    Object.entries<VoicePoolLimits>(limits).map(([name, each]) => [name, new VoicePool(bank, output, each)]),
  ) as Record<Name, VoicePool>;

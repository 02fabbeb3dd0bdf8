import { Random } from "../../../shared/math/random.ts";

const STEPS = 2 ** 16;

/** Numbers between −1 and 1. Seeded, so that the game sounds the same in every run and every test. */
export function createNoiseGenerator(seed: number): () => number {
  const random = new Random(seed);
  return () => random.between(-STEPS, STEPS) / STEPS;
}

export function createNoiseBuffer(seconds: number, sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: seconds * sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  const next = createNoiseGenerator(1);
  for (let index = 0; index < samples.length; index++) samples[index] = next();
  return buffer;
}

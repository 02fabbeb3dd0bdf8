import { createNoiseGenerator } from "../synth/noise.ts";

const SECONDS = 1.8;
/** The silence before the first echo keeps the direct sound clear. */
const PRE_DELAY = 0.02;

/** A large hall, from an impulse of noise that fades and darkens, different in each ear. */
export function createReverb(context: BaseAudioContext): ConvolverNode {
  const { sampleRate } = context;
  const length = Math.round(SECONDS * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    const next = createNoiseGenerator(channel);
    let smoothed = 0;
    for (let index = Math.round(PRE_DELAY * sampleRate); index < length; index++) {
      const left = 1 - index / length;
      smoothed += (next() - smoothed) * (0.08 + 0.4 * left * left);
      samples[index] = smoothed * left * left * left;
    }
  }
  return new ConvolverNode(context, { buffer, channelCount: 1, channelCountMode: "explicit" });
}

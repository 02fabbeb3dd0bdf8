import { connectInSeries, createGain, modulateParam, rampParam } from "../synth/nodes.ts";

const FADE_SECONDS = 3;

export interface NoiseBand {
  hertz: number;
  q: number;
  gain: number;
  pan: number;
  /** Of the slow waves that move it, in seconds. With unrelated periods it never audibly repeats. */
  periods: readonly number[];
}

/** Bands of noise that swell and fall: wind, surf, or a fire's roar. It is silent until it is given a strength. */
export class GustingNoise {
  private readonly level: GainNode;
  private readonly sources: AudioScheduledSourceNode[] = [];
  private strength = 0;

  constructor(noise: AudioBuffer, output: AudioNode, bands: readonly NoiseBand[]) {
    const { context } = output;
    this.level = createGain(context, 0);
    this.level.connect(output);
    bands.forEach(({ hertz, q, gain, pan, periods }, index) => {
      const playbackRate = 0.5 - index * 0.07;
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
      const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: q });
      // A gust is slow: there is no need to work the filter out again for every sample.
      band.detune.automationRate = "k-rate";
      const swell = createGain(context, gain);
      periods.forEach((period, order) => {
        // As in real wind, one gust raises both the pitch and the loudness.
        const gust = new OscillatorNode(context, { frequency: 1 / period });
        modulateParam(band.detune, gust, 380 / (order + 1));
        modulateParam(swell.gain, gust, (0.5 * gain) / (order + 1));
        this.sources.push(gust);
      });
      connectInSeries(source, band, swell, new StereoPannerNode(context, { pan }), this.level);
      this.sources.push(source);
    });
    for (const source of this.sources) source.start();
  }

  /** Scales the bands' gains. */
  setStrength(strength: number): void {
    if (strength === this.strength) return;
    this.strength = strength;
    rampParam(this.level.gain, strength, this.level.context.currentTime, FADE_SECONDS);
  }

  /** Fades out for good. */
  stop(): void {
    this.setStrength(0);
    for (const source of this.sources) source.stop(this.level.context.currentTime + 2 * FADE_SECONDS);
  }
}

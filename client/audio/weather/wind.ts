import { connectInSeries, createGain, modulateParam, rampParam } from "../synth/nodes.ts";

/**
 * One broad band and three narrow ones. Each is modulated by two slow waves with unrelated periods, in seconds, so
 * that the wind never audibly repeats.
 */
const NOISE_BANDS = [
  { hertz: 380, q: 0.9, gain: 0.045, pan: 0, periods: [13.1, 4.7] },
  { hertz: 440, q: 24, gain: 0.42, pan: -0.6, periods: [9.7, 3.7] },
  { hertz: 680, q: 30, gain: 0.31, pan: 0.6, periods: [11.3, 4.3] },
  { hertz: 1150, q: 20, gain: 0.09, pan: -0.2, periods: [17.9, 2.9] },
];

export class WindSound {
  private readonly level: GainNode;
  private strength = 0;

  constructor(noise: AudioBuffer, output: AudioNode) {
    const { context } = output;
    this.level = createGain(context, 0);
    this.level.connect(output);
    NOISE_BANDS.forEach(({ hertz, q, gain, pan, periods }, index) => {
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
        gust.start();
      });
      connectInSeries(source, band, swell, new StereoPannerNode(context, { pan }), this.level);
      source.start();
    });
  }

  /** 1 is a steady gale, and 0 is calm. */
  setStrength(strength: number): void {
    if (strength === this.strength) return;
    this.strength = strength;
    rampParam(this.level.gain, strength, this.level.context.currentTime, 3);
  }
}

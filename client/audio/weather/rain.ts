import { connectInSeries, createGain, modulateParam, rampParam } from "../synth/nodes.ts";

/** A hiss on each side, and the duller drumming of the ground between them. */
const NOISE_BANDS = [
  { hertz: 4200, gain: 0.03, pan: -0.7, period: 5.3 },
  { hertz: 3100, gain: 0.03, pan: 0.7, period: 7.1 },
  { hertz: 900, gain: 0.035, pan: 0, period: 3.1 },
];

export class RainSound {
  private readonly level: GainNode;
  private strength = 0;

  constructor(noise: AudioBuffer, output: AudioNode) {
    const { context } = output;
    this.level = createGain(context, 0);
    this.level.connect(output);
    NOISE_BANDS.forEach(({ hertz, gain, pan, period }, index) => {
      const playbackRate = 1 - index * 0.13;
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
      const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 0.7 });
      const swell = createGain(context, gain);
      const squall = new OscillatorNode(context, { frequency: 1 / period });
      modulateParam(swell.gain, squall, gain / 4);
      connectInSeries(source, band, swell, new StereoPannerNode(context, { pan }), this.level);
      squall.start();
      source.start();
    });
  }

  /** 1 is a steady shower, and 0 is dry. */
  setStrength(strength: number): void {
    if (strength === this.strength) return;
    this.strength = strength;
    rampParam(this.level.gain, strength, this.level.context.currentTime, 3);
  }
}

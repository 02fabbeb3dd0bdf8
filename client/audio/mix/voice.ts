import { amplifier, chain, ease } from "../synth/nodes.ts";

export interface Playback {
  gain?: number;
  /** −1 is left, 1 is right. */
  pan?: number;
  /** 2 is twice as fast, and an octave up. */
  rate?: number;
  /** Seconds to leave out at the start. */
  skip?: number;
}

/** One sample, playing once. */
export class Voice {
  endsAt: number;
  private readonly source: AudioBufferSourceNode;
  private readonly level: GainNode;

  constructor(buffer: AudioBuffer, output: AudioNode, at: number, playback: Playback) {
    const { context } = output;
    const { gain = 1, pan = 0, rate = 1, skip = 0 } = playback;
    const panner = new StereoPannerNode(context, { pan });
    this.source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    this.level = amplifier(context, gain);
    this.endsAt = at + (buffer.duration - skip) / rate;
    chain(this.source, this.level, panner, output);
    this.source.onended = () => panner.disconnect();
    this.source.start(at, skip);
  }

  release(at: number, seconds: number): void {
    this.endsAt = Math.min(this.endsAt, at + seconds);
    ease(this.level.gain, 0, at, seconds);
    this.source.stop(at + seconds);
  }
}

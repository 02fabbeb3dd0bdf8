import { connectInSeries, createGain, rampParam } from "../synth/nodes.ts";

export interface PlaybackOptions {
  gain?: number;
  /** −1 is left, 1 is right. */
  pan?: number;
  /** 2 is twice as fast, and an octave up. */
  rate?: number;
  /** Seconds to leave out at the start. */
  skip?: number;
}

const FADE_IN_SECONDS = 0.06;

/** To either side. Adjacent steps sound the same. */
const PAN_STEPS = 20;
const panners = new WeakMap<AudioNode, Map<number, AudioNode>>();

/** A panner is the most expensive node to create, so voices from one direction share one. */
function pannerInto(output: AudioNode, pan: number): AudioNode {
  const step = Math.round(pan * PAN_STEPS);
  const known = panners.get(output) ?? new Map<number, AudioNode>();
  let panner = known.get(step);
  if (!panner) {
    panner = new StereoPannerNode(output.context, { pan: step / PAN_STEPS });
    panner.connect(output);
    panners.set(output, known.set(step, panner));
  }
  return panner;
}

/** One sample, playing once. */
export class Voice {
  endsAt: number;
  private readonly source: AudioBufferSourceNode;
  private readonly level: GainNode;

  constructor(buffer: AudioBuffer, output: AudioNode, at: number, playback: PlaybackOptions) {
    const { context } = output;
    const { gain = 1, pan = 0, rate = 1, skip = 0 } = playback;
    this.source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    // A start in mid-sample would click.
    const fadesIn = skip > FADE_IN_SECONDS;
    this.level = createGain(context, fadesIn ? 0 : gain);
    if (fadesIn) rampParam(this.level.gain, gain, at, FADE_IN_SECONDS);
    this.endsAt = at + (buffer.duration - skip) / rate;
    connectInSeries(this.source, this.level, pannerInto(output, pan));
    this.source.onended = () => this.level.disconnect();
    this.source.start(at, skip);
  }

  release(at: number, seconds: number): void {
    this.endsAt = Math.min(this.endsAt, at + seconds);
    rampParam(this.level.gain, 0, at, seconds);
    this.source.stop(at + seconds);
  }
}

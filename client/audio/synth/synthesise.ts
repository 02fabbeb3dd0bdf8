import { connectInSeries, createGain, createWaveShaper, modulateParam } from "./nodes.ts";
import { layerDuration, MIN_ATTACK_SECONDS, type FrequencyCurve, type SoundLayer } from "./sound.ts";

/** An exponential fade never reaches zero: from here, 36 dB down, it goes on in a straight line. */
const FADED = 0.016;
/** How many new values a second a rasp takes, as a share of the sample rate. */
const RASP_SPEED = 0.006;

/** Builds the nodes that play one layer into `output`. */
export function synthesiseLayer(layer: SoundLayer, noise: AudioBuffer, output: AudioNode): void {
  const { context } = output;
  const { wave, vibrato, rasp, flutter, drive, lowpass, bands } = layer;
  const { at = 0, attack = MIN_ATTACK_SECONDS, hold = 0, q = 1, gain = 1 } = layer;
  const life = layerDuration(layer);

  function follow<Node extends OscillatorNode | BiquadFilterNode>(node: Node, curve: FrequencyCurve): Node {
    const [first = 0, ...rest] = [curve].flat();
    node.frequency.value = first;
    node.frequency.setValueAtTime(first, at);
    rest.forEach((value, index) => {
      node.frequency.exponentialRampToValueAtTime(value, at + (life * (index + 1)) / rest.length);
    });
    return node;
  }

  function oscillator(type: OscillatorType, curve: FrequencyCurve): OscillatorNode {
    const node = follow(new OscillatorNode(context, { type }), curve);
    node.start(at);
    node.stop(at + life);
    return node;
  }

  function hiss(playbackRate: number): AudioNode {
    const node = new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
    // Each layer starts at a different offset, so that their noise differs.
    node.start(at, (life + at * 7) % noise.duration);
    node.stop(at + life);
    return node;
  }

  function tone(type: OscillatorType): AudioNode {
    const node = oscillator(type, layer.pitch ?? 440);
    if (vibrato) modulateParam(node.detune, oscillator("sine", vibrato.rate), vibrato.cents);
    if (rasp) modulateParam(node.detune, hiss(RASP_SPEED), rasp);
    return node;
  }

  let signal = wave === "noise" ? hiss(1) : tone(wave);
  if (flutter) {
    const beating = createGain(context, 0.55);
    modulateParam(beating.gain, oscillator("sine", flutter), 0.45);
    signal = signal.connect(beating);
  }

  const envelope = createGain(context, 0);
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(1, at + attack);
  envelope.gain.setValueAtTime(1, at + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(FADED, at + life - layer.decay / 6);
  envelope.gain.linearRampToValueAtTime(0, at + life);
  signal = signal.connect(envelope);

  if (drive) signal = signal.connect(createWaveShaper(context, (sample) => Math.tanh(drive * sample)));
  if (lowpass) signal = signal.connect(follow(new BiquadFilterNode(context), lowpass));

  const level = createGain(context, gain);
  level.connect(output);
  if (!bands) signal.connect(level);
  for (const band of bands ?? [])
    connectInSeries(signal, follow(new BiquadFilterNode(context, { type: "bandpass", Q: q }), band), level);
}

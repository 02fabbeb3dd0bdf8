/** Connects each node to the next, and returns the last. */
export const connectInSeries = (first: AudioNode, ...rest: AudioNode[]): AudioNode =>
  rest.reduce((from, to) => from.connect(to), first);

export const createGain = (context: BaseAudioContext, gain: number): GainNode =>
  new GainNode(context, { gain });

/** Passes every sample through `shape`. Beyond −1 and 1, the shape stays level. */
export const createWaveShaper = (
  context: BaseAudioContext,
  shape: (sample: number) => number,
): WaveShaperNode =>
  // As an option of the constructor, the curve would be read one number at a time.
  Object.assign(new WaveShaperNode(context), {
    curve: Float32Array.from({ length: 1025 }, (_, index) => shape(index / 512 - 1)),
  });

/** Adds `source`, scaled by `depth`, to a parameter. */
export function modulateParam(parameter: AudioParam, source: AudioNode, depth: number): void {
  source.connect(createGain(source.context, depth)).connect(parameter);
}

/** Moves a parameter smoothly to nearly `value` in `seconds`: a jump would click. */
export function rampParam(parameter: AudioParam, value: number, at: number, seconds: number): void {
  parameter.setTargetAtTime(value, at, seconds / 5);
}

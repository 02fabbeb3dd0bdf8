/** Connects each node to the next, and returns the last. */
export const chain = (first: AudioNode, ...rest: AudioNode[]): AudioNode =>
  rest.reduce((from, to) => from.connect(to), first);

export const amplifier = (context: BaseAudioContext, gain: number): GainNode =>
  new GainNode(context, { gain });

/** Adds `source`, scaled by `depth`, to a parameter. */
export function modulate(parameter: AudioParam, source: AudioNode, depth: number): void {
  source.connect(amplifier(source.context, depth)).connect(parameter);
}

/** Moves a parameter nearly all the way to `value` in `seconds`, from wherever it stands: a jump would click. */
export function ease(parameter: AudioParam, value: number, at: number, seconds: number): void {
  parameter.setTargetAtTime(value, at, seconds / 5);
}

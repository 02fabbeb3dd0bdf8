const STEP_SECONDS = 0.03;
/** Four to an octave, over what a phone's speaker plays. */
const BANDS = Array.from({ length: 18 }, (_, index) => 310 * 2 ** (index / 4));
/** How many periods of its band each window holds. */
const PERIODS = 10;

/** The amplitude in each band, at each step. */
export function spectrogramOf(samples, sampleRate) {
  const kernels = BANDS.map((hertz) => {
    const size = Math.round((PERIODS * sampleRate) / hertz);
    return [Math.cos, Math.sin].map((wave) =>
      Float32Array.from(
        { length: size },
        (_, index) =>
          (wave((2 * Math.PI * PERIODS * index) / size) * Math.sin((Math.PI * index) / size) ** 2) / size,
      ),
    );
  });
  const step = Math.round(STEP_SECONDS * sampleRate);
  return Array.from({ length: Math.floor(samples.length / step) }, (_, column) => {
    const from = samples.subarray(column * step);
    return kernels.map(([cosine, sine]) => Math.hypot(dot(from, cosine), dot(from, sine)));
  });
}

function dot(a, b) {
  let sum = 0;
  for (let index = Math.min(a.length, b.length) - 1; index >= 0; index--) sum += a[index] * b[index];
  return sum;
}

/** 1 for two sounds that differ only in loudness, and 0 for two that never share a band at one time. */
export function likeness(first, second) {
  const [a, b] = [first.flat(), second.flat()];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Only the loudest band of each step, which leaves the tune without its timbre. */
export const contourOf = (spectrogram) =>
  spectrogram.map((bands) => bands.map((level) => (level === Math.max(...bands) ? level : 0)));

/** The RMS amplitude of each band, between two times in seconds. */
export function spectrumOf(spectrogram, from = 0, to = Infinity) {
  const steps = spectrogram.slice(Math.round(from / STEP_SECONDS), Math.round(to / STEP_SECONDS));
  return BANDS.map((_, band) => Math.hypot(...steps.map((bands) => bands[band])) / Math.sqrt(steps.length));
}

/** In decibels, how far a sound rises over another in the band where it does so most. */
export const marginOver = (spectrum, background) =>
  20 * Math.log10(Math.max(...spectrum.map((level, band) => level / background[band])));

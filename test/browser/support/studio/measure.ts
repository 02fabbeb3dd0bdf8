const WINDOW_SECONDS = 0.1;
/** Under this, a phone's speaker gives nothing. */
const PHONE_HERTZ = 300;
const HIGH_HERTZ = 1500;

const decibels = (power) => 10 * Math.log10(power + 1e-20);

// Plain loops: these run over tens of millions of samples.
function mean(samples) {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) sum += samples[index];
  return sum / samples.length;
}

function peakOf(samples) {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

function powerOf(samples) {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) sum += samples[index] ** 2;
  return sum / samples.length;
}

/** What lies above `frequency`: a Butterworth filter, twice over. */
async function above(frequency, samples, sampleRate) {
  const context = new OfflineAudioContext(1, samples.length, sampleRate);
  const buffer = context.createBuffer(1, samples.length, sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = () => new BiquadFilterNode(context, { type: "highpass", frequency, Q: -3 });
  source.connect(filter()).connect(filter()).connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}

function levelsOf(samples, sampleRate) {
  const size = WINDOW_SECONDS * sampleRate;
  return Array.from({ length: Math.floor(samples.length / size) }, (_, index) =>
    decibels(powerOf(samples.subarray(index * size, (index + 1) * size))),
  );
}

/** Levels are RMS, in decibels below full scale. Shares are of the whole energy. */
export async function measure({ left, right, sampleRate }) {
  const mono = new Float32Array(left.length);
  for (let index = 0; index < mono.length; index++) mono[index] = (left[index] + right[index]) / 2;
  const onPhone = await above(PHONE_HERTZ, mono, sampleRate);
  const power = powerOf(mono);
  return {
    /** NaN if any sample is. */
    peak: Math.max(peakOf(left), peakOf(right)),
    offset: Math.abs(mean(mono)),
    level: decibels(power),
    /** One for every tenth of a second. */
    levels: levelsOf(mono, sampleRate),
    phoneLevel: decibels(powerOf(onPhone)),
    loudestOnPhone: Math.max(...levelsOf(onPhone, sampleRate)),
    phoneShare: powerOf(onPhone) / power,
    highShare: powerOf(await above(HIGH_HERTZ, mono, sampleRate)) / power,
    /** Positive to the right. */
    balance: decibels(powerOf(right)) - decibels(powerOf(left)),
  };
}

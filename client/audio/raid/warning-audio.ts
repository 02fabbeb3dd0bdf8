import { distance, type Point } from "../../../shared/math/geometry.ts";
import { metres, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { Telegraph } from "../../../shared/raid/telegraph.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { Voice, type PlaybackOptions } from "../mix/voice.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import type { MechanicSounds, SoundsByMechanic } from "./encounter-sounds.ts";
import { COUNTDOWN, SWELL_DECAY } from "./swell.ts";

/** A creature's attack that starts further away than this has no warning. */
const EARSHOT = metres(7);
/** How many mechanics are heard at once: those that blast first. */
const AT_ONCE = { major: 2, minor: 1 };
/** Of a warning that starts over another of its kind. */
const SECOND_GAIN = 0.6;
/** In a quick series of blasts, each would have only the loud end of its swell. */
const SHORTEST_TAIL_SECONDS = 0.35;

interface Warning {
  telegraph: Telegraph;
  sounds: MechanicSounds;
  isSecond: boolean;
}

interface Playing {
  voices: Voice[];
  mechanic: string;
  /** Seconds that it takes to give way to the same mechanic's next sound. */
  fade: number;
  isFading: boolean;
}

/** A sound that should be playing now. `key` stays the same from frame to frame. */
interface Wanted extends Pick<Playing, "mechanic" | "fade"> {
  key: string;
  sounds: SoundRecipe[];
  playback: PlaybackOptions;
  isWorthStarting: boolean;
}

/** Swells that end on each hit, so that it can be timed by ear. They follow the telegraphs, and stop if those go. */
export class WarningAudio {
  private readonly playing = new Map<string, Playing>();
  private lastTick = Infinity;

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {}

  follow(frame: RaidFrame, listener: Point, mechanics: SoundsByMechanic): void {
    // Seeking in a paused replay starts nothing.
    const isRunning = frame.tick > this.lastTick && frame.tick < this.lastTick + TICKS_PER_SECOND;
    this.lastTick = frame.tick;
    const now = this.output.context.currentTime;
    const wanted = audibleWarnings(frame, listener, mechanics).flatMap((warning) =>
      soundsOf(warning, frame.tick, listener),
    );

    for (const { key, sounds, playback, isWorthStarting, mechanic, fade } of wanted) {
      if (!isRunning || !isWorthStarting || this.playing.has(key)) continue;
      const buffers = sounds.flatMap((sound) => this.bank.get(sound) ?? []);
      const voices = buffers.map((buffer) => new Voice(buffer, this.output, now, playback));
      if (voices.length > 0) this.playing.set(key, { voices, mechanic, fade, isFading: false });
    }

    for (const [key, playing] of this.playing) {
      if (wanted.some((each) => each.key === key)) continue;
      const goesOn = wanted.some(({ mechanic }) => mechanic === playing.mechanic);
      if (!goesOn || !playing.isFading)
        for (const voice of playing.voices) voice.release(now, goesOn ? playing.fade : SWELL_DECAY);
      playing.isFading = true;
      if (!goesOn || playing.voices.every(({ endsAt }) => endsAt <= now)) this.playing.delete(key);
    }
  }
}

function soundsOf({ telegraph, sounds, isSecond }: Warning, tick: number, listener: Point): Wanted[] {
  const { attack: mechanic, startTick, blastTick } = telegraph;
  const { swells, fit, gain } = sounds;
  const length = (blastTick - startTick) / TICKS_PER_SECOND;
  const left = (blastTick - tick) / TICKS_PER_SECOND;
  const isWorthStarting = left >= Math.min(SHORTEST_TAIL_SECONDS, length / 2);

  // A warning too long for one swell leads up to it with others, each half a swell earlier and quieter.
  const half = fit.seconds / 2;
  const early = half * Math.max(0, Math.ceil((left - fit.seconds) / half - 1e-6));
  const growth = early > 0 ? 1 - early / (length - half) : 1;
  const swell: Wanted = {
    key: `${mechanic} ${blastTick} ${early}`,
    mechanic,
    sounds: swells,
    isWorthStarting,
    fade: early > 0 ? fit.seconds : SWELL_DECAY,
    playback: {
      // It is equally loud at any distance.
      gain: gain * growth * (isSecond ? SECOND_GAIN : 1),
      pan: gainAndPanAt(listener, telegraph).pan,
      rate: fit.rate,
      skip: Math.max(0, fit.seconds + early - left) * fit.rate,
    },
  };
  if (length <= COUNTDOWN.after || left > COUNTDOWN.seconds) return [swell];
  const playback = { gain, skip: COUNTDOWN.seconds - left };
  return [swell, { ...swell, key: `${blastTick}`, sounds: [COUNTDOWN.sound], playback, fade: SWELL_DECAY }];
}

/** The next area of each mechanic, soonest first. Of areas that blast together, it is the nearest. */
function audibleWarnings(
  { telegraphs, tick }: RaidFrame,
  listener: Point,
  mechanics: SoundsByMechanic,
): Warning[] {
  const pending = telegraphs
    .filter(({ blastTick, outcome }) => tick < blastTick && !outcome)
    .sort((a, b) => a.blastTick - b.blastTick || distance(a, listener) - distance(b, listener));
  const warnings: Warning[] = [];
  for (const telegraph of pending) {
    const sounds = mechanics.get(telegraph.attack);
    if (!sounds?.swells.length || warnings.some((other) => other.sounds === sounds)) continue;
    if (sounds.isMinor && distance(telegraph, listener) > EARSHOT) continue;
    const ahead = warnings.filter((other) => other.sounds.isMinor === sounds.isMinor).length;
    if (ahead < AT_ONCE[sounds.isMinor ? "minor" : "major"])
      warnings.push({ telegraph, sounds, isSecond: ahead > 0 });
  }
  return warnings;
}

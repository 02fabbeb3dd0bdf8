import { distance, type Point } from "../../../shared/math/geometry.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { isChain, isGroupMarker, isRace, type Marker } from "../../../shared/raid/mechanic.ts";
import { isLingering, telegraphCovers, type Telegraph } from "../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { createPools, type VoicePool, type VoicePoolLimits } from "../mix/voice-pool.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { MechanicSounds, SoundsByMechanic } from "./encounter-sounds.ts";
import { FEEDBACK_SOUNDS } from "./feedback-sounds.ts";

/** Tunes stay in the music's key, so their pitch does not vary. */
const POOLS = {
  /** A series of areas has one call. */
  calls: { voices: 3, gap: 1.5, variation: 0 },
  alliesCalls: { voices: 1, gap: 1.5, variation: 0 },
  blasts: { voices: 3, gap: 0.1 },
  minorBlasts: { voices: 2, gap: 0.1 },
  elements: { voices: 2, gap: 0.1 },
  answers: { voices: 2, gap: 0.5, variation: 0 },
  meters: { voices: 2, gap: 0.1, variation: 0 },
  stings: { voices: 2 },
} satisfies Record<string, VoicePoolLimits>;

const ALLY_CALL_GAIN = 0.45;
/** Calls wait their turn, so that each can be made out, but no longer than this many seconds. */
const LONGEST_CALL_DELAY = 0.8;
/** Each hero passes these alone. Others have the sound of a dodge, or the whole party's answer. */
const PASSED_ALONE: readonly Marker[] = ["enter", "far", "hide", "still", "move"];
const PASSED_ALONE_GAIN = 0.6;
/** Of a blast that comes at the same moment as a nearer one. */
const SECOND_BLAST_GAIN = 0.5;
const GAUGE_HEARD_FROM = 70;
const STING_TICKS = secondsToTicks(0.5);

interface Heard extends MechanicSounds {
  telegraph: Telegraph;
}

/** What the areas on the ground ask for, their blasts, and how the party did. */
export class MechanicAudio {
  private readonly pools: Record<keyof typeof POOLS, VoicePool>;
  private before: RaidFrame | undefined;

  constructor(bank: SampleBank, output: AudioNode) {
    this.pools = createPools(bank, output, POOLS);
  }

  /** A spectator has no `hero`. */
  play(
    frame: RaidFrame,
    events: readonly RaidEvent[],
    listener: Point,
    hero: HeroFrame | undefined,
    mechanics: SoundsByMechanic,
  ): void {
    const heard = (type: "warning" | "blast" | "outcome") =>
      events
        .flatMap((event): Heard[] => {
          if (event.type !== type) return [];
          const sounds = mechanics.get(event.telegraph.attack);
          return sounds ? [{ ...sounds, telegraph: event.telegraph }] : [];
        })
        .sort((a, b) => distance(a.telegraph, listener) - distance(b.telegraph, listener));

    this.playCalls(heard("warning"), listener, hero);
    this.playBlasts(
      heard("blast").filter(({ blast }) => blast),
      listener,
    );
    this.playAnswer(heard("outcome"));
    for (const event of events) {
      if (event.type === "break") this.pools.answers.play(FEEDBACK_SOUNDS.break);
      if (event.type !== "passed" || event.seat !== hero?.seat) continue;
      if (PASSED_ALONE.includes(mechanics.get(event.mechanic)?.marker ?? "none"))
        this.pools.answers.play(FEEDBACK_SOUNDS.passed, { gain: PASSED_ALONE_GAIN });
    }

    const { before } = this;
    this.before = frame;
    if (before?.round !== frame.round || frame.tick <= before.tick) return;
    this.followMeters(before, frame);
    if (hero?.health && Math.floor(before.tick / STING_TICKS) !== Math.floor(frame.tick / STING_TICKS))
      this.sting(frame, hero, mechanics);
  }

  private playCalls(appeared: readonly Heard[], listener: Point, hero: HeroFrame | undefined): void {
    const { calls, alliesCalls } = this.pools;
    const own = appeared.filter((each) => !hero || !isOnAlly(each, hero));
    for (const { call } of own)
      if (-calls.quietFor <= LONGEST_CALL_DELAY) calls.play(call, { delay: Math.max(0, -calls.quietFor) });
    const allys = appeared.find(({ call }) => call && !own.some((each) => each.call === call));
    if (!allys) return;
    const { pan } = gainAndPanAt(listener, allys.telegraph);
    alliesCalls.play(allys.call, { gain: ALLY_CALL_GAIN, pan, delay: Math.max(0, -calls.quietFor) });
  }

  /** However many areas blast together, the nearest is heard, with the nearest of another mechanic. */
  private playBlasts([nearest, ...others]: readonly Heard[], listener: Point): void {
    const { blasts, minorBlasts, elements } = this.pools;
    const both = [nearest, others.find(({ mechanic }) => mechanic !== nearest?.mechanic)]
      .filter((each) => each !== undefined)
      .sort((a, b) => b.gain - a.gain);
    both.forEach(({ telegraph, blast, elementBlast, isMinor, gain, pitch }, place) => {
      const level = gain * (place > 0 ? SECOND_BLAST_GAIN : 1);
      const playback = { ...gainAndPanAt(listener, telegraph, level), rate: pitch };
      if (telegraphCovers(telegraph, listener)) playback.gain = level;
      (isMinor ? minorBlasts : blasts).play(blast, playback);
      elements.play(elementBlast, playback);
    });
  }

  /** The party has passed only if it has passed every area. */
  private playAnswer(judged: readonly Heard[]): void {
    const shared = judged.filter(({ marker, mechanic }) => isGroupMarker(marker) || isRace(mechanic));
    if (shared.length === 0) return;
    const hasFailed = shared.some(({ telegraph }) => telegraph.outcome === "failed");
    this.pools.answers.play(hasFailed ? FEEDBACK_SOUNDS.failed : FEEDBACK_SOUNDS.passed);
  }

  /** Both rise by an octave. */
  private followMeters(before: RaidFrame, { telegraphs, gauge }: RaidFrame): void {
    const { meters } = this.pools;
    for (const { id, progress, outcome } of telegraphs)
      if (!outcome && before.telegraphs.some((earlier) => earlier.id === id && earlier.progress < progress))
        meters.play(FEEDBACK_SOUNDS.progress, { rate: 2 ** (progress / 100) });
    if (gauge > before.gauge && gauge >= GAUGE_HEARD_FROM)
      meters.play(FEEDBACK_SOUNDS.gauge, { rate: 2 ** ((gauge - 100) / (100 - GAUGE_HEARD_FROM)) });
  }

  private sting({ telegraphs, tick }: RaidFrame, hero: HeroFrame, mechanics: SoundsByMechanic): void {
    for (const telegraph of telegraphs) {
      const sounds = mechanics.get(telegraph.attack);
      if (!sounds?.mechanic.lingers?.damage) continue;
      if (!isLingering(telegraph, tick) || !telegraphCovers(telegraph, hero)) continue;
      this.pools.stings.play(FEEDBACK_SOUNDS.sting);
      return this.pools.stings.play(sounds.elementBlast, { gain: 0.6 });
    }
  }
}

/** An area that is not put on anybody is for everyone. */
const isOnAlly = ({ mechanic, telegraph: { seat, linked, follows } }: Heard, hero: HeroFrame): boolean =>
  (mechanic.at === "hero" || follows !== "" || isChain(mechanic)) &&
  seat !== hero.seat &&
  linked !== hero.seat;

import { ArenaAmbience } from "../../../../client/audio/arenas/arena-ambience.ts";
import { PLATEAU } from "../../../../client/audio/arenas/plateau.ts";
import { AudioEngine } from "../../../../client/audio/audio-engine.ts";
import { BattleAudio } from "../../../../client/audio/battle/battle-audio.ts";
import { BATTLE_SOUNDS } from "../../../../client/audio/battle/beat-sounds.ts";
import { BATTLE_CUES } from "../../../../client/audio/battle/cues.ts";
import * as EXTRA_SOUNDS from "../../../../client/audio/extra-sounds.ts";
import { AudioMixer } from "../../../../client/audio/mix/mixer.ts";
import { Voice } from "../../../../client/audio/mix/voice.ts";
import { INSTRUMENTS } from "../../../../client/audio/music/instruments.ts";
import { MusicSequencer } from "../../../../client/audio/music/sequencer.ts";
import { mechanicSoundsOf } from "../../../../client/audio/raid/encounter-sounds.ts";
import { raidMusicFor } from "../../../../client/audio/raid/music.ts";
import { requestExtraSounds } from "../../../../client/audio/request-extra-sounds.ts";
import { SampleBank } from "../../../../client/audio/synth/sample-bank.ts";
import { soundDuration } from "../../../../client/audio/synth/sound.ts";
import { WeatherAmbience } from "../../../../client/audio/weather/ambience.ts";
import { GustingNoise } from "../../../../client/audio/weather/gusting-noise.ts";
import { AMBIENT_SOUNDS, WIND_BANDS } from "../../../../client/audio/weather/weather-sounds.ts";
import { loadDeferred } from "../../../../client/platform/deferred.ts";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../../../shared/content/bosses/index.ts";
import { CLASS_KITS } from "../../../../shared/content/hero-attack-and-dash.ts";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { lookOf } from "../../../../shared/view/attack-look.ts";
import { everyEventLog, playbackFrames } from "../../../support/battle-logs.ts";
import { COMMON_SOUNDS, ENCOUNTER_SOUNDS, named } from "./catalogue.ts";
import { pileUp, stillFrame, warningOf } from "./scenes.ts";

const SAMPLE_RATE = 44_100;
const STEP = 0.1;
/** Chromium's compressor opens up over the first moments of a context. */
const WARM_UP = 0.3;
const REVERB_TAIL = 2;
const FULL = { music: 1, effects: 1 };

const SOUNDS = new Map([...COMMON_SOUNDS, ...ENCOUNTER_SOUNDS]);
const OF_BATTLES = named({ ...BATTLE_SOUNDS, cue: BATTLE_CUES });
export const BATTLE_SOUND_NAMES = [...OF_BATTLES.keys()];
/** Those that are tested through the mixer, which is slow: the common ones, the blasts and one boss's cries. */
export const SOUND_NAMES = [...SOUNDS.keys()].filter(
  (name) => COMMON_SOUNDS.has(name) || /^blast\.\w+$|^boss.*yeti$/.test(name),
);

const { ARENA_SOUNDS } = EXTRA_SOUNDS;
const arenaOf = ({ theme }) => ARENA_SOUNDS[theme] ?? PLATEAU;
const musicFor = (moment) => raidMusicFor(arenaOf(moment).score, { ...moment, encounter: DEFAULT_ENCOUNTER });

const bank = new SampleBank();

/** `setUp` builds a graph, and may return a function for the render to stop and call at every step. */
async function render(seconds, setUp) {
  const context = new OfflineAudioContext(2, Math.round((WARM_UP + seconds) * SAMPLE_RATE), SAMPLE_RATE);
  const onStep = await setUp(context);
  const steps = onStep ? Math.floor(seconds / STEP) : 0;
  for (let step = 0; step < steps; step++) {
    context.suspend(WARM_UP + step * STEP).then(async () => {
      await onStep(step * STEP);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  const [left, right] = [0, 1].map((channel) =>
    buffer.getChannelData(channel).subarray(WARM_UP * SAMPLE_RATE),
  );
  return { left, right, sampleRate: SAMPLE_RATE };
}

const renderEngine = (seconds, volumes, onStep) =>
  render(seconds, async (context) => {
    const engine = new AudioEngine(context, bank, volumes);
    await engine.load();
    await engine.loadEncounter(stillFrame());
    return (time) => {
      engine.advance();
      return onStep(engine, time);
    };
  });

/** Each renders through the game's own mixer, and returns the samples. */
export const TAKES = {
  sound(name) {
    const sound = SOUNDS.get(name);
    return render(soundDuration(sound) + REVERB_TAIL, async (context) => {
      await bank.load([sound]);
      new Voice(bank.get(sound), new AudioMixer(context, FULL).effects, WARM_UP, {});
    });
  },

  wind: (seconds) =>
    render(seconds, (context) =>
      new GustingNoise(bank.noise, new AudioMixer(context, FULL).music, WIND_BANDS).setStrength(1),
    ),

  /** A summer's weather alone. It changes to `changeTo` half way. */
  weather: (seconds, sky, changeTo = sky) =>
    render(seconds, async (context) => {
      await bank.load(Object.values(AMBIENT_SOUNDS));
      const ambience = new WeatherAmbience(bank, new AudioMixer(context, FULL).music);
      const noon = { climate: "temperate", season: "summer", hour: 12 };
      return (time) => ambience.follow({ ...noon, ...(time < seconds / 2 ? sky : changeTo) });
    }),

  /** The music alone. It changes to `changeTo` at `changeAt`, and nothing is scheduled between the times in `stall`. */
  music: (seconds, moment, { changeTo = moment, changeAt = 0, stall = [0, 0] } = {}) =>
    render(seconds, async (context) => {
      await bank.load([...Object.values(INSTRUMENTS), ...arenaOf(moment).instruments]);
      const sequencer = new MusicSequencer(bank, new AudioMixer(context, FULL).music);
      return (time) => {
        if (time > stall[0] && time < stall[1]) return;
        sequencer.play(musicFor(time < changeAt ? moment : changeTo));
        sequencer.advance();
      };
    }),

  /** A piece from end to end, and two seconds into its repeat. */
  wholeLoop(moment) {
    const { beats, beatsPerMinute } = musicFor(moment);
    return TAKES.music((60 * beats) / beatsPerMinute + 2, moment);
  },

  /** An arena's own noise, alone. */
  ambience: (seconds, theme) =>
    render(seconds, async (context) => {
      const { ambience } = ARENA_SOUNDS[theme];
      await bank.load(ambience.sounds.map(({ sound }) => sound));
      const player = new ArenaAmbience(bank, new AudioMixer(context, FULL).music);
      return () => player.follow(ambience);
    }),

  /** The last half second of each different warning that a boss gives, one a second. */
  async warningEnds(id) {
    const warnings = [...mechanicSoundsOf(ENCOUNTERS[id], EXTRA_SOUNDS).values()]
      .filter(({ swells, isMinor }) => swells.length > 0 && !isMinor)
      .sort((a, b) => a.gain - b.gain);
    const lookName = ({ mechanic }) => `${lookOf(mechanic).element} ${lookOf(mechanic).blast}`;
    const names = [...new Set(warnings.map(lookName))];
    const take = await render(names.length, async (context) => {
      const { effects } = new AudioMixer(context, FULL);
      for (const [second, name] of names.entries()) {
        const { swells, fit, gain } = warnings.find((each) => lookName(each) === name);
        await bank.load(swells);
        const playback = { gain, rate: fit.rate, skip: (fit.seconds - 0.5) * fit.rate };
        for (const swell of swells) new Voice(bank.get(swell), effects, WARM_UP + second, playback);
      }
    });
    return { ...take, names };
  },

  /** The default boss's fight, then another's from 1 s on. Its sounds download at 4 s, and the default one is back at 8 s. */
  changeOfBoss(id) {
    const usual = stillFrame({ stage: "fighting", phase: 2 });
    const other = { ...usual, encounter: ENCOUNTERS[id] };
    return renderEngine(10, FULL, async (engine, time) => {
      if (time === 4) {
        loadDeferred();
        while (!requestExtraSounds(other.encounter)) await new Promise((resolve) => setTimeout(resolve));
        await engine.loadEncounter(other);
      }
      engine.play(time >= 1 && time < 8 ? other : usual, [], 3);
    });
  },

  /** The effects of one frame's events, as heard from seat 3. */
  events(events, { heroClass = "warrior" } = {}) {
    const frame = stillFrame();
    frame.heroes = frame.heroes.map((hero) => ({ ...hero, heroClass, kit: CLASS_KITS[heroClass] }));
    const steps = [events];
    return renderEngine(1, { music: 0, effects: 1 }, (engine) => engine.play(frame, steps.shift() ?? [], 3));
  },

  /** A telegraph that appears at the second step, and blasts `seconds` later with no sound but its warning's. */
  warning(attack, seconds) {
    const frame = stillFrame();
    const telegraph = warningOf(attack, STEP, seconds);
    return renderEngine(seconds + 0.6, { music: 0, effects: 1 }, (engine, time) =>
      engine.play(
        { ...frame, tick: time * TICKS_PER_SECOND, telegraphs: time > 0 ? [telegraph] : [] },
        [],
        3,
      ),
    );
  },

  /** A sound as it is rendered, before the mixer. */
  async sample(name) {
    const sound = SOUNDS.get(name) ?? OF_BATTLES.get(name);
    await bank.load([sound]);
    const buffer = bank.get(sound);
    return { left: buffer.getChannelData(0), right: buffer.getChannelData(0), sampleRate: buffer.sampleRate };
  },

  /** A battle's opening, while the raid's menu goes on asking for its own music. */
  async battle(seconds, volumes, { side = 0, suddenDeath = false } = {}) {
    const instants = [...playbackFrames(everyEventLog(), STEP * 1000)];
    await bank.load([...OF_BATTLES.values()]);
    const menu = stillFrame({ stage: "sleeping" });
    let audio;
    return renderEngine(seconds, volumes, (engine) => {
      audio ??= new BattleAudio({
        overrideMusic: (piece) => engine.overrideMusic(piece),
        effectsBus: () => engine.effectsBus,
      });
      const { frame, beats } = instants.shift();
      audio.play({ frame: { ...frame, suddenDeath }, beats }, side);
      engine.play(menu, [], undefined);
    });
  },

  pileUp(seconds, volumes = FULL) {
    const frame = stillFrame({ stage: "fighting", phase: 2 });
    frame.telegraphs = Object.keys(frame.encounter.mechanics).map((attack, index) =>
      warningOf(attack, 0, 1 + index / 10),
    );
    return renderEngine(seconds, volumes, (engine, time) => {
      engine.play({ ...frame, tick: time * TICKS_PER_SECOND }, pileUp(frame), 3);
      engine.cue("click");
    });
  },
};

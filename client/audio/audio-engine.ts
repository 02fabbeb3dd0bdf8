import type { RaidEvent, RaidFrame, RaidStage } from "../../shared/view/raid-frame.ts";
import type { Sky } from "../../shared/weather/climate.ts";
import { ArenaAmbience } from "./arenas/arena-ambience.ts";
import type { ArenaSound } from "./arenas/arena-sound.ts";
import { PLATEAU } from "./arenas/plateau.ts";
import { INTERFACE_SOUNDS, type InterfaceCue } from "./interface-sounds.ts";
import { AudioMixer, type Volumes } from "./mix/mixer.ts";
import { VoicePool } from "./mix/voice-pool.ts";
import { INSTRUMENTS } from "./music/instruments.ts";
import type { MusicPiece } from "./music/notation.ts";
import { MusicSequencer } from "./music/sequencer.ts";
import { soundsNeeded } from "./raid/encounter-sounds.ts";
import { raidMusicFor } from "./raid/music.ts";
import { RaidAudio } from "./raid/raid-audio.ts";
import { requestExtraSounds, type ExtraSounds } from "./request-extra-sounds.ts";
import type { SampleBank } from "./synth/sample-bank.ts";
import type { SoundRecipe } from "./synth/sound.ts";
import { WeatherAmbience } from "./weather/ambience.ts";
import { arenaThemeOf } from "../../shared/view/attack-look.ts";

const WIND_STRENGTH: Readonly<Record<RaidStage, number>> = {
  sleeping: 1,
  fighting: 1.2,
  won: 0.5,
  lost: 1.4,
};

const warnOfFailure = (error: unknown) => console.warn("A sound could not be rendered.", error);

function arenaSoundOf(encounter: RaidFrame["encounter"], extras?: ExtraSounds): ArenaSound | undefined {
  const theme = arenaThemeOf(encounter);
  return theme === "plateau" ? PLATEAU : extras?.ARENA_SOUNDS[theme];
}

/** The sample bank and the output node for sound effects. */
export interface EffectsBus {
  bank: SampleBank;
  output: AudioNode;
}

/** The whole audio graph, on any context: a real one in the game, and an offline one in tests. */
export class AudioEngine {
  readonly effectsBus: EffectsBus;
  private readonly mixer: AudioMixer;
  private readonly ambience: WeatherAmbience;
  private readonly arenaAmbience: ArenaAmbience;
  private readonly music: MusicSequencer;
  private readonly cues: VoicePool;
  private readonly effects: RaidAudio;
  private hasInstruments = false;
  private encounter: RaidFrame["encounter"] | undefined;
  private extras: ExtraSounds | undefined;
  private musicOverride: MusicPiece | undefined;

  constructor(
    context: BaseAudioContext,
    private readonly bank: SampleBank,
    volumes: Volumes,
  ) {
    this.mixer = new AudioMixer(context, volumes);
    this.effectsBus = { bank, output: this.mixer.effects };
    this.ambience = new WeatherAmbience(bank, this.mixer.music);
    this.arenaAmbience = new ArenaAmbience(bank, this.mixer.music);
    this.music = new MusicSequencer(bank, this.mixer.music);
    this.cues = new VoicePool(bank, this.mixer.effects, { voices: 3, variation: 0.02 });
    this.effects = new RaidAudio(bank, this.mixer.effects);
  }

  /** Renders the sounds that every screen needs. A sound is skipped until it has been rendered. */
  async load(): Promise<void> {
    await this.bank.load([...Object.values(INTERFACE_SOUNDS), ...Object.values(INSTRUMENTS)]);
    this.hasInstruments = true;
  }

  /** Renders this frame's encounter's sounds, as far as they have downloaded, and frees those that only the last one needed. */
  loadEncounter({ encounter, phase }: RaidFrame): Promise<void> {
    this.encounter = encounter;
    this.extras = requestExtraSounds(encounter);
    const { instruments = [] } = arenaSoundOf(encounter, this.extras) ?? {};
    return this.bank.swapIn([...instruments, ...soundsNeeded(encounter, phase, this.extras)]);
  }

  /** `sky` is that of a screen which covers the raid. */
  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined, sky?: Sky): void {
    const { encounter } = frame;
    const extras = requestExtraSounds(encounter);
    if (this.hasInstruments && (encounter !== this.encounter || extras !== this.extras))
      this.loadEncounter(frame).catch(warnOfFailure);

    const arena = arenaSoundOf(encounter, extras);
    if (sky) this.ambience.follow(sky);
    else this.ambience.follow(frame.sky, WIND_STRENGTH[frame.stage], arena !== PLATEAU);
    this.arenaAmbience.follow(sky ? undefined : arena?.ambience);
    // Until a score can be played whole there is silence, and not another arena's music.
    const isPlayable = arena?.instruments.every((instrument) => this.bank.get(instrument));
    if (this.hasInstruments && !this.musicOverride)
      this.music.play(arena && isPlayable ? raidMusicFor(arena.score, frame) : undefined);
    this.effects.play(frame, events, seat, extras);
  }

  overrideMusic(piece: MusicPiece | undefined): void {
    this.musicOverride = piece;
    if (this.hasInstruments && piece) this.music.play(piece);
  }

  /** Keeps the music going, whether or not frames come. */
  advance(): void {
    this.music.advance();
  }

  /** A recipe is rendered the first time that it is asked for, which takes a few milliseconds. */
  cue(cue: InterfaceCue | SoundRecipe): void {
    if (typeof cue === "string") return this.cues.play(INTERFACE_SOUNDS[cue]);
    this.bank.load([cue]).then(() => this.cues.play(cue), warnOfFailure);
  }

  configure(volumes: Volumes): void {
    this.mixer.configure(volumes);
  }
}

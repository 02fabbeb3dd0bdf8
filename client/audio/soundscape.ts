import type { RaidEvent, RaidFrame, RaidStage } from "../../shared/view/frame.ts";
import type { Sky } from "../../shared/weather/climate.ts";
import { INTERFACE_SOUNDS, type InterfaceCue } from "./interface-sounds.ts";
import { Mixer, type Volumes } from "./mix/mixer.ts";
import { VoicePool } from "./mix/voice-pool.ts";
import { ORCHESTRA } from "./music/instruments.ts";
import type { Piece } from "./music/notation.ts";
import { Sequencer } from "./music/sequencer.ts";
import { RAID_SOUNDS, RaidEffects } from "./raid/raid-effects.ts";
import { pieceFor } from "./raid/score.ts";
import type { SampleBank } from "./synth/sample-bank.ts";
import type { Sound } from "./synth/sound.ts";
import { Ambience } from "./weather/ambience.ts";

const WIND_STRENGTH: Readonly<Record<RaidStage, number>> = {
  sleeping: 1,
  fighting: 1.2,
  won: 0.5,
  lost: 1.4,
};

/** Where effects are rendered, and where they are played. */
export interface Desk {
  bank: SampleBank;
  output: AudioNode;
}

/** All that is heard, on any context: the speaker's in the game, and an offline one in tests. */
export class Soundscape {
  readonly desk: Desk;
  private readonly mixer: Mixer;
  private readonly ambience: Ambience;
  private readonly music: Sequencer;
  private readonly cues: VoicePool;
  private readonly effects: RaidEffects;
  private hasOrchestra = false;
  private insisted: Piece | undefined;

  constructor(
    context: BaseAudioContext,
    private readonly bank: SampleBank,
    volumes: Volumes,
  ) {
    this.mixer = new Mixer(context, volumes);
    this.desk = { bank, output: this.mixer.effects };
    this.ambience = new Ambience(bank, this.mixer.music);
    this.music = new Sequencer(bank, this.mixer.music);
    this.cues = new VoicePool(bank, this.mixer.effects, { voices: 3, variation: 0.02 });
    this.effects = new RaidEffects(bank, this.mixer.effects);
  }

  /** Renders the sounds in the order they are needed. Until its turn comes, a sound is left out. */
  async load(): Promise<void> {
    await this.bank.load([...Object.values(INTERFACE_SOUNDS), ...Object.values(ORCHESTRA)]);
    this.hasOrchestra = true;
    await this.bank.load(Object.values(RAID_SOUNDS).flatMap((family) => Object.values(family)));
  }

  /** `sky` is that of a screen which covers the raid. */
  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined, sky?: Sky): void {
    this.ambience.follow(sky ?? frame.sky, sky ? 1 : WIND_STRENGTH[frame.stage]);
    if (this.hasOrchestra && !this.insisted) this.music.play(pieceFor(frame));
    this.effects.play(frame, events, seat);
  }

  insist(piece: Piece | undefined): void {
    this.insisted = piece;
    if (this.hasOrchestra && piece) this.music.play(piece);
  }

  /** Keeps the music going, whether or not frames come. */
  advance(): void {
    this.music.advance();
  }

  /** A recipe is rendered the first time that it is asked for, which takes a few milliseconds. */
  cue(cue: InterfaceCue | Sound): void {
    if (typeof cue === "string") return this.cues.play(INTERFACE_SOUNDS[cue]);
    this.bank.load([cue]).then(
      () => this.cues.play(cue),
      (error: unknown) => console.warn("A sound could not be rendered.", error),
    );
  }

  configure(volumes: Volumes): void {
    this.mixer.configure(volumes);
  }
}

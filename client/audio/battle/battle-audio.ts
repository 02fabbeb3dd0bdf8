import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { wasFastForwarded } from "../../../shared/view/move-style.ts";
import type { EffectsBus } from "../audio-engine.ts";
import type { GameAudio } from "../index.ts";
import { VoicePool } from "../mix/voice-pool.ts";
import { BATTLE_SOUNDS, soundsForBeat } from "./beat-sounds.ts";
import { BATTLE_CUES, type BattleCue } from "./cues.ts";
import { battleMusicFor } from "./music.ts";

export type { BattleCue };

export const playBattleCueSound = (audio: GameAudio, name: BattleCue): void => audio.cue(BATTLE_CUES[name]);

/** Each side is heard from its own half of the screen. */
const PAN = 0.4;

function createVoicePool({ bank, output }: EffectsBus): VoicePool {
  bank
    .load(Object.values(BATTLE_SOUNDS).flatMap((family) => Object.values(family)))
    .catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
  // Chimes must stay in tune with the music.
  return new VoicePool(bank, output, { voices: 6, variation: 0.015 });
}

/** A battle's music and effects, in place of the raid's, until it is closed. */
export class BattleAudio {
  private voices: VoicePool | undefined;

  constructor(private readonly audio: Pick<GameAudio, "overrideMusic" | "effectsBus">) {}

  /** `side` is the listener's, and undefined for a spectator. */
  play(instant: BattlePlaybackState | undefined, side: Side | undefined): void {
    this.audio.overrideMusic(battleMusicFor(instant?.frame, side));
    const effectsBus = this.audio.effectsBus();
    if (!effectsBus) return;
    const voices = (this.voices ??= createVoicePool(effectsBus));
    if (!instant || wasFastForwarded(instant.beats)) return;
    for (const beat of instant.beats) {
      const { event } = beat;
      const subject = instant.frame.fighters.find(({ id }) => "fighter" in event && id === event.fighter);
      const pan = !subject ? 0 : subject.side === (side ?? 0) ? -PAN : PAN;
      for (const sound of soundsForBeat(beat, instant.frame.bestiary, side)) voices.play(sound, { pan });
    }
  }

  close(): void {
    this.audio.overrideMusic(undefined);
  }
}

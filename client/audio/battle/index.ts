import type { Side } from "../../../shared/battle/fighter.ts";
import { isSkip } from "../../../shared/view/treatment.ts";
import type { GameAudio } from "../index.ts";
import { VoicePool } from "../mix/voice-pool.ts";
import type { Desk } from "../soundscape.ts";
import { BATTLE_SOUNDS, soundsOf } from "./beat-sounds.ts";
import { BATTLE_CUES, type BattleCue } from "./cues.ts";
import { battlePieceFor } from "./score.ts";
import type { BattleInstant } from "../../../shared/view/battle-frame.ts";

export type { BattleCue };

export const playCue = (audio: GameAudio, name: BattleCue): void => audio.cue(BATTLE_CUES[name]);

/** Each side is heard from its own half of the screen. */
const PAN = 0.4;

function openVoices({ bank, output }: Desk): VoicePool {
  bank
    .load(Object.values(BATTLE_SOUNDS).flatMap((family) => Object.values(family)))
    .catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
  // Chimes must stay in tune with the music.
  return new VoicePool(bank, output, { voices: 6, variation: 0.015 });
}

/** A battle's music and effects, in place of the raid's, until it is closed. */
export class BattleAudio {
  private voices: VoicePool | undefined;

  constructor(private readonly audio: Pick<GameAudio, "insist" | "desk">) {}

  /** `side` is the listener's, and undefined for a spectator. */
  play(instant: BattleInstant | undefined, side: Side | undefined): void {
    this.audio.insist(battlePieceFor(instant?.frame, side));
    const desk = this.audio.desk();
    if (!desk) return;
    const voices = (this.voices ??= openVoices(desk));
    if (!instant || isSkip(instant.beats)) return;
    for (const beat of instant.beats) {
      const { event } = beat;
      const subject = instant.frame.fighters.find(({ id }) => "fighter" in event && id === event.fighter);
      const pan = !subject ? 0 : subject.side === (side ?? 0) ? -PAN : PAN;
      for (const sound of soundsOf(beat, side)) voices.play(sound, { pan });
    }
  }

  close(): void {
    this.audio.insist(undefined);
  }
}

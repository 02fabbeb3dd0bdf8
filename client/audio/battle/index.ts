import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleInstant } from "../../scene/battle/picture.ts";
import type { GameAudio } from "../index.ts";
import { BATTLE_CUES, type BattleCue } from "./cues.ts";
import { battlePieceFor } from "./score.ts";

export type { BattleCue };

export const playCue = (audio: GameAudio, name: BattleCue): void => audio.cue(BATTLE_CUES[name]);

/** A battle's music and effects, in place of the raid's, until it is closed. */
export class BattleAudio {
  constructor(private readonly audio: GameAudio) {}

  play(instant: BattleInstant | undefined, side: Side): void {
    this.audio.insist(battlePieceFor(instant?.frame, side));
  }

  close(): void {
    this.audio.insist(undefined);
  }
}

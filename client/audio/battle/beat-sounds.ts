import type { Side } from "../../../shared/battle/fighter.ts";
import { isStatus } from "../../../shared/content/bestiary/statuses.ts";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import type { PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { winningSide } from "../../../shared/view/battle-winner.ts";
import { moveStyleOf } from "../../../shared/view/move-style.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { BATTLE_EVENT_SOUNDS, HIT_SOUNDS, STATUS_SOUNDS } from "./event-sounds.ts";
import { MOVE_SOUNDS, ELEMENT_CAST_SOUNDS, ELEMENT_IMPACT_SOUNDS } from "./move-sounds.ts";

/** By family, in the order that a battle needs them. */
export const BATTLE_SOUNDS: Readonly<Record<string, Readonly<Record<string, SoundRecipe>>>> = {
  event: BATTLE_EVENT_SOUNDS,
  animation: MOVE_SOUNDS,
  hit: HIT_SOUNDS,
  voice: ELEMENT_CAST_SOUNDS,
  impact: ELEMENT_IMPACT_SOUNDS,
  status: STATUS_SOUNDS,
};

/** The sounds of a beat, for a listener on `side`. A spectator has no side, and hears the victory sound. */
export function soundsForBeat(
  { event, moveUse }: PlayingEvent,
  bestiary: Bestiary,
  side: Side | undefined,
): SoundRecipe[] {
  const { animation, element } = moveStyleOf(moveUse, bestiary);
  switch (event.type) {
    case "turn":
    case "sky":
    case "spoils":
      return [];
    case "move":
      return [MOVE_SOUNDS[animation], ELEMENT_CAST_SOUNDS[element]];
    case "windUp":
      return [BATTLE_EVENT_SOUNDS.windUp, ELEMENT_CAST_SOUNDS[element]];
    case "hit":
      if (event.damage === 0) return [HIT_SOUNDS.cancelled];
      return [HIT_SOUNDS[event.effectiveness], ELEMENT_IMPACT_SOUNDS[element]];
    case "avoided":
      return [event.cause === "guard" ? HIT_SOUNDS.guarded : HIT_SOUNDS.missed];
    case "harm":
      if (event.cause === "heat") return [BATTLE_EVENT_SOUNDS.harm, STATUS_SOUNDS.burn];
      return isStatus(event.cause)
        ? [BATTLE_EVENT_SOUNDS.harm, STATUS_SOUNDS[event.cause]]
        : [BATTLE_EVENT_SOUNDS.harm];
    case "heal":
      return [event.amount > 0 ? BATTLE_EVENT_SOUNDS.heal : BATTLE_EVENT_SOUNDS.fizzled];
    case "afflicted":
      return [STATUS_SOUNDS[event.status]];
    case "stunned":
      return [STATUS_SOUNDS.stun];
    case "recovered":
      return event.status === "stun" ? [] : [BATTLE_EVENT_SOUNDS.recovered];
    case "immune":
      return [BATTLE_EVENT_SOUNDS.fizzled];
    case "interrupted":
    case "dispelled":
      return [BATTLE_EVENT_SOUNDS.broken];
    case "stage":
      return [BATTLE_EVENT_SOUNDS[event.by === 0 ? "fizzled" : event.by > 0 ? "raised" : "lowered"]];
    case "end": {
      const winner = winningSide(event);
      return [
        BATTLE_EVENT_SOUNDS[
          winner === undefined ? "draw" : winner === (side ?? winner) ? "victory" : "defeat"
        ],
      ];
    }
    default:
      return [BATTLE_EVENT_SOUNDS[event.type]];
  }
}

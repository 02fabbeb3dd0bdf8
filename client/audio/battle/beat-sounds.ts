import type { Side } from "../../../shared/battle/fighter.ts";
import { isStatus } from "../../../shared/content/bestiary/statuses.ts";
import type { Beat } from "../../../shared/view/battle-frame.ts";
import { winnerOf } from "../../../shared/view/battle-winner.ts";
import { treatmentOf } from "../../../shared/view/treatment.ts";
import type { Sound } from "../synth/sound.ts";
import { EVENT_SOUNDS, HIT_SOUNDS, STATUS_SOUNDS } from "./event-sounds.ts";
import { DELIVERY_SOUNDS, ELEMENT_IMPACTS, ELEMENT_VOICES } from "./move-sounds.ts";

/** By family, in the order that a battle needs them. */
export const BATTLE_SOUNDS: Readonly<Record<string, Readonly<Record<string, Sound>>>> = {
  event: EVENT_SOUNDS,
  delivery: DELIVERY_SOUNDS,
  hit: HIT_SOUNDS,
  voice: ELEMENT_VOICES,
  impact: ELEMENT_IMPACTS,
  status: STATUS_SOUNDS,
};

/** What is heard as a beat starts, by somebody on `side`. A spectator has none, and salutes whoever wins. */
export function soundsOf({ event, deed }: Beat, side: Side | undefined): Sound[] {
  const { delivery, element } = treatmentOf(deed);
  switch (event.type) {
    case "turn":
    case "sky":
    case "spoils":
      return [];
    case "move":
      return [DELIVERY_SOUNDS[delivery], ELEMENT_VOICES[element]];
    case "windUp":
      return [EVENT_SOUNDS.windUp, ELEMENT_VOICES[element]];
    case "hit":
      if (event.damage === 0) return [HIT_SOUNDS.cancelled];
      return [HIT_SOUNDS[event.effectiveness], ELEMENT_IMPACTS[element]];
    case "avoided":
      return [event.cause === "guard" ? HIT_SOUNDS.guarded : HIT_SOUNDS.missed];
    case "harm":
      if (event.cause === "heat") return [EVENT_SOUNDS.harm, STATUS_SOUNDS.burn];
      return isStatus(event.cause) ? [EVENT_SOUNDS.harm, STATUS_SOUNDS[event.cause]] : [EVENT_SOUNDS.harm];
    case "heal":
      return [event.amount > 0 ? EVENT_SOUNDS.heal : EVENT_SOUNDS.fizzled];
    case "afflicted":
      return [STATUS_SOUNDS[event.status]];
    case "stunned":
      return [STATUS_SOUNDS.stun];
    case "recovered":
      return event.status === "stun" ? [] : [EVENT_SOUNDS.recovered];
    case "immune":
      return [EVENT_SOUNDS.fizzled];
    case "interrupted":
    case "dispelled":
      return [EVENT_SOUNDS.broken];
    case "stage":
      return [EVENT_SOUNDS[event.by === 0 ? "fizzled" : event.by > 0 ? "raised" : "lowered"]];
    case "end": {
      const winner = winnerOf(event);
      return [
        EVENT_SOUNDS[winner === undefined ? "draw" : winner === (side ?? winner) ? "victory" : "defeat"],
      ];
    }
    default:
      return [EVENT_SOUNDS[event.type]];
  }
}

import { pitchFor } from "../../render/battle/framing.ts";
import type { Field } from "../../render/battle/picture.ts";
import type { Direction } from "../../render/stage/camera-rig.ts";
import { DuelDirector } from "./duel-director.ts";
import { Operator } from "./operator.ts";

export const fighterKey = (id: number): string => `fighter-${id}`;

/** A spectator's camera on a turn-based battle. */
export class DuelCamera {
  readonly operator = new Operator({ reach: 7, spans: [7, 22], following: { pitch: 0.3, span: 9 } });
  readonly director = new DuelDirector();

  aim(field: Field, seconds: number, calm: boolean): Direction {
    const { operator, director } = this;
    const { frame, sought, pace } = field;
    const directed = (isBack: boolean) => {
      if (isBack) director.reset();
      return director.next(field, seconds, calm, pitchFor(operator.size, Math.max(...frame.slots)));
    };
    const fighters = new Map([...field.fighters].map(([id, room]) => [fighterKey(id), room]));
    return operator.aim({ fighters, obstacles: [...fighters.values()] }, directed, {
      seconds,
      sought,
      pace,
      calm,
    });
  }
}

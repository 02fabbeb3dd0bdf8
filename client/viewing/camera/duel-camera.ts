import { battleCameraPitch } from "../../render/battle/framing.ts";
import type { BattleCameraInput } from "../../render/battle/types.ts";
import type { CameraCommand } from "../../render/stage/camera-rig.ts";
import { CameraController } from "./camera-controller.ts";
import { DuelDirector } from "./duel-director.ts";

export const fighterKey = (id: number): string => `fighter-${id}`;

/** A spectator's camera on a turn-based battle. */
export class DuelSpectatorCamera {
  readonly operator = new CameraController({ reach: 7, spans: [7, 22], following: { pitch: 0.3, span: 9 } });
  readonly director = new DuelDirector();

  aim(field: BattleCameraInput, seconds: number, calm: boolean): CameraCommand {
    const { operator, director } = this;
    const { frame, sought, pace } = field;
    const directed = (isBack: boolean) => {
      if (isBack) director.reset();
      return director.next(field, seconds, calm, battleCameraPitch(operator.size, Math.max(...frame.slots)));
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

import { battleCameraPitch } from "../../render/battle/framing.ts";
import type { BattleCameraInput } from "../../render/battle/types.ts";
import type { CameraCommand } from "../../render/stage/camera-rig.ts";
import { CameraController } from "./camera-controller.ts";
import { DuelDirector } from "./duel-director.ts";

export const fighterKey = (id: number): string => `fighter-${id}`;

/** A spectator's camera on a turn-based battle. */
export class DuelSpectatorCamera {
  readonly controller = new CameraController({
    reach: 7,
    spanRange: [7, 22],
    followStart: { pitch: 0.3, span: 9 },
  });
  readonly director = new DuelDirector();

  aim(field: BattleCameraInput, seconds: number, reducedMotion: boolean): CameraCommand {
    const { controller, director } = this;
    const { frame, sought, pace } = field;
    const directorShot = (hasResumed: boolean) => {
      if (hasResumed) director.reset();
      return director.next(
        field,
        seconds,
        reducedMotion,
        battleCameraPitch(controller.size, Math.max(...frame.slots)),
      );
    };
    const fighters = new Map([...field.fighters].map(([id, bounds]) => [fighterKey(id), bounds]));
    return controller.aim({ fighters, obstacles: [...fighters.values()] }, directorShot, {
      seconds,
      sought,
      pace,
      reducedMotion,
    });
  }
}

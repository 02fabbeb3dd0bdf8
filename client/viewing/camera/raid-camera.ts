import { ARENA_RADIUS } from "../../render/arena/ground.ts";
import type { RaidPlaybackState } from "../../render/raid-frame-source.ts";
import type { CameraCommand } from "../../render/stage/camera-rig.ts";
import { CameraController } from "./camera-controller.ts";
import { followableFighters, heroKey, bossBounds } from "./raid-bounds.ts";
import { RaidDirector } from "./raid-director.ts";

/** A spectator's camera on a raid. The hero that it is on shows through the boss, as a player's own does. */
export class RaidSpectatorCamera {
  readonly controller = new CameraController({
    reach: ARENA_RADIUS,
    spanRange: [7, 30],
    followStart: { pitch: 0.6, span: 14 },
  });
  readonly director = new RaidDirector();

  aim(
    instant: RaidPlaybackState,
    seconds: number,
    reducedMotion: boolean,
  ): { shot: CameraCommand; seat: number | undefined } {
    const { controller, director } = this;
    const { frame, sought, pace } = instant;
    const directorShot = (hasResumed: boolean) => {
      if (hasResumed) director.reset();
      return director.next(instant, seconds, reducedMotion);
    };
    const shot = controller.aim(
      { fighters: followableFighters(frame), obstacles: [bossBounds(frame)] },
      directorShot,
      {
        seconds,
        sought,
        pace,
        reducedMotion,
      },
    );
    const followed = frame.heroes.find(({ seat }) => heroKey(seat) === controller.followed);
    return { shot, seat: controller.mode.peek().name === "director" ? director.focus.seat : followed?.seat };
  }
}

import { ARENA_RADIUS } from "../../render/arena/ground.ts";
import type { RaidPlaybackState } from "../../render/raid-frames.ts";
import type { CameraCommand } from "../../render/stage/camera-rig.ts";
import { CameraController } from "./camera-controller.ts";
import { followableFighters, heroKey, yetiBounds } from "./raid-bounds.ts";
import { RaidDirector } from "./raid-director.ts";

/** A spectator's camera on a raid. The hero that it is on shows through the Yeti, as a player's own does. */
export class RaidSpectatorCamera {
  readonly operator = new CameraController({
    reach: ARENA_RADIUS,
    spans: [7, 30],
    following: { pitch: 0.6, span: 14 },
  });
  readonly director = new RaidDirector();

  aim(
    instant: RaidPlaybackState,
    seconds: number,
    calm: boolean,
  ): { shot: CameraCommand; seat: number | undefined } {
    const { operator, director } = this;
    const { frame, sought, pace } = instant;
    const directed = (isBack: boolean) => {
      if (isBack) director.reset();
      return director.next(instant, seconds, calm);
    };
    const shot = operator.aim(
      { fighters: followableFighters(frame), obstacles: [yetiBounds(frame)] },
      directed,
      {
        seconds,
        sought,
        pace,
        calm,
      },
    );
    const followed = frame.heroes.find(({ seat }) => heroKey(seat) === operator.followed);
    return { shot, seat: operator.mode.peek().name === "director" ? director.story.seat : followed?.seat };
  }
}

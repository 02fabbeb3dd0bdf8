import type { RaidInstant } from "../../render/raid-frames.ts";
import { ARENA_RADIUS } from "../../render/arena/ground.ts";
import type { Direction } from "../../render/stage/camera-rig.ts";
import { Operator } from "./operator.ts";
import { RaidDirector } from "./raid-director.ts";
import { fightersIn, heroKey, yetiRoom } from "./raid-subjects.ts";

/** A spectator's camera on a raid. The hero that it is on shows through the Yeti, as a player's own does. */
export class RaidCamera {
  readonly operator = new Operator({
    reach: ARENA_RADIUS,
    spans: [7, 30],
    following: { pitch: 0.6, span: 14 },
  });
  readonly director = new RaidDirector();

  aim(instant: RaidInstant, seconds: number, calm: boolean): { shot: Direction; seat: number | undefined } {
    const { operator, director } = this;
    const { frame, sought, pace } = instant;
    const directed = (isBack: boolean) => {
      if (isBack) director.reset();
      return director.next(instant, seconds, calm);
    };
    const shot = operator.aim({ fighters: fightersIn(frame), obstacles: [yetiRoom(frame)] }, directed, {
      seconds,
      sought,
      pace,
      calm,
    });
    const followed = frame.heroes.find(({ seat }) => heroKey(seat) === operator.followed);
    return { shot, seat: operator.mode.peek().name === "director" ? director.story.seat : followed?.seat };
  }
}

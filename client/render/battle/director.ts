import type { Vector2Like } from "three";
import { SIDES, type Side } from "../../../shared/battle/fighter.ts";
import { mix } from "../kit/maths.ts";
import type { Shot } from "../stage/camera-rig.ts";
import type { Room } from "../stage/fit.ts";
import { facingOf } from "./company.ts";
import { postOf, tallnessOf } from "./formation.ts";
import { frameRooms } from "./framing.ts";
import { figuresOf, type Figure, type Moment } from "./moment.ts";
import { HOVER } from "./stance.ts";

/** What is kept for a slot, whoever is in it, so that the camera seldom has to move. */
const LEAST_ROOM = { height: 3.8, radius: 1.7 };
/** For a raised weapon, and for the mark over a head. */
const HEADROOM = 0.25;
/** With one slot a side. A fuller ring reaches the edges of the screen, and leaves less room to lean. */
const PUSH = { closer: 0.045, towards: 0.06 };

/** The room kept for each slot, and that taken up by each fighter in the field, by id. */
export function roomsOf({ frame, figures }: Moment, viewer: Side, size: Vector2Like) {
  const most = Math.max(...frame.slots);
  const slots = SIDES.flatMap((side) =>
    Array.from({ length: frame.slots[side] }, (_, slot): Room => ({
      ...postOf(facingOf(side, viewer), slot, frame.slots[side], tallnessOf(size)),
      ...LEAST_ROOM,
    })),
  );
  const roomOf = ({ post, height, radius, fighter }: Figure): Room => ({
    ...post,
    height: height + HEADROOM + (fighter.flying ? HOVER : 0),
    // In a crowd, the tip of a wing is not worth the room.
    radius: radius * (most > 1 ? 1.25 : 1.6),
  });
  return { slots, fighters: new Map([...figures].map(([id, figure]) => [id, roomOf(figure)])) };
}

/** A player's shot: every slot in view. With `pushes`, the camera leans in on whom a move is aimed at. */
export function shotOf(moment: Moment, viewer: Side, size: Vector2Like, pushes: boolean): Shot {
  const { frame } = moment;
  const most = Math.max(...frame.slots);
  const { slots, fighters } = roomsOf(moment, viewer, size);
  const shot = frameRooms([...slots, ...fighters.values()], size, most);
  const [target] = figuresOf(moment, frame.beat?.deed?.targets ?? []);
  if (!pushes || !target) return shot;
  const x = mix(shot.x, target.post.x, PUSH.towards / most ** 2);
  return { ...shot, x, span: shot.span * (1 - PUSH.closer / most) };
}

import type { Vector2Like } from "three";
import { SIDES, type Side } from "../../../shared/battle/fighter.ts";
import { lerp } from "../kit/maths.ts";
import type { CameraShot } from "../stage/camera-rig.ts";
import type { FramingBounds } from "../stage/fit-shot.ts";
import { facingOfSide } from "./fighter-actors.ts";
import { portraitFactor, slotPosition } from "./formation.ts";
import { fitBattleShot } from "./framing.ts";
import { drawnFightersById, type BattleRenderContext, type DrawnFighter } from "./render-context.ts";
import { FLYING_ALTITUDE } from "./stance.ts";

/** What is kept for a slot, whoever is in it, so that the camera seldom has to move. */
const MIN_SLOT_BOUNDS = { height: 3.8, radius: 1.7 };
/** For a raised weapon, and for the mark over a head. */
const HEADROOM = 0.25;
/** With one slot a side. A fuller ring reaches the edges of the screen, and leaves less room to lean. */
const PUSH = { closer: 0.045, towards: 0.06 };

/** The room kept for each slot, and that taken up by each fighter in the field, by id. */
export function battleFramingBounds(
  { frame, figures }: BattleRenderContext,
  viewer: Side,
  size: Vector2Like,
) {
  const most = Math.max(...frame.slots);
  const slots = SIDES.flatMap((side) =>
    Array.from({ length: frame.slots[side] }, (_, slot): FramingBounds => ({
      ...slotPosition(facingOfSide(side, viewer), slot, frame.slots[side], portraitFactor(size)),
      ...MIN_SLOT_BOUNDS,
    })),
  );
  const roomOf = ({ post, height, radius, fighter }: DrawnFighter): FramingBounds => ({
    ...post,
    height: height + HEADROOM + (fighter.flying ? FLYING_ALTITUDE : 0),
    // In a crowd, the tip of a wing is not worth the room.
    radius: radius * (most > 1 ? 1.25 : 1.6),
  });
  return { slots, fighters: new Map([...figures].map(([id, figure]) => [id, roomOf(figure)])) };
}

/** A player's shot: every slot in view. With `pushes`, the camera leans in on whom a move is aimed at. */
export function playerBattleShot(
  moment: BattleRenderContext,
  viewer: Side,
  size: Vector2Like,
  pushes: boolean,
): CameraShot {
  const { frame } = moment;
  const most = Math.max(...frame.slots);
  const { slots, fighters } = battleFramingBounds(moment, viewer, size);
  const shot = fitBattleShot([...slots, ...fighters.values()], size, most);
  const [target] = drawnFightersById(moment, frame.beat?.moveUse?.targets ?? []);
  if (!pushes || !target) return shot;
  const x = lerp(shot.x, target.post.x, PUSH.towards / most ** 2);
  return { ...shot, x, span: shot.span * (1 - PUSH.closer / most) };
}

import type { Vector2Like } from "three";
import { SIDES, type Side } from "../../../shared/battle/fighter.ts";
import { lerp } from "../primitives/maths.ts";
import type { CameraShot } from "../stage/camera-rig.ts";
import type { FramingBounds } from "../stage/fit-shot.ts";
import { facingOfSide } from "./fighter-actors.ts";
import { portraitFactor, slotPosition } from "./formation.ts";
import { fitBattleShot } from "./framing.ts";
import { drawnFightersById, type BattleRenderContext, type DrawnFighter } from "./render-context.ts";
import { FLYING_ALTITUDE } from "./stance.ts";

/** The space reserved for a slot, whoever is in it, so that the camera seldom has to move. */
const MIN_SLOT_BOUNDS = { height: 3.8, radius: 1.7 };
/** For a raised weapon, and for the mark over a head. */
const HEADROOM = 0.25;
/** The zoom with one slot a side. A fuller ring reaches the edges of the screen, and zooms less. */
const PUSH = { closer: 0.045, towards: 0.06 };

/** The bounds of each slot, and of each fighter on the field, by id. */
export function battleFramingBounds({ frame, actors }: BattleRenderContext, viewer: Side, size: Vector2Like) {
  const most = Math.max(...frame.slots);
  const slots = SIDES.flatMap((side) =>
    Array.from({ length: frame.slots[side] }, (_, slot): FramingBounds => ({
      ...slotPosition(facingOfSide(side, viewer), slot, frame.slots[side], portraitFactor(size)),
      ...MIN_SLOT_BOUNDS,
    })),
  );
  const boundsOf = ({ home, height, radius, fighter }: DrawnFighter): FramingBounds => ({
    ...home,
    height: height + HEADROOM + (fighter.flying ? FLYING_ALTITUDE : 0),
    // With several slots, wing tips may be cropped.
    radius: radius * (most > 1 ? 1.25 : 1.6),
  });
  return { slots, fighters: new Map([...actors].map(([id, actor]) => [id, boundsOf(actor)])) };
}

/** A player's shot, with every slot in view. With `zoomsIn`, the camera moves towards a move's target. */
export function playerBattleShot(
  context: BattleRenderContext,
  viewer: Side,
  size: Vector2Like,
  zoomsIn: boolean,
): CameraShot {
  const { frame } = context;
  const most = Math.max(...frame.slots);
  const { slots, fighters } = battleFramingBounds(context, viewer, size);
  const shot = fitBattleShot([...slots, ...fighters.values()], size, most);
  const [target] = drawnFightersById(context, frame.beat?.moveUse?.targets ?? []);
  if (!zoomsIn || !target) return shot;
  const x = lerp(shot.x, target.home.x, PUSH.towards / most ** 2);
  return { ...shot, x, span: shot.span * (1 - PUSH.closer / most) };
}

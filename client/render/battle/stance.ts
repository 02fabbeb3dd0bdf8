import type { BattleFrame, FighterFrame, PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { winningSide } from "../../../shared/view/battle-winner.ts";
import {
  isMeleeAnimation,
  MOVE_RELEASE_PROGRESS,
  moveStyleOf,
  type MoveAnimation,
  type MoveStyle,
} from "../../../shared/view/move-style.ts";
import {
  ATTACK_HIT_PROGRESS,
  CAST_RELEASE_PROGRESS,
  DIVE_HIT_PROGRESS,
  type MotionName,
} from "../creatures/motions.ts";
import { easeInOut, easeOut, inverseLerp, lerp, parabola } from "../primitives/maths.ts";

/** How a fighter stands at one instant. */
export interface FighterStance {
  motion: MotionName;
  progress: number;
  /** From 0 at its home position to 1 within reach of its target. */
  travel: number;
  /** Metres towards the foe's side, and above the ground. */
  forward: number;
  altitude: number;
  flash: number;
  dissolve: number;
}
type StanceOverride = Partial<FighterStance>;

export const FLYING_ALTITUDE = 1.3;
/** The progress at which `cast` is fully charged, and `guard` is up. */
const GATHERED = 0.34;
const GUARD_UP = 0.5;
const CHEER_SECONDS = 2.2;
const RECOIL = { weak: 0.3, neutral: 0.75, strong: 1.4 };

const AT_REST: FighterStance = {
  motion: "idle",
  progress: 0,
  travel: 0,
  forward: 0,
  altitude: 0,
  flash: 0,
  dissolve: 0,
};

/** Out at once, and slowly back. */
const jolt = (progress: number): number =>
  easeOut(inverseLerp(progress, 0, 0.18)) * easeInOut(inverseLerp(progress, 1, 0.35));

function idleStance(fighter: FighterFrame, frame: BattleFrame, clock: number): StanceOverride {
  if (fighter.flying) return { motion: "fly", altitude: FLYING_ALTITUDE };
  if (winningSide(frame) === fighter.side) return { motion: "cheer", progress: (clock / CHEER_SECONDS) % 1 };
  if (fighter.health === 0) return { motion: "hurt", progress: 0.3 };
  if (fighter.windUp) return { motion: "cast", progress: GATHERED, forward: 0.02 * Math.sin(clock * 40) };
  if (fighter.guarding) return { motion: "guard", progress: GUARD_UP };
  return fighter.stunned ? { motion: "hurt", progress: 0.62 + 0.1 * Math.sin(clock * 3) } : {};
}

function meleeApproachStance(animation: MoveAnimation, flying: boolean, progress: number): StanceOverride {
  const travel = inverseLerp(progress, 0.42, 0.97) ** 1.6;
  const forward = -0.5 * easeInOut(inverseLerp(progress, 0, 0.4)) * (1 - travel);
  if (flying) {
    const altitude = (FLYING_ALTITUDE + 0.5 * inverseLerp(progress, 0, 0.4)) * (1 - travel);
    return { motion: "dive", progress: progress * DIVE_HIT_PROGRESS, travel, forward, altitude };
  }
  const rush = { travel, forward, altitude: parabola(travel) * (animation === "dive" ? 1.8 : 0.35) };
  return progress < 0.86
    ? { ...rush, motion: "windUp", progress: inverseLerp(progress, 0, 0.6) }
    : { ...rush, motion: "attack", progress: ATTACK_HIT_PROGRESS * inverseLerp(progress, 0.86, 1) };
}

/** The user of a move, during the move's own beat. */
function moveUserStance(
  { flying }: FighterFrame,
  progress: number,
  { animation, element }: MoveStyle,
): StanceOverride {
  if (isMeleeAnimation(animation)) return meleeApproachStance(animation, flying, progress);
  const released = inverseLerp(progress, MOVE_RELEASE_PROGRESS - 0.1, 1);
  const forward = 0.6 * jolt(released);
  if (flying) return { forward };
  if (animation === "guard") return { motion: "guard", progress: progress * GUARD_UP };
  if (animation === "soar") return { motion: "takeOff", progress: progress * 0.25 };
  if (animation === "rally" || animation === "roar") return { motion: "cheer", progress: progress * 0.75 };
  // What is heavy is swung or stamped, and the rest is cast.
  if (animation === "quake" || element === "stone") {
    const altitude =
      animation === "quake" ? 0.8 * parabola(inverseLerp(progress, 0.15, MOVE_RELEASE_PROGRESS)) : 0;
    return released === 0
      ? { motion: "windUp", progress: inverseLerp(progress, 0, MOVE_RELEASE_PROGRESS - 0.1), altitude }
      : { motion: "attack", progress: released * 0.8, forward, altitude };
  }
  const start = animation === "meteor" ? GATHERED : 0;
  const cast =
    lerp(start, CAST_RELEASE_PROGRESS, inverseLerp(progress, 0, MOVE_RELEASE_PROGRESS)) +
    0.3 * inverseLerp(progress, MOVE_RELEASE_PROGRESS, 1);
  return { motion: "cast", progress: cast, forward };
}

/** The user of a melee move, while its consequences are played out. A flyer has come down by now. */
function meleeRecoveryStance(
  { flying }: FighterFrame,
  { event, progress }: PlayingEvent,
  { animation }: MoveStyle,
): StanceOverride {
  if (event.type !== "hit" && event.type !== "avoided") return flying ? AT_REST : {};
  if (event.type === "hit" && animation === "flurry") {
    // It cannot tell the last hit from the others, so it stays, and draws back for one more.
    const swing =
      lerp(ATTACK_HIT_PROGRESS, 0.5, inverseLerp(progress, 0, 0.4)) *
      easeInOut(inverseLerp(progress, 0.95, 0.45));
    return { motion: "attack", progress: swing, travel: 1, forward: -0.5 * parabola(progress), altitude: 0 };
  }
  const travel = easeInOut(inverseLerp(progress, 1, 0.4));
  const [motion, landed] = flying
    ? (["dive", DIVE_HIT_PROGRESS] as const)
    : (["attack", ATTACK_HIT_PROGRESS] as const);
  return { motion, progress: lerp(landed, 1, progress), travel, altitude: 0.45 * parabola(travel) };
}

/** The fighter that the beat's event happens to. */
function eventSubjectStance(
  fighter: FighterFrame,
  { event, progress }: PlayingEvent,
  style: MoveStyle,
): StanceOverride {
  const reeling = (recoil: number): StanceOverride => ({
    ...(!fighter.flying && { motion: "hurt", progress: progress * (fighter.health > 0 ? 1 : 0.3) }),
    forward: -recoil * jolt(progress),
  });
  switch (event.type) {
    case "enter":
      return { dissolve: inverseLerp(progress, 0.65, 0) };
    case "withdraw":
      return { dissolve: progress, forward: -1.2 * progress };
    case "faint": {
      const altitude = fighter.flying ? FLYING_ALTITUDE * (1 - inverseLerp(progress, 0, 0.35) ** 2) : 0;
      const fall = lerp(0.2, 1, inverseLerp(progress, 0, 0.6));
      return { motion: "faint", progress: fall, altitude, dissolve: inverseLerp(progress, 0.55, 1) };
    }
    case "move":
      return moveUserStance(fighter, progress, style);
    case "windUp":
      return fighter.flying ? {} : { progress: GATHERED * inverseLerp(progress, 0, 0.5) };
    case "takeOff":
      return {
        motion: "takeOff",
        progress: lerp(0.25, 1, progress),
        altitude: FLYING_ALTITUDE * easeOut(progress),
      };
    case "land":
      return isMeleeAnimation(style.animation)
        ? {}
        : { altitude: FLYING_ALTITUDE * (1 - easeInOut(progress)) };
    case "hit":
      if (event.damage === 0)
        return fighter.flying ? {} : { motion: "guard", progress: lerp(0.2, 1, progress) };
      return {
        ...reeling(RECOIL[event.effectiveness]),
        flash: inverseLerp(progress, event.effectiveness === "strong" ? 0.34 : 0.22, 0.05),
      };
    case "avoided":
      return event.cause === "guard"
        ? { forward: -0.2 * jolt(progress) }
        : { altitude: FLYING_ALTITUDE + 0.5 * jolt(progress) };
    case "harm":
      return { ...reeling(0.15), flash: 0.5 * inverseLerp(progress, 0.2, 0) };
    case "stunned":
    case "interrupted":
      return reeling(0.3);
    default:
      return {};
  }
}

/** Depends only on the frame, and on `clock` for what loops, so a replay can seek anywhere. */
export function fighterStance(fighter: FighterFrame, frame: BattleFrame, clock: number): FighterStance {
  const { beat, bestiary } = frame;
  const style = moveStyleOf(beat?.moveUse, bestiary);
  const isEngaged = beat?.moveUse?.user === fighter.id && isMeleeAnimation(style.animation);
  const isSubject = beat && "fighter" in beat.event && beat.event.fighter === fighter.id;
  return {
    ...AT_REST,
    ...idleStance(fighter, frame, clock),
    ...(isEngaged && meleeRecoveryStance(fighter, beat, style)),
    ...(isSubject && eventSubjectStance(fighter, beat, style)),
  };
}

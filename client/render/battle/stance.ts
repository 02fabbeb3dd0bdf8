import type { BattleFrame, Beat, FighterFrame } from "../../../shared/view/battle-frame.ts";
import { winnerOf } from "../../../shared/view/battle-winner.ts";
import { BLOW_LANDS, DIVE_LANDS, SPELL_LEAVES, type Motion } from "../creatures/motions.ts";
import { arc, easeInOut, easeOut, mix, ramp } from "../kit/maths.ts";
import { isMelee, RELEASE, treatmentOf, type Delivery } from "../../../shared/view/treatment.ts";

/** How a fighter stands at one instant. */
export interface Stance {
  motion: Motion;
  progress: number;
  /** From 0 at its post to 1 within reach of its target. */
  travel: number;
  /** Metres towards the foe's side, and above the ground. */
  forward: number;
  altitude: number;
  flash: number;
  dissolve: number;
}
type Change = Partial<Stance>;

export const HOVER = 1.3;
/** Where `cast` holds its breath, and `guard` is up. */
const GATHERED = 0.34;
const GUARD_UP = 0.5;
const CHEER_SECONDS = 2.2;
const RECOIL = { weak: 0.3, neutral: 0.75, strong: 1.4 };

const AT_REST: Stance = {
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
  easeOut(ramp(progress, 0, 0.18)) * easeInOut(ramp(progress, 1, 0.35));

function waiting(fighter: FighterFrame, frame: BattleFrame, clock: number): Change {
  if (fighter.flying) return { motion: "fly", altitude: HOVER };
  if (winnerOf(frame) === fighter.side) return { motion: "cheer", progress: (clock / CHEER_SECONDS) % 1 };
  if (fighter.health === 0) return { motion: "hurt", progress: 0.3 };
  if (fighter.windUp) return { motion: "cast", progress: GATHERED, forward: 0.02 * Math.sin(clock * 40) };
  if (fighter.guarding) return { motion: "guard", progress: GUARD_UP };
  return fighter.stunned ? { motion: "hurt", progress: 0.62 + 0.1 * Math.sin(clock * 3) } : {};
}

function closingIn(delivery: Delivery, flying: boolean, progress: number): Change {
  const travel = ramp(progress, 0.42, 0.97) ** 1.6;
  const forward = -0.5 * easeInOut(ramp(progress, 0, 0.4)) * (1 - travel);
  if (flying) {
    const altitude = (HOVER + 0.5 * ramp(progress, 0, 0.4)) * (1 - travel);
    return { motion: "dive", progress: progress * DIVE_LANDS, travel, forward, altitude };
  }
  const rush = { travel, forward, altitude: arc(travel) * (delivery === "dive" ? 1.8 : 0.35) };
  return progress < 0.86
    ? { ...rush, motion: "windUp", progress: ramp(progress, 0, 0.6) }
    : { ...rush, motion: "attack", progress: BLOW_LANDS * ramp(progress, 0.86, 1) };
}

/** The user of a move, during the move's own beat. */
function acting({ flying }: FighterFrame, { progress, deed }: Beat): Change {
  const { delivery, element } = treatmentOf(deed);
  if (isMelee(delivery)) return closingIn(delivery, flying, progress);
  const released = ramp(progress, RELEASE - 0.1, 1);
  const forward = 0.6 * jolt(released);
  if (flying) return { forward };
  if (delivery === "guard") return { motion: "guard", progress: progress * GUARD_UP };
  if (delivery === "soar") return { motion: "takeOff", progress: progress * 0.25 };
  if (delivery === "rally" || delivery === "roar") return { motion: "cheer", progress: progress * 0.75 };
  // What is heavy is swung or stamped, and the rest is cast.
  if (delivery === "quake" || element === "stone") {
    const altitude = delivery === "quake" ? 0.8 * arc(ramp(progress, 0.15, RELEASE)) : 0;
    return released === 0
      ? { motion: "windUp", progress: ramp(progress, 0, RELEASE - 0.1), altitude }
      : { motion: "attack", progress: released * 0.8, forward, altitude };
  }
  const start = delivery === "meteor" ? GATHERED : 0;
  const cast = mix(start, SPELL_LEAVES, ramp(progress, 0, RELEASE)) + 0.3 * ramp(progress, RELEASE, 1);
  return { motion: "cast", progress: cast, forward };
}

/** The user of a melee move, while its consequences are played out. A flyer has come down by now. */
function followingThrough({ flying }: FighterFrame, { event, progress, deed }: Beat): Change {
  if (event.type !== "hit" && event.type !== "avoided") return flying ? AT_REST : {};
  if (event.type === "hit" && treatmentOf(deed).delivery === "flurry") {
    // It cannot tell the last hit from the others, so it stays, and draws back for one more.
    const swing = mix(BLOW_LANDS, 0.5, ramp(progress, 0, 0.4)) * easeInOut(ramp(progress, 0.95, 0.45));
    return { motion: "attack", progress: swing, travel: 1, forward: -0.5 * arc(progress), altitude: 0 };
  }
  const travel = easeInOut(ramp(progress, 1, 0.4));
  const [motion, landed] = flying ? (["dive", DIVE_LANDS] as const) : (["attack", BLOW_LANDS] as const);
  return { motion, progress: mix(landed, 1, progress), travel, altitude: 0.45 * arc(travel) };
}

/** The fighter that the beat's event happens to. */
function undergoing(fighter: FighterFrame, beat: Beat): Change {
  const { event, progress } = beat;
  const reeling = (recoil: number): Change => ({
    ...(!fighter.flying && { motion: "hurt", progress: progress * (fighter.health > 0 ? 1 : 0.3) }),
    forward: -recoil * jolt(progress),
  });
  switch (event.type) {
    case "enter":
      return { dissolve: ramp(progress, 0.65, 0) };
    case "withdraw":
      return { dissolve: progress, forward: -1.2 * progress };
    case "faint": {
      const altitude = fighter.flying ? HOVER * (1 - ramp(progress, 0, 0.35) ** 2) : 0;
      const fall = mix(0.2, 1, ramp(progress, 0, 0.6));
      return { motion: "faint", progress: fall, altitude, dissolve: ramp(progress, 0.55, 1) };
    }
    case "move":
      return acting(fighter, beat);
    case "windUp":
      return fighter.flying ? {} : { progress: GATHERED * ramp(progress, 0, 0.5) };
    case "takeOff":
      return { motion: "takeOff", progress: mix(0.25, 1, progress), altitude: HOVER * easeOut(progress) };
    case "land":
      return isMelee(treatmentOf(beat.deed).delivery) ? {} : { altitude: HOVER * (1 - easeInOut(progress)) };
    case "hit":
      if (event.damage === 0)
        return fighter.flying ? {} : { motion: "guard", progress: mix(0.2, 1, progress) };
      return {
        ...reeling(RECOIL[event.effectiveness]),
        flash: ramp(progress, event.effectiveness === "strong" ? 0.34 : 0.22, 0.05),
      };
    case "avoided":
      return event.cause === "guard"
        ? { forward: -0.2 * jolt(progress) }
        : { altitude: HOVER + 0.5 * jolt(progress) };
    case "harm":
      return { ...reeling(0.15), flash: 0.5 * ramp(progress, 0.2, 0) };
    case "stunned":
    case "interrupted":
      return reeling(0.3);
    default:
      return {};
  }
}

/** It depends on the frame alone, and on `clock` only for what loops, so a replay can be sought anywhere. */
export function stanceOf(fighter: FighterFrame, frame: BattleFrame, clock: number): Stance {
  const { beat } = frame;
  const isEngaged = beat?.deed?.user === fighter.id && isMelee(treatmentOf(beat.deed).delivery);
  const isSubject = beat && "fighter" in beat.event && beat.event.fighter === fighter.id;
  return {
    ...AT_REST,
    ...waiting(fighter, frame, clock),
    ...(isEngaged && followingThrough(fighter, beat)),
    ...(isSubject && undergoing(fighter, beat)),
  };
}

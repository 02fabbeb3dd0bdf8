import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { winningSide } from "../../../shared/view/battle-winner.ts";
import type { BattleCameraInput } from "../../render/battle/types.ts";
import { driftedYaw, SHOT_SECONDS, shouldCut, type ShotRequest } from "./shot-request.ts";

export interface DuelShotChoice {
  kind: "wide" | "exchange" | "windUp" | "bigHit" | "knockout" | "victory";
  /** By id. The first is whom it is about. With none, the whole ring. */
  fighters: readonly number[];
}

/** The share of a fighter's health that makes a hit a big one. */
const BIG_HIT = 0.3;
/** How far round the camera goes to see a fighter's face, and how much higher or lower than a player's it is. */
const ANGLES: Record<DuelShotChoice["kind"], { turn: number; lift: number }> = {
  wide: { turn: 0.2, lift: 0.08 },
  exchange: { turn: -0.5, lift: 0.06 },
  windUp: { turn: 0.55, lift: 0.05 },
  bigHit: { turn: 0.5, lift: 0 },
  knockout: { turn: 0.6, lift: 0 },
  victory: { turn: 0.35, lift: 0 },
};
const WIDE: DuelShotChoice = { kind: "wide", fighters: [] };
/** Leaves space for the result banner over the winners' heads. */
const TITLE_HEADROOM = 1.6;
/** After the last beat of a turn, its shot stays for this many seconds. */
const LINGER_SECONDS = 0.8;

function duelFocusOf({ beat, fighters, outcome }: BattleFrame): DuelShotChoice {
  if (outcome) {
    const winners = fighters.filter(
      ({ side, slot }) => side === winningSide({ outcome }) && slot !== undefined,
    );
    return winners.length > 0 ? { kind: "victory", fighters: winners.map(({ id }) => id) } : WIDE;
  }
  if (!beat || !("fighter" in beat.event)) return WIDE;
  const { event, moveUse } = beat;
  if (event.type === "faint") return { kind: "knockout", fighters: [event.fighter] };
  if (event.type === "windUp") return { kind: "windUp", fighters: [event.fighter] };
  if (!moveUse) return WIDE;
  const maxHealth = fighters.find(({ id }) => id === event.fighter)?.maxHealth ?? Infinity;
  if (event.type === "hit" && (event.health === 0 || event.damage >= BIG_HIT * maxHealth))
    return { kind: "bigHit", fighters: [event.fighter, ...moveUse.targets] };
  return { kind: "exchange", fighters: [moveUse.user, event.fighter, ...moveUse.targets] };
}

/** Beats come faster than shots should, so the picture tightens and widens with each, but its angle is held. */
export class DuelDirector {
  focus = WIDE;
  private angle = { yaw: 0, pitch: 0 };
  private heldSeconds = 0;
  private idleSeconds = 0;
  private isFresh = true;

  /** The next frame starts a new shot. */
  reset(): void {
    this.isFresh = true;
  }

  /** `pitch` is a player's. When `reducedMotion`, the camera stays there, on the whole ring. */
  next(field: BattleCameraInput, deltaSeconds: number, reducedMotion: boolean, pitch: number): ShotRequest {
    const { frame, slots, fighters, threatened, pace = 1 } = field;
    const ring = [...slots, ...fighters.values()];
    if (reducedMotion) {
      this.focus = WIDE;
      return { subjects: ring, yaw: 0, pitch, closest: 0, cut: true, glideSpeed: 1 };
    }
    const seconds = pace === 0 ? 0 : deltaSeconds;
    const isFresh = this.isFresh || !!field.sought;
    this.isFresh = false;
    this.heldSeconds += seconds;
    this.idleSeconds = frame.beat ? 0 : this.idleSeconds + seconds;

    const lingers = !isFresh && !frame.beat && !frame.outcome && this.idleSeconds < LINGER_SECONDS;
    const focus = lingers ? this.focus : duelFocusOf(frame);
    const isNew = focus.kind !== this.focus.kind || focus.fighters[0] !== this.focus.fighters[0];
    const isDramatic = focus.kind !== "wide" && focus.kind !== "exchange";
    const isDue = isNew
      ? this.heldSeconds >= (isDramatic ? SHOT_SECONDS.shortest : SHOT_SECONDS.usual)
      : focus.kind === "wide" &&
        this.heldSeconds >= (Math.abs(this.angle.yaw) > 0.3 ? 1 : 2) * SHOT_SECONDS.usual;
    this.focus = focus;
    // The same angle every time, or the picture would flicker under a finger on the seek bar.
    if (isFresh) [this.angle, this.heldSeconds] = [{ yaw: ANGLES.wide.turn, pitch: ANGLES.wide.lift }, 0];
    const cut = isFresh || (isDue && this.turn(field));

    const headroom = focus.kind === "victory" ? TITLE_HEADROOM : 1;
    const shown = focus.fighters
      .flatMap((id) => fighters.get(id) ?? [])
      .map((bounds) => ({ ...bounds, height: bounds.height * headroom }));
    const threats = threatened.flatMap((id) => fighters.get(id) ?? []);
    return {
      subjects: shown.length > 0 ? [...shown, ...threats] : ring,
      yaw: driftedYaw(this.angle.yaw, this.heldSeconds),
      pitch: pitch + this.angle.pitch,
      closest: 8,
      cut,
      glideSpeed: (frame.beat ? 1.2 : 0.4) * Math.max(1, pace),
    };
  }

  /** Takes the focus's angle, and says whether to cut to it. */
  private turn({ fighters }: BattleCameraInput): boolean {
    const before = { ...this.angle, yaw: driftedYaw(this.angle.yaw, this.heldSeconds) };
    const { turn, lift } = ANGLES[this.focus.kind];
    // Each side looks towards the middle, so its faces are seen from the other.
    const side = -Math.sign(fighters.get(this.focus.fighters[0] ?? -1)?.x ?? this.angle.yaw) || 1;
    this.angle = { yaw: turn * side, pitch: lift };
    this.heldSeconds = 0;
    return this.focus.kind !== "wide" && shouldCut(before, this.angle);
  }
}

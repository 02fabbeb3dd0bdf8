import { distance } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { RaidPlaybackState } from "../../render/raid-frame-source.ts";
import type { FramingBounds } from "../../render/stage/fit-shot.ts";
import { isAliveAndPresent, WHOLE_ARENA_BOUNDS, bossBounds } from "./raid-bounds.ts";
import {
  boundsToFrame,
  cameraAngleFor,
  focusCandidates,
  focusPriority,
  type RaidFocus,
} from "./raid-focus.ts";
import { driftedYaw, SHOT_SECONDS, shouldCut, type ShotRequest } from "./shot-request.ts";
import { importantTelegraphs, telegraphBounds, movesTheParty } from "./telegraph-bounds.ts";

/** A fall that could not be shown at once stays a candidate for this many seconds. */
const RECENT_FALL_SECONDS = 3;
/** The shot stays wide for this long after an attack, or it would zoom in and out with each one. */
const LINGER_SECONDS = 1.5;
/** Marks on the ground cannot be read from lower down, nor can the whole party's places. */
const [TELEGRAPH_PITCH, PARTY_PITCH] = [0.48, 0.72];
const CLOSEST = 11;
const REDUCED_MOTION_SHOT = { yaw: 0, pitch: 0.75, closest: CLOSEST, cut: true, glideSpeed: 1 };

const isSame = (a: RaidFocus, b: RaidFocus): boolean => a.kind === b.kind && a.seat === b.seat;
const isRoutine = ({ kind }: RaidFocus): boolean => kind === "wide" || kind === "melee";

/** Chooses the automatic camera's shots. It reads only frames, so it serves live play and replays alike. */
export class RaidDirector {
  focus: RaidFocus = { kind: "wide" };
  private angle = { yaw: 0, pitch: 0 };
  private heldSeconds = 0;
  private shots = 0;
  private round: number | undefined;
  private falls: { seat: number; age: number }[] = [];
  private readonly dangers = new Map<number, { bounds: FramingBounds[]; pitch: number; age: number }>();

  /** The next frame starts a new shot. */
  reset(): void {
    this.round = undefined;
  }

  /** When `reducedMotion`, the camera never moves: it shows the whole arena, and cuts once, to the chest. */
  next(instant: RaidPlaybackState, deltaSeconds: number, reducedMotion: boolean): ShotRequest {
    const { frame, sought, pace } = instant;
    const isFresh = !!sought || frame.round !== this.round;
    this.round = frame.round;
    if (reducedMotion) {
      this.focus = { kind: focusCandidates(frame)[0]?.kind === "chest" ? "chest" : "wide" };
      return {
        ...REDUCED_MOTION_SHOT,
        subjects: this.focus.kind === "chest" ? [bossBounds(frame)] : WHOLE_ARENA_BOUNDS,
      };
    }

    if (isFresh) {
      // The same side every time, or the picture would flicker under a finger on the seek bar.
      [this.angle, this.heldSeconds, this.falls] = [{ yaw: 0, pitch: 0 }, 0, []];
      this.dangers.clear();
    }
    this.trackEvents(instant, pace === 0 ? 0 : deltaSeconds);
    const focus = isFresh ? (focusCandidates(frame)[0] ?? { kind: "wide" }) : this.nextFocus(frame);
    const cut = focus !== this.focus && this.startShot(focus, frame);
    const dangers = [...this.dangers.values()].flatMap(({ bounds }) => bounds);
    const isUrgent = dangers.length > 0;
    return {
      subjects: [...boundsToFrame(focus, frame), ...dangers],
      yaw: driftedYaw(this.angle.yaw, this.heldSeconds),
      pitch: Math.max(this.angle.pitch, ...Array.from(this.dangers.values(), ({ pitch }) => pitch)),
      closest: CLOSEST,
      cut: cut || isFresh,
      glideSpeed: (isUrgent ? 1.3 : 0.5) * Math.max(1, pace ?? 1),
    };
  }

  private trackEvents({ frame, events }: RaidPlaybackState, seconds: number): void {
    this.heldSeconds += seconds;
    this.falls = this.falls.filter((fall) => (fall.age += seconds) < RECENT_FALL_SECONDS);
    for (const event of events) if (event.type === "down") this.falls.push({ seat: event.seat, age: 0 });
    for (const [id, danger] of this.dangers)
      if ((danger.age += seconds) > LINGER_SECONDS || frame.stage !== "fighting") this.dangers.delete(id);
    for (const telegraph of frame.stage === "fighting" ? importantTelegraphs(frame) : [])
      this.dangers.set(telegraph.id, {
        bounds: telegraphBounds(telegraph, frame),
        pitch: movesTheParty(frame, telegraph) ? PARTY_PITCH : TELEGRAPH_PITCH,
        age: 0,
      });
    // A roar or a break is worth a close shot, once the ground is clear.
    if (frame.boss.action.kind === "roar" || this.focus.kind === "break")
      for (const [id, { age }] of this.dangers) if (age > 0) this.dangers.delete(id);
  }

  /** The current focus (the same object), or the next one. */
  private nextFocus(frame: RaidFrame): RaidFocus {
    const { focus, heldSeconds } = this;
    const falls = frame.stage === "fighting" ? this.falls : [];
    const candidates = [
      ...focusCandidates(frame),
      ...falls.map(({ seat }): RaidFocus => ({ kind: "fall", seat })),
    ];
    const [best] = candidates.sort((a, b) => focusPriority(b) - focusPriority(a));
    const isStillValid = candidates.some((other) => isSame(other, focus));

    if (best && focusPriority(best) > focusPriority(focus)) {
      const cannotWait = focusPriority(best) >= focusPriority({ kind: "wake" });
      const canInterrupt = focusPriority(best) >= focusPriority({ kind: "danger" });
      if (cannotWait || heldSeconds >= (canInterrupt ? SHOT_SECONDS.shortest : SHOT_SECONDS.usual))
        return best;
    }
    // A roar is over before a usual hold is, and the fight does not wait.
    const hasRoared = focus.kind === "wake" || focus.kind === "phase";
    if (isStillValid)
      return focus.kind === "lobby" && heldSeconds >= 2 * SHOT_SECONDS.longest ? { ...focus } : focus;
    if (heldSeconds < (hasRoared ? SHOT_SECONDS.shortest : SHOT_SECONDS.usual)) return focus;
    if (best) return best;
    // A cut that is only for variety waits for the attack to land, up to a limit.
    const waitFactor = importantTelegraphs(frame).length > 0 ? 2 : 1;
    if (isRoutine(focus) && heldSeconds < waitFactor * SHOT_SECONDS.longest) return focus;
    return (focus.kind === "wide" && this.meleeIn(frame)) || { kind: "wide" };
  }

  /** Takes the heroes near the boss in turn. */
  private meleeIn({ heroes, boss }: RaidFrame): RaidFocus | undefined {
    const near = heroes.filter((hero) => isAliveAndPresent(hero) && distance(hero, boss) < metres(8));
    const hero = near[this.shots % near.length];
    return hero && { kind: "melee", seat: hero.seat };
  }

  /** Says whether to cut to it. */
  private startShot(focus: RaidFocus, frame: RaidFrame): boolean {
    const before = { ...this.angle, yaw: driftedYaw(this.angle.yaw, this.heldSeconds) };
    const wasHeld = this.heldSeconds >= SHOT_SECONDS.shortest;
    this.focus = focus;
    this.angle = cameraAngleFor(focus, frame, before.yaw > 0 ? -1 : 1);
    this.heldSeconds = 0;
    this.shots++;
    return wasHeld && focus.kind !== "chest" && focus.kind !== "lobby" && shouldCut(before, this.angle);
  }
}

import { distance } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { RaidPlaybackState } from "../../render/raid-frames.ts";
import type { FramingBounds } from "../../render/stage/fit-shot.ts";
import {
  importantTelegraphs,
  isStanding,
  telegraphBounds,
  WHOLE_ARENA_BOUNDS,
  yetiBounds,
} from "./raid-bounds.ts";
import {
  boundsToFrame,
  cameraAngleFor,
  focusCandidates,
  focusPriority,
  type RaidFocus,
} from "./raid-focus.ts";
import { driftedYaw, SHOT_SECONDS, shouldCut, type ShotRequest } from "./shot-request.ts";

/** A fall that could not be shown at once is news for this many seconds. */
const RECENT_FALL_SECONDS = 3;
/** The picture stays wide for this long after a blow, or it would pump with every one. */
const LINGER_SECONDS = 1.5;
/** Marks on the ground cannot be read from lower down. */
const TELEGRAPH_PITCH = 0.48;
const CLOSEST = 11;
const REDUCED_MOTION_SHOT = { yaw: 0, pitch: 0.75, closest: CLOSEST, cut: true, agility: 1 };

const isSame = (a: RaidFocus, b: RaidFocus): boolean => a.kind === b.kind && a.seat === b.seat;
const isRoutine = ({ kind }: RaidFocus): boolean => kind === "wide" || kind === "melee";

/** Cuts a raid as a broadcast would. It reads only frames, so it serves live play and replays alike. */
export class RaidDirector {
  story: RaidFocus = { kind: "wide" };
  private angle = { yaw: 0, pitch: 0 };
  private held = 0;
  private shots = 0;
  private round: number | undefined;
  private falls: { seat: number; age: number }[] = [];
  private readonly dangers = new Map<number, { rooms: FramingBounds[]; age: number }>();

  /** The next frame starts a new shot. */
  reset(): void {
    this.round = undefined;
  }

  /** When `calm`, the camera never moves: it shows the whole plateau, and cuts once, to the chest. */
  next(instant: RaidPlaybackState, deltaSeconds: number, calm: boolean): ShotRequest {
    const { frame, sought, pace } = instant;
    const isFresh = !!sought || frame.round !== this.round;
    this.round = frame.round;
    if (calm) {
      this.story = { kind: focusCandidates(frame)[0]?.kind === "chest" ? "chest" : "wide" };
      return {
        ...REDUCED_MOTION_SHOT,
        subjects: this.story.kind === "chest" ? [yetiBounds(frame)] : WHOLE_ARENA_BOUNDS,
      };
    }

    if (isFresh) {
      // The same side every time, or the picture would flicker under a finger on the seek bar.
      [this.angle, this.held, this.falls] = [{ yaw: 0, pitch: 0 }, 0, []];
      this.dangers.clear();
    }
    this.note(instant, pace === 0 ? 0 : deltaSeconds);
    const story = isFresh ? (focusCandidates(frame)[0] ?? { kind: "wide" }) : this.choose(frame);
    const cut = story !== this.story && this.begin(story, frame);
    const dangers = [...this.dangers.values()].flatMap(({ rooms }) => rooms);
    const isUrgent = dangers.length > 0;
    return {
      subjects: [...boundsToFrame(story, frame), ...dangers],
      yaw: driftedYaw(this.angle.yaw, this.held),
      pitch: Math.max(this.angle.pitch, isUrgent ? TELEGRAPH_PITCH : 0),
      closest: CLOSEST,
      cut: cut || isFresh,
      agility: (isUrgent ? 1.3 : 0.5) * Math.max(1, pace ?? 1),
    };
  }

  private note({ frame, events }: RaidPlaybackState, seconds: number): void {
    this.held += seconds;
    this.falls = this.falls.filter((fall) => (fall.age += seconds) < RECENT_FALL_SECONDS);
    for (const event of events) if (event.type === "down") this.falls.push({ seat: event.seat, age: 0 });
    for (const [id, danger] of this.dangers)
      if ((danger.age += seconds) > LINGER_SECONDS || frame.stage !== "fighting") this.dangers.delete(id);
    for (const telegraph of frame.stage === "fighting" ? importantTelegraphs(frame) : [])
      this.dangers.set(telegraph.id, { rooms: telegraphBounds(telegraph, frame), age: 0 });
    // A roar is worth a close shot, once the ground is clear.
    if (frame.yeti.action.kind === "roar")
      for (const [id, { age }] of this.dangers) if (age > 0) this.dangers.delete(id);
  }

  /** The story being shown, the very object, or the next. */
  private choose(frame: RaidFrame): RaidFocus {
    const { story, held } = this;
    const falls = frame.stage === "fighting" ? this.falls : [];
    const stories = [
      ...focusCandidates(frame),
      ...falls.map(({ seat }): RaidFocus => ({ kind: "fall", seat })),
    ];
    const [best] = stories.sort((a, b) => focusPriority(b) - focusPriority(a));
    const goesOn = stories.some((other) => isSame(other, story));

    if (best && focusPriority(best) > focusPriority(story)) {
      const cannotWait = focusPriority(best) >= focusPriority({ kind: "wake" });
      const canInterrupt = focusPriority(best) >= focusPriority({ kind: "danger" });
      if (cannotWait || held >= (canInterrupt ? SHOT_SECONDS.briefest : SHOT_SECONDS.usual)) return best;
    }
    // A roar is over before a usual hold is, and the fight does not wait.
    const hasRoared = story.kind === "wake" || story.kind === "phase";
    if (goesOn) return story.kind === "lobby" && held >= 2 * SHOT_SECONDS.longest ? { ...story } : story;
    if (held < (hasRoared ? SHOT_SECONDS.briefest : SHOT_SECONDS.usual)) return story;
    if (best) return best;
    // A cut for variety's sake waits for the blow to fall, though not for ever.
    const patience = importantTelegraphs(frame).length > 0 ? 2 : 1;
    if (isRoutine(story) && held < patience * SHOT_SECONDS.longest) return story;
    return (story.kind === "wide" && this.meleeIn(frame)) || { kind: "wide" };
  }

  /** Each of those at grips with the Yeti has a turn. */
  private meleeIn({ heroes, yeti }: RaidFrame): RaidFocus | undefined {
    const near = heroes.filter((hero) => isStanding(hero) && distance(hero, yeti) < metres(8));
    const hero = near[this.shots % near.length];
    return hero && { kind: "melee", seat: hero.seat };
  }

  /** Says whether to cut to it. */
  private begin(story: RaidFocus, frame: RaidFrame): boolean {
    const before = { ...this.angle, yaw: driftedYaw(this.angle.yaw, this.held) };
    const wasHeld = this.held >= SHOT_SECONDS.briefest;
    this.story = story;
    this.angle = cameraAngleFor(story, frame, before.yaw > 0 ? -1 : 1);
    this.held = 0;
    this.shots++;
    return wasHeld && story.kind !== "chest" && story.kind !== "lobby" && shouldCut(before, this.angle);
  }
}

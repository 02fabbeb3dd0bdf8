import type { WildsTarget } from "../../../shared/content/wilds/types.ts";
import type { MotionState } from "../creatures/creature.ts";
import type { MotionName } from "../creatures/motions.ts";
import { dampFactor, inverseLerp, lerpAngle } from "../primitives/maths.ts";
import type { Rgb } from "../primitives/palette.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import type { SpeciesModel, SpeciesModelCache } from "./species-models.ts";
import type { TargetCreature } from "./target-creatures.ts";
import { groundDistance, toGroundPoint, type GroundPoint } from "./terrain/terrain-height.ts";

/** Within this many metres, it turns to watch the hero. */
const NOTICE_DISTANCE = 9;
const FADE_SECONDS = 0.9;
/** Every so often, an unlocked target plays an idle motion. */
const FIDGET = { every: 11, seconds: 1.8, motions: ["cheer", "guard"] as MotionName[] };
/** Where each of a pack stands, in radii of the largest. The leader is in front. */
const FORMATIONS: readonly (readonly [x: number, z: number])[][] = [
  [[0, 0]],
  [
    [-1.05, 0.3],
    [1.05, -0.3],
  ],
  [
    [0, 0.7],
    [-1.55, -0.55],
    [1.55, -0.55],
  ],
];

interface Member extends TargetCreature {
  speciesModel: SpeciesModel;
  at: GroundPoint;
}

/** A target's creatures, and the space that they take up, in metres. */
export interface TargetLayout {
  members: Member[];
  height: number;
  radius: number;
  triangles: number;
}

/** Animates one target's creatures, and holds their state between frames. */
export class TargetActor {
  readonly at: GroundPoint;
  /** From 0, invisible, to 1. */
  membership = 0;
  isLocked = false;
  /** Whether it is meant to be seen, however far it has faded. */
  isPresent = false;
  /** Seconds since it spotted the hero. */
  alarmSeconds: number | undefined;
  private cachedLayout: TargetLayout | undefined;
  private yaw = 0;
  /** Keeps it out of step with its neighbours. */
  private readonly phase: number;

  constructor(
    readonly id: string,
    readonly target: WildsTarget,
    private readonly targetCreatures: readonly TargetCreature[],
    private readonly models: SpeciesModelCache,
  ) {
    this.at = toGroundPoint(target);
    this.phase = Math.abs(this.at.x * 3.1 + this.at.z * 1.7);
  }

  /** Its models are made when this is first read. */
  get layout(): TargetLayout {
    return (this.cachedLayout ??= this.createLayout());
  }

  update({ frame, hero, deltaSeconds, jumped, idleClock }: ValleyRenderContext): void {
    const { id, at } = this;
    const state = frame.standings[id]?.state;
    const isMet = state === "fighting" && frame.chosen === id;
    const isEngaging = isMet || frame.spotter === id || frame.thrown?.target === id;
    this.isLocked = state === "locked";
    this.isPresent = state === "waiting" || this.isLocked || isEngaging;
    const step = jumped || state === "fighting" ? 1 : deltaSeconds / FADE_SECONDS;
    this.membership = inverseLerp(this.membership + (this.isPresent ? step : -step), 0, 1);
    this.alarmSeconds = frame.spotter === id ? (this.alarmSeconds ?? 0) + deltaSeconds : undefined;

    const isWatching = !this.isLocked && groundDistance(hero, at) < NOTICE_DISTANCE;
    const yaw =
      isWatching || isEngaging
        ? Math.atan2(hero.x - at.x, hero.z - at.z)
        : 0.8 * Math.sin(this.phase + idleClock * 0.15);
    this.yaw = lerpAngle(this.yaw, yaw, jumped ? 1 : dampFactor(isEngaging ? 14 : 3, deltaSeconds));
  }

  draw({ clock, idleClock, frame }: ValleyRenderContext, outline: Rgb | undefined): void {
    const dissolve = 1 - this.membership;
    const thrown = frame.thrown?.target === this.id ? frame.thrown.progress : undefined;
    this.layout.members.forEach(({ speciesModel, creature, at }, index) => {
      const phase = this.phase + 3.7 * index;
      const motionState = {
        ...this.motionStateAt(idleClock + phase, thrown),
        clock: (this.isLocked ? 0.4 : 1) * clock + phase,
      };
      const place = { ...at, yaw: this.yaw, scale: speciesModel.scale };
      const bones = speciesModel.batch.show(
        motionState,
        place,
        { dissolve, shine: this.isLocked ? 0 : 1 },
        creature,
      );
      if (outline && dissolve === 0) speciesModel.outline.add(bones, { dye: outline });
    });
  }

  private motionStateAt(time: number, thrown: number | undefined): Omit<MotionState, "clock"> {
    if (thrown !== undefined) return { motion: "guard", progress: thrown / 2 };
    if (this.alarmSeconds !== undefined)
      return { motion: "windUp", progress: inverseLerp(this.alarmSeconds, 0, 0.5) };
    const progress = (time % FIDGET.every) / FIDGET.seconds;
    const motion = FIDGET.motions[Math.floor(time / FIDGET.every) % FIDGET.motions.length];
    return motion && progress < 1 && !this.isLocked ? { motion, progress } : { motion: "idle", progress: 0 };
  }

  private createLayout(): TargetLayout {
    const dressed = this.targetCreatures.map((targetCreature) => ({
      ...targetCreature,
      speciesModel: this.models.of(targetCreature.species),
    }));
    const girth = Math.max(0, ...dressed.map(({ speciesModel }) => speciesModel.radius));
    const members = dressed.map((member, index) => {
      const [x, z] = FORMATIONS[dressed.length - 1]?.[index] ?? [0, 0];
      return { ...member, at: { x: this.at.x + x * girth, z: this.at.z + z * girth } };
    });
    return {
      members,
      height: Math.max(0, ...members.map(({ speciesModel }) => speciesModel.height)),
      radius: girth + Math.max(0, ...members.map(({ at }) => groundDistance(at, this.at))),
      triangles: members.reduce((sum, { speciesModel }) => sum + speciesModel.triangles, 0),
    };
  }
}

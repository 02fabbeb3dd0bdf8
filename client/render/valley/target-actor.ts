import type { WildsTarget } from "../../../shared/content/wilds/types.ts";
import type { MotionState } from "../creatures/creature.ts";
import type { MotionName } from "../creatures/motions.ts";
import { dampFactor, inverseLerp, lerpAngle } from "../kit/maths.ts";
import type { Rgb } from "../kit/palette.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import type { SpeciesModel, SpeciesModelCache } from "./species-models.ts";
import type { TargetCreature } from "./target-creatures.ts";
import { groundDistance, toGroundPoint, type GroundPoint } from "./terrain/terrain-height.ts";

/** Within this many metres, it turns to watch the hero. */
const NOTICE_DISTANCE = 9;
const FADE_SECONDS = 0.9;
/** Every so often, one that is free to fight stretches or shows off. */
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
  costume: SpeciesModel;
  at: GroundPoint;
}

/** The room that a target takes up, in metres, and the bodies in it. */
export interface TargetLayout {
  members: Member[];
  height: number;
  radius: number;
  triangles: number;
}

/** One target's bodies, and what they remember between frames. */
export class TargetActor {
  readonly at: GroundPoint;
  /** From 0, gone, to 1. */
  membership = 0;
  isLocked = false;
  /** Whether it is meant to be seen, however far it has faded. */
  isThere = false;
  /** Seconds since it spotted the hero. */
  alarm: number | undefined;
  private built: TargetLayout | undefined;
  private yaw = 0;
  /** Keeps it out of step with its neighbours. */
  private readonly phase: number;

  constructor(
    readonly id: string,
    readonly target: WildsTarget,
    private readonly figures: readonly TargetCreature[],
    private readonly costumes: SpeciesModelCache,
  ) {
    this.at = toGroundPoint(target);
    this.phase = Math.abs(this.at.x * 3.1 + this.at.z * 1.7);
  }

  /** Its models are made when this is first read. */
  get build(): TargetLayout {
    return (this.built ??= this.assemble());
  }

  update({ picture, hero, deltaSeconds, jumped, sway }: ValleyRenderContext): void {
    const { id, at } = this;
    const state = picture.standings[id]?.state;
    const isMet = state === "fighting" && picture.chosen === id;
    const isEngaging = isMet || picture.spotter === id || picture.thrown?.target === id;
    this.isLocked = state === "locked";
    this.isThere = state === "waiting" || this.isLocked || isEngaging;
    const step = jumped || state === "fighting" ? 1 : deltaSeconds / FADE_SECONDS;
    this.membership = inverseLerp(this.membership + (this.isThere ? step : -step), 0, 1);
    this.alarm = picture.spotter === id ? (this.alarm ?? 0) + deltaSeconds : undefined;

    const isWatching = !this.isLocked && groundDistance(hero, at) < NOTICE_DISTANCE;
    const yaw =
      isWatching || isEngaging
        ? Math.atan2(hero.x - at.x, hero.z - at.z)
        : 0.8 * Math.sin(this.phase + sway * 0.15);
    this.yaw = lerpAngle(this.yaw, yaw, jumped ? 1 : dampFactor(isEngaging ? 14 : 3, deltaSeconds));
  }

  draw({ clock, sway, picture }: ValleyRenderContext, outline: Rgb | undefined): void {
    const dissolve = 1 - this.membership;
    const thrown = picture.thrown?.target === this.id ? picture.thrown.progress : undefined;
    this.build.members.forEach(({ costume, creature, at }, index) => {
      const phase = this.phase + 3.7 * index;
      const act = { ...this.actAt(sway + phase, thrown), clock: (this.isLocked ? 0.4 : 1) * clock + phase };
      const place = { ...at, yaw: this.yaw, scale: costume.scale };
      const bones = costume.herd.show(act, place, { dissolve, shine: this.isLocked ? 0 : 1 }, creature);
      if (outline && dissolve === 0) costume.outline.add(bones, { dye: outline });
    });
  }

  private actAt(time: number, thrown: number | undefined): Omit<MotionState, "clock"> {
    if (thrown !== undefined) return { motion: "guard", progress: thrown / 2 };
    if (this.alarm !== undefined) return { motion: "windUp", progress: inverseLerp(this.alarm, 0, 0.5) };
    const progress = (time % FIDGET.every) / FIDGET.seconds;
    const motion = FIDGET.motions[Math.floor(time / FIDGET.every) % FIDGET.motions.length];
    return motion && progress < 1 && !this.isLocked ? { motion, progress } : { motion: "idle", progress: 0 };
  }

  private assemble(): TargetLayout {
    const dressed = this.figures.map((figure) => ({ ...figure, costume: this.costumes.of(figure.species) }));
    const girth = Math.max(0, ...dressed.map(({ costume }) => costume.radius));
    const members = dressed.map((member, index) => {
      const [x, z] = FORMATIONS[dressed.length - 1]?.[index] ?? [0, 0];
      return { ...member, at: { x: this.at.x + x * girth, z: this.at.z + z * girth } };
    });
    return {
      members,
      height: Math.max(0, ...members.map(({ costume }) => costume.height)),
      radius: girth + Math.max(0, ...members.map(({ at }) => groundDistance(at, this.at))),
      triangles: members.reduce((sum, { costume }) => sum + costume.triangles, 0),
    };
  }
}

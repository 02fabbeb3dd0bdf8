import { CreatureBatch } from "../creatures/creature-batch.ts";
import type { AnimatedCreature, MotionState } from "../creatures/creature.ts";
import type { MotionName } from "../creatures/motions.ts";
import { dampFactor } from "../primitives/maths.ts";
import { extentOfCircle, lerpExtent, ModelVertices, unionExtents, type ViewExtent } from "./framing.ts";
import { flightAltitudeShare, MotionPlayer, motionSequenceFor } from "./motion-player.ts";
import { PLINTH_DEPTH } from "./plinth.ts";

/** Every creature is shown this tall, in metres, so that shadows fall alike on all of them. */
const SHOWN_HEIGHT = 4;
/** As a share of the creature's height. */
const HOVER_ALTITUDE = 0.35;
const SAMPLES_PER_MOTION = 12;

/** The creature in the showcase: its animation, and the space that it needs. */
export class DisplayedCreature {
  readonly batch: CreatureBatch;
  readonly player = new MotionPlayer();
  readonly scale: number;
  readonly plinthRadius: number;
  /** Eases towards the space that the whole sequence needs, and is never less than this frame needs. */
  extent: ViewExtent;
  private readonly outline: ModelVertices;
  private readonly headroom: ViewExtent;
  private readonly extents = new Map<MotionName, ViewExtent>();

  /** A species' `size` shows against the plinth: a small one leaves room on it and above it, and a large one fills it. */
  constructor(
    readonly creature: AnimatedCreature,
    size = 1,
  ) {
    this.batch = new CreatureBatch(creature, 1);
    this.outline = new ModelVertices(this.batch.mesh.geometry);
    this.scale = (SHOWN_HEIGHT / creature.height) * Math.min(1, size);
    const atRest = creature.pose(this.player.motionState);
    const whole = this.outline.measure(atRest, 0);
    const feet = this.outline.measure(atRest, 0, creature.height / 10);
    this.plinthRadius =
      this.scale *
      Math.max(
        Math.max(0.52 * creature.height, 0.72 * whole.radius) / size,
        (1.1 * feet.radius) / Math.min(1, size),
      );
    this.headroom = extentOfCircle(size < 1 ? SHOWN_HEIGHT : 0, 0);
    this.extent = this.extentOf("idle");
  }

  draw(yaw: number, deltaSeconds: number): void {
    const { player, batch, scale } = this;
    player.advance(deltaSeconds);
    const { motionState, playing } = player;
    const eased = lerpExtent(
      this.extent,
      this.extentOf(playing),
      dampFactor(playing === "idle" ? 3 : 7, deltaSeconds),
    );
    this.extent = unionExtents(eased, this.measure(motionState));
    batch.clear();
    batch.show(motionState, {
      x: 0,
      y: HOVER_ALTITUDE * SHOWN_HEIGHT * flightAltitudeShare(motionState),
      z: 0,
      yaw,
      scale,
    });
  }

  private measure(motionState: MotionState): ViewExtent {
    const { creature, scale } = this;
    const altitude = HOVER_ALTITUDE * creature.height * flightAltitudeShare(motionState);
    const { top, bottom, radius } = this.outline.measure(creature.pose(motionState), altitude);
    return { top: top * scale, bottom: bottom * scale, radius: radius * scale };
  }

  private extentOf(asked: MotionName): ViewExtent {
    const known = this.extents.get(asked);
    if (known) return known;
    let extent = unionExtents(
      unionExtents(extentOfCircle(0, this.plinthRadius), this.headroom),
      extentOfCircle(-PLINTH_DEPTH * this.plinthRadius, this.plinthRadius),
    );
    for (const motion of new Set(motionSequenceFor(asked)))
      for (let sample = 0; sample <= SAMPLES_PER_MOTION; sample++)
        extent = unionExtents(
          extent,
          this.measure({ motion, progress: sample / SAMPLES_PER_MOTION, clock: sample * 0.37 }),
        );
    this.extents.set(asked, extent);
    return extent;
  }
}

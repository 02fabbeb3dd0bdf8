import type { Act, Creature } from "../creatures/creature.ts";
import { Herd } from "../creatures/herd.ts";
import type { Motion } from "../creatures/motions.ts";
import { catchUp } from "../kit/maths.ts";
import { between, Outline, ringAt, union, type Extent } from "./framing.ts";
import { PLINTH_DEPTH } from "./plinth.ts";
import { altitudeOf, Programme, routineOf } from "./programme.ts";

/** Every creature is shown this tall, in metres, so that shadows fall alike on all of them. */
const SHOWN_HEIGHT = 4;
/** As a share of the creature's height. */
const HOVER_ALTITUDE = 0.35;
const SAMPLES_PER_MOTION = 12;

/** One creature on show: what it is doing, and the room that this takes. */
export class Exhibit {
  readonly herd: Herd;
  readonly programme = new Programme();
  readonly scale: number;
  readonly plinthRadius: number;
  /** Eases towards the room that the whole routine needs, and is never less than this instant needs. */
  extent: Extent;
  private readonly outline: Outline;
  private readonly headroom: Extent;
  private readonly extents = new Map<Motion, Extent>();

  /** A species' `size` shows against the plinth: a small one leaves room on it and above it, and a large one fills it. */
  constructor(
    readonly creature: Creature,
    size = 1,
  ) {
    this.herd = new Herd(creature, 1);
    this.outline = new Outline(this.herd.mesh.geometry);
    this.scale = (SHOWN_HEIGHT / creature.height) * Math.min(1, size);
    const atRest = creature.pose(this.programme.act);
    const whole = this.outline.measure(atRest, 0);
    const feet = this.outline.measure(atRest, 0, creature.height / 10);
    this.plinthRadius =
      this.scale *
      Math.max(
        Math.max(0.52 * creature.height, 0.72 * whole.radius) / size,
        (1.1 * feet.radius) / Math.min(1, size),
      );
    this.headroom = ringAt(size < 1 ? SHOWN_HEIGHT : 0, 0);
    this.extent = this.extentOf("idle");
  }

  draw(yaw: number, deltaSeconds: number): void {
    const { programme, herd, scale } = this;
    programme.advance(deltaSeconds);
    const { act, playing } = programme;
    const eased = between(
      this.extent,
      this.extentOf(playing),
      catchUp(playing === "idle" ? 3 : 7, deltaSeconds),
    );
    this.extent = union(eased, this.measure(act));
    herd.clear();
    herd.show(act, { x: 0, y: HOVER_ALTITUDE * SHOWN_HEIGHT * altitudeOf(act), z: 0, yaw, scale });
  }

  private measure(act: Act): Extent {
    const { creature, scale } = this;
    const altitude = HOVER_ALTITUDE * creature.height * altitudeOf(act);
    const { top, bottom, radius } = this.outline.measure(creature.pose(act), altitude);
    return { top: top * scale, bottom: bottom * scale, radius: radius * scale };
  }

  private extentOf(asked: Motion): Extent {
    const known = this.extents.get(asked);
    if (known) return known;
    let extent = union(
      union(ringAt(0, this.plinthRadius), this.headroom),
      ringAt(-PLINTH_DEPTH * this.plinthRadius, this.plinthRadius),
    );
    for (const motion of new Set(routineOf(asked)))
      for (let sample = 0; sample <= SAMPLES_PER_MOTION; sample++)
        extent = union(
          extent,
          this.measure({ motion, progress: sample / SAMPLES_PER_MOTION, clock: sample * 0.37 }),
        );
    this.extents.set(asked, extent);
    return extent;
  }
}

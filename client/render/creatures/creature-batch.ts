import { Matrix4, Vector3 } from "three";
import { InstancedRig, type InstanceStyle } from "../primitives/instanced-rig.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import type { AnimatedCreature, MotionState } from "./creature.ts";

export interface CreatureTransform {
  x: number;
  /** The altitude. */
  y?: number;
  z: number;
  yaw: number;
  scale?: number;
}

const root = new Matrix4();
const size = new Vector3();

/** Every instance of one creature, in one draw call. */
export class CreatureBatch extends InstancedRig {
  constructor(
    readonly creature: AnimatedCreature,
    capacity: number,
    layer: number = RENDER_ORDER.giants,
  ) {
    super(creature.model(), { bones: creature.bones, capacity, layer, style: "solid" });
  }

  /**
   * `creature` may be another with the same model, such as a hero of another race. Returns the bones in world
   * space.
   */
  show(
    motionState: MotionState,
    place: CreatureTransform,
    appearance: Partial<InstanceStyle> = {},
    creature = this.creature,
  ): readonly Matrix4[] {
    const { x, y = 0, z, yaw, scale = 1 } = place;
    const bones = creature.pose(motionState);
    root.makeRotationY(yaw).scale(size.setScalar(scale)).setPosition(x, y, z);
    for (const bone of bones) bone.premultiply(root);
    this.add(bones, { dye: creature.dye, trim: creature.trim, ...appearance });
    return bones;
  }
}

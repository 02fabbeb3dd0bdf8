import { Matrix4, Vector3 } from "three";
import { LAYER } from "../kit/layers.ts";
import { Troupe, type Look } from "../kit/troupe.ts";
import type { Act, Creature } from "./creature.ts";

export interface Place {
  x: number;
  /** The altitude. */
  y?: number;
  z: number;
  yaw: number;
  scale?: number;
}

const root = new Matrix4();
const size = new Vector3();

/** Every copy of one creature, in one draw call. */
export class Herd extends Troupe {
  constructor(
    readonly creature: Creature,
    capacity: number,
    layer: number = LAYER.giants,
  ) {
    super(creature.model(), { bones: creature.bones, capacity, layer, style: "solid" });
  }

  /** `creature` may be another that has the same model: a hero of another race. Gives the bones as they were placed. */
  show(act: Act, place: Place, look: Partial<Look> = {}, creature = this.creature): readonly Matrix4[] {
    const { x, y = 0, z, yaw, scale = 1 } = place;
    const bones = creature.pose(act);
    root.makeRotationY(yaw).scale(size.setScalar(scale)).setPosition(x, y, z);
    for (const bone of bones) bone.premultiply(root);
    this.add(bones, { dye: creature.dye, trim: creature.trim, ...look });
    return bones;
  }
}

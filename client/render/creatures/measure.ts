import { Vector3, type Matrix4 } from "three";
import type { CreatureBatch } from "./creature-batch.ts";

/** How high a model stands at rest, and how far it reaches from its middle, in metres. */
export function measureAtRest({ creature, mesh: { geometry } }: CreatureBatch): {
  top: number;
  reach: number;
} {
  const bones = creature.pose({ motion: "idle", progress: 0, clock: 0 });
  const [position, traits] = [geometry.getAttribute("position"), geometry.getAttribute("traits")];
  const point = new Vector3();
  let [top, reach] = [0, 0];
  for (let index = 0; index < position.count; index++) {
    const { x, y, z } = point
      .fromBufferAttribute(position, index)
      .applyMatrix4(bones[traits.getX(index)] as Matrix4);
    top = Math.max(top, y);
    reach = Math.max(reach, Math.hypot(x, z));
  }
  return { top, reach };
}

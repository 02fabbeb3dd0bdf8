import { Mesh, type BufferGeometry, type Material } from "three";

/**
 * The order of drawing. What shows through a giant comes after it and before the heroes, so that heroes
 * never show through themselves or each other.
 */
export const LAYER = {
  giants: 1,
  scenery: 2,
  ground: 3,
  sky: 4,
  seenThrough: 5,
  heroes: 6,
  groundMarks: 7,
  dangers: 8,
  ghosts: 9,
  effects: 10,
  overlay: 11,
} as const;

/** Shaders place everything in the world themselves, so a mesh's bounds mean nothing and must not cull it. */
export function meshOn(layer: number, geometry: BufferGeometry, material: Material): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = layer;
  mesh.frustumCulled = false;
  mesh.matrixAutoUpdate = false;
  return mesh;
}

/** Something refilled on every frame, and drawn in one call. */
export interface Batch {
  readonly mesh: Mesh;
  clear(): void;
}

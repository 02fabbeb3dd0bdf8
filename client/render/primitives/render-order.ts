import {
  Mesh,
  ShaderMaterial,
  type BufferGeometry,
  type InstancedBufferGeometry,
  type Material,
} from "three";

/**
 * The order of drawing. What shows through a giant comes after it and before the heroes, which it must not show
 * through. The viewer's own hero comes after all else that is solid, so that nothing hides it.
 */
export const RENDER_ORDER = {
  giants: 1,
  scenery: 2,
  pits: 2.4,
  pitMouths: 2.7,
  ground: 3,
  liquid: 3.5,
  sky: 4,
  puddles: 4.5,
  threatenedFloor: 4.7,
  groundMarks: 5,
  dangers: 6,
  occluded: 7,
  groundGlyphs: 7.5,
  heroes: 8,
  ghosts: 9,
  ownMarker: 10,
  ownCutout: 11,
  ownHero: 12,
  effects: 13,
  glare: 14,
  overlay: 15,
  signs: 16,
} as const;

/** Shaders position the vertices, so a mesh's bounds mean nothing and frustum culling is off by default. */
export function createOrderedMesh<Geometry extends BufferGeometry>(
  layer: number,
  geometry: Geometry,
  material: Material,
): Mesh<Geometry> {
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = layer;
  mesh.frustumCulled = false;
  mesh.matrixAutoUpdate = false;
  // It only places vertices, which is all that a shadow needs. Three's own shader for that is not in the build.
  mesh.customDepthMaterial = new ShaderMaterial();
  return mesh;
}

/** Something refilled on every frame, and drawn in one call. */
export interface DrawBatch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  clear(): void;
}

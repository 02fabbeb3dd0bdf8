import { BufferAttribute, type Mesh } from "three";

/**
 * Lets only some of a mesh's triangles cast shadows. Its index lists all triangles and then the casting ones
 * again, and the shadow pass draws the second list. Returns a function that chooses them.
 */
export function createShadowFaceFilter(mesh: Mesh): (casts: (triangle: number) => boolean) => void {
  const { geometry } = mesh;
  const all = geometry.getAttribute("position").count;
  const corners = new (all < 2 ** 16 ? Uint16Array : Uint32Array)(2 * all);
  for (let corner = 0; corner < all; corner++) corners[corner] = corner;
  const index = new BufferAttribute(corners, 1);
  let castingCount = 0;
  geometry.setIndex(index).setDrawRange(0, all);
  mesh.onBeforeShadow = () => geometry.setDrawRange(all, castingCount);
  mesh.onAfterShadow = () => geometry.setDrawRange(0, all);

  return (casts) => {
    castingCount = 0;
    for (let first = 0; first < all; first += 3) {
      if (!casts(first / 3)) continue;
      for (let corner = first; corner < first + 3; corner++) corners[all + castingCount++] = corner;
    }
    index.needsUpdate = true;
  };
}

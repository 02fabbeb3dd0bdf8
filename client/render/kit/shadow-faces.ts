import { BufferAttribute, type Mesh } from "three";

/**
 * Lets only some of a mesh's triangles cast its shadow. Its index lists them all and then those again, and the shadow
 * pass draws the second list. Returns the way to choose them.
 */
export function createShadowFaceFilter(mesh: Mesh): (casts: (triangle: number) => boolean) => void {
  const { geometry } = mesh;
  const all = geometry.getAttribute("position").count;
  const corners = new (all < 2 ** 16 ? Uint16Array : Uint32Array)(2 * all);
  for (let corner = 0; corner < all; corner++) corners[corner] = corner;
  const index = new BufferAttribute(corners, 1);
  let casting = 0;
  geometry.setIndex(index).setDrawRange(0, all);
  mesh.onBeforeShadow = () => geometry.setDrawRange(all, casting);
  mesh.onAfterShadow = () => geometry.setDrawRange(0, all);

  return (casts) => {
    casting = 0;
    for (let first = 0; first < all; first += 3) {
      if (!casts(first / 3)) continue;
      for (let corner = first; corner < first + 3; corner++) corners[all + casting++] = corner;
    }
    index.needsUpdate = true;
  };
}

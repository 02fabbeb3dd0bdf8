import {
  Box3,
  BufferGeometry,
  Frustum,
  Matrix4,
  Vector3,
  type Camera,
  type Material,
  type Mesh,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { createOrderedMesh } from "../../primitives/render-order.ts";
import type { GroundPoint } from "./terrain-height.ts";

const TILE = { width: 5, depth: 8 };

/** A model too large to draw whole, being built a tile at a time. */
export class TiledModelBuilder {
  readonly rows = new Map<number, Map<number, ModelBuilder>>();

  /** The model that takes whatever stands at `spot`. */
  at({ x, z }: GroundPoint): ModelBuilder {
    const [column, index] = [Math.floor(x / TILE.width), Math.floor(z / TILE.depth)];
    const row = this.rows.get(index) ?? new Map<number, ModelBuilder>();
    const model = row.get(column) ?? new ModelBuilder(1000 * (index + 50) + column);
    this.rows.set(index, row.set(column, model));
    return model;
  }
}

interface Row {
  mesh: Mesh;
  /** From west to east: each tile's vertices, and its bounding box. */
  tiles: { start: number; end: number; box: Box3 }[];
}

/** Draws the tiles that are in view. The camera always looks north, so those of a row are neighbours: one call. */
export class TileMeshes {
  private readonly rows: Row[];
  private readonly frustum = new Frustum();
  private readonly projection = new Matrix4();

  /** `reach` is how far to the side a tile's shadow may fall, in metres. */
  constructor(builder: TiledModelBuilder, layer: number, material: Material, reach = 0) {
    this.rows = [...builder.rows.values()].map((row) => {
      const parts = [...row].sort(([a], [b]) => a - b).map(([, model]) => model.into(new BufferGeometry()));
      let end = 0;
      const tiles = parts.map((part) => {
        part.computeBoundingBox();
        const box = (part.boundingBox ?? new Box3()).expandByVector(new Vector3(reach, 0, reach / 2));
        return { start: end, end: (end += part.getAttribute("position").count), box };
      });
      return { mesh: createOrderedMesh(layer, mergeGeometries(parts), material), tiles };
    });
  }

  get meshes(): Mesh[] {
    return this.rows.map(({ mesh }) => mesh);
  }

  /** Returns the number of triangles that remain. */
  cull({ projectionMatrix, matrixWorldInverse }: Camera): number {
    let vertices = 0;
    this.frustum.setFromProjectionMatrix(
      this.projection.multiplyMatrices(projectionMatrix, matrixWorldInverse),
    );
    for (const { mesh, tiles } of this.rows) {
      const seen = tiles.filter(({ box }) => this.frustum.intersectsBox(box));
      const [start = 0, end = 0] = [seen[0]?.start, seen.at(-1)?.end];
      mesh.geometry.setDrawRange(start, end - start);
      mesh.visible = end > start;
      vertices += end - start;
    }
    return vertices / 3;
  }
}

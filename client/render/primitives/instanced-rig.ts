import { DataTexture, FloatType, InstancedBufferGeometry, RGBAFormat, type Matrix4, type Mesh } from "three";
import type { ModelBuilder } from "./model-builder.ts";
import type { Rgb } from "./palette.ts";
import { createOrderedMesh, type DrawBatch } from "./render-order.ts";
import { createShadowFaceFilter } from "./shadow-faces.ts";
import {
  cutoutMaterial,
  flatMaterial,
  ghostMaterial,
  INSTANCE_STYLE_TEXELS,
  litMaterial,
  outlineMaterial,
} from "./surface-material.ts";

export interface InstanceStyle {
  dye: Rgb;
  /** The second colour. Without one, it is the dye. */
  trim?: Rgb;
  /** For ghosts. */
  opacity?: number;
  /** 1 is pure white. */
  flash?: number;
  /** Scales the glow of the paints. */
  shine?: number;
  /** At 1 the model has fully dissolved. */
  dissolve?: number;
  /** Frost rises from the feet, and at 1 covers a hero. */
  frost?: number;
  /** At 1 its undyed paint is the trim, and it dissolves into the dye instead of white. */
  wash?: number;
}

const MATERIALS = {
  solid: litMaterial,
  ghost: ghostMaterial,
  outline: outlineMaterial,
  cutout: cutoutMaterial,
};

export interface InstancedRigOptions {
  bones: number;
  capacity: number;
  layer: number;
  style: keyof typeof MATERIALS;
}

/** Any number of instances of one rigged model, each in its own pose and colour, in one draw call. */
export class InstancedRig implements DrawBatch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly geometry: InstancedBufferGeometry;
  private readonly rows: Float32Array;
  private readonly rowLength: number;
  private readonly texture: DataTexture;

  constructor(model: ModelBuilder, { bones, capacity, layer, style }: InstancedRigOptions) {
    const width = INSTANCE_STYLE_TEXELS + 4 * bones;
    this.rowLength = 4 * width;
    this.rows = new Float32Array(this.rowLength * capacity);
    this.texture = new DataTexture(this.rows, width, capacity, RGBAFormat, FloatType);
    this.texture.needsUpdate = true;
    this.geometry = model.into(new InstancedBufferGeometry());
    // One empty instance, so that the stage's warm-up compiles the shader.
    this.geometry.instanceCount = 1;
    this.mesh = createOrderedMesh(layer, this.geometry, MATERIALS[style](this.texture));
    if (style !== "solid") return;
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.customDepthMaterial = flatMaterial(this.texture);
    createShadowFaceFilter(this.mesh)((triangle) => model.casts[triangle] === true);
  }

  clear(): void {
    this.geometry.instanceCount = 0;
  }

  dispose(): void {
    const { material, customDepthMaterial } = this.mesh;
    this.mesh.removeFromParent();
    for (const resource of [this.geometry, this.texture, material, customDepthMaterial].flat())
      resource?.dispose();
  }

  /** `bones` are in world space. An instance beyond the capacity is dropped. */
  add(bones: readonly Matrix4[], appearance: InstanceStyle): void {
    const { dye, trim = dye, opacity = 1, flash = 0, shine = 1, dissolve = 0, frost = 0 } = appearance;
    const { rows } = this;
    const start = this.geometry.instanceCount * this.rowLength;
    if (start >= rows.length) return;
    rows.set(dye, start);
    rows.set([opacity, flash, shine, dissolve, frost], start + 3);
    rows.set([...trim, appearance.wash ?? 0], start + 8);
    bones.forEach((bone, index) => rows.set(bone.elements, start + 4 * INSTANCE_STYLE_TEXELS + 16 * index));
    this.geometry.instanceCount++;
    this.texture.needsUpdate = true;
  }
}

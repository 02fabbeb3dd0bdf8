import {
  BufferAttribute,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  OneFactor,
  ShaderMaterial,
  type Mesh,
  type ShaderMaterialParameters,
} from "three";
import { createOrderedMesh, type DrawBatch } from "../primitives/render-order.ts";

export interface QuadBatchOptions extends ShaderMaterialParameters {
  layer: number;
  capacity: number;
  /** The vec4 attributes that describe one quad. `position.xy` is the corner, from −1 to 1. */
  fields: readonly string[];
}

/**
 * A pool of quads, refilled on every frame and drawn in one call. Shaders output premultiplied alpha, so normal
 * (alpha 1) and additive (alpha 0) blending share a batch.
 */
export class QuadBatch implements DrawBatch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  protected readonly geometry = new InstancedBufferGeometry();

  private readonly buffer: InstancedInterleavedBuffer;
  private readonly used = { start: 0, count: 0 };

  constructor({ layer, capacity, fields, ...shader }: QuadBatchOptions) {
    const { geometry } = this;
    const stride = 4 * fields.length;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.buffer.setUsage(DynamicDrawUsage);
    geometry.setIndex([0, 1, 2, 2, 1, 3]);
    geometry.setAttribute(
      "position",
      new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0]), 3),
    );
    fields.forEach((name, index) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * index)),
    );
    // One empty quad, so that the stage's warm-up compiles the shader.
    geometry.instanceCount = 1;
    const material = new ShaderMaterial({
      blending: CustomBlending,
      blendSrc: OneFactor,
      depthWrite: false,
      side: DoubleSide,
      ...shader,
    });
    this.mesh = createOrderedMesh(layer, geometry, material);
  }

  clear(): void {
    this.geometry.instanceCount = 0;
  }

  /** Four numbers for each field. A quad beyond the capacity is left out. */
  protected push(...values: number[]): void {
    const { buffer, geometry, used } = this;
    if (geometry.instanceCount >= buffer.count) return;
    const { array } = buffer;
    const start = geometry.instanceCount++ * buffer.stride;
    // For so few numbers, a loop is faster than `set`.
    for (let index = 0; index < values.length; index++) array[start + index] = values[index] ?? 0;
    used.count = geometry.instanceCount * buffer.stride;
    buffer.updateRanges[0] = used;
    buffer.needsUpdate = true;
  }
}

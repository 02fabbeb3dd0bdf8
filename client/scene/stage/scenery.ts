import { BufferGeometry, Vector3, type Camera, type Mesh } from "three";
import { LAYER, meshOn } from "../kit/layers.ts";
import type { Model } from "../kit/model.ts";
import { litMaterial } from "../kit/surface-material.ts";

/** The ground, and the props on it. Tall props give way to a camera that can go behind them. */
export class Scenery {
  readonly meshes: Mesh[];
  readonly props: Mesh[];
  private readonly material = litMaterial();
  private readonly scratch = new Vector3();

  constructor(ground: Model, props: readonly Model[]) {
    const mesh = (layer: number, model: Model) =>
      meshOn(layer, model.into(new BufferGeometry()), this.material);
    this.props = props.map((model) => mesh(LAYER.scenery, model));
    for (const prop of this.props) prop.frustumCulled = prop.castShadow = true;
    this.meshes = [mesh(LAYER.ground, ground), ...this.props];
  }

  /** What stands between the camera and `subject` shrinks into the snow. Without a subject, nothing does. */
  update(shadows: boolean, camera: Camera, subject: Vector3 | undefined): void {
    for (const prop of this.props) prop.castShadow = shadows;
    const depth = subject ? -this.scratch.copy(subject).applyMatrix4(camera.matrixWorldInverse).z : 0;
    Object.assign(this.material.uniforms.clearDepth ?? {}, { value: depth });
  }
}

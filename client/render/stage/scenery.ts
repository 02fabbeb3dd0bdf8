import { BufferGeometry, Triangle, Vector3, type Mesh } from "three";
import type { ModelBuilder } from "../primitives/model-builder.ts";
import { createOrderedMesh, RENDER_ORDER } from "../primitives/render-order.ts";
import { createShadowFaceFilter } from "../primitives/shadow-faces.ts";
import { litMaterial } from "../primitives/surface-material.ts";
import type { RenderStage } from "./stage.ts";

/** In radians: how far the light may move before the faces that cast shadows are chosen again. */
const LIGHT_DRIFT = 0.05;

/** Only faces that look away from the light cast shadows. The rest need not even reach the GPU. */
function shadowChooser(mesh: Mesh, model: ModelBuilder): (light: Vector3) => void {
  const choose = createShadowFaceFilter(mesh);
  const position = mesh.geometry.getAttribute("position");
  const face = new Triangle();
  const normals = model.casts.map((casts, triangle) => {
    face.setFromAttributeAndIndices(position, 3 * triangle, 3 * triangle + 1, 3 * triangle + 2);
    return casts ? face.getNormal(new Vector3()) : undefined;
  });
  return (light) => choose((triangle) => (normals[triangle]?.dot(light) ?? 1) < LIGHT_DRIFT);
}

/** The ground, and the props on it. Tall props shrink when they would block the camera. */
export class StaticScenery {
  readonly meshes: Mesh[];
  readonly props: Mesh[] = [];
  private readonly material = litMaterial();
  private readonly choosers: ((light: Vector3) => void)[] = [];
  private readonly light = new Vector3();
  private readonly scratch = new Vector3();

  constructor(ground: ModelBuilder, props: readonly ModelBuilder[]) {
    const mesh = (layer: number, model: ModelBuilder) =>
      createOrderedMesh(layer, model.into(new BufferGeometry()), this.material);
    for (const model of props) {
      const prop = mesh(RENDER_ORDER.scenery, model);
      prop.frustumCulled = prop.castShadow = true;
      this.props.push(prop);
      this.choosers.push(shadowChooser(prop, model));
    }
    this.meshes = [mesh(RENDER_ORDER.ground, ground), ...this.props];
  }

  /** The material is left alone, or its shader would be compiled again for the next scenery. */
  dispose(): void {
    for (const mesh of this.meshes) mesh.removeFromParent().geometry.dispose();
  }

  /** What stands between the camera and `subject` shrinks into the ground. Without a subject, nothing does. */
  update({ quality, camera, env }: RenderStage, subject: Vector3 | undefined): void {
    for (const prop of this.props) prop.castShadow = quality.sceneryShadows;
    if (this.light.distanceTo(this.scratch.set(...env.lightFrom).normalize()) > LIGHT_DRIFT) {
      this.light.copy(this.scratch);
      for (const choose of this.choosers) choose(this.light);
    }
    const depth = subject ? -this.scratch.copy(subject).applyMatrix4(camera.matrixWorldInverse).z : 0;
    Object.assign(this.material.uniforms.clearDepth ?? {}, { value: depth });
  }
}

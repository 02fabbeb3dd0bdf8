import { BufferGeometry, type Mesh } from "three";
import { mechanicOf } from "../../../../../shared/raid/mechanic.ts";
import { isLingering } from "../../../../../shared/raid/telegraph.ts";
import { isPit, lookOf } from "../../../../../shared/view/attack-look.ts";
import type { VisualEffects } from "../../../effects/effects.ts";
import { hexToRgb } from "../../../primitives/palette.ts";
import { createOrderedMesh, RENDER_ORDER } from "../../../primitives/render-order.ts";
import { litMaterial } from "../../../primitives/surface-material.ts";
import type { RenderStage } from "../../../stage/stage.ts";
import type { RaidRenderContext } from "../../render-context.ts";
import { spotsIn } from "../area-spots.ts";
import { ELEMENT_LOOKS } from "../elements.ts";
import { buildPits, type Pit } from "./pit-model.ts";

/** At the bottom of a pit whose element gives no light. */
const DARKNESS = hexToRgb("#2a2c3a");

/**
 * Holes in any floor, with the scenery's shader. Their insides are drawn first. Their mouths then write only depth,
 * which keeps the floor from being drawn over them.
 */
export class Pits {
  private readonly insideMaterial = litMaterial();
  private readonly mouthMaterial = Object.assign(litMaterial(), { colorWrite: false });
  private meshes: Mesh[] = [];
  private built = "";

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {}

  draw({ frame: { encounter, telegraphs, tick }, deltaSeconds }: RaidRenderContext): void {
    const pits = telegraphs
      .filter((area) => isLingering(area, tick) && isPit(mechanicOf(encounter, area)))
      .map((area) => {
        const { element } = lookOf(mechanicOf(encounter, area));
        const { colour, debris } = ELEMENT_LOOKS[element];
        if (element === "none" || element === "stone") return { area, colour: DARKNESS };
        for (const spot of spotsIn(area, 3, 16))
          this.effects.particles.emit(debris, spot, 0.5 * deltaSeconds, 1);
        return { area, colour };
      });
    this.rebuild(pits);
  }

  /** Only when they have changed. */
  private rebuild(pits: readonly Pit[]): void {
    const wanted = pits
      .map(({ area: { shape, x, y, heading, inner, reach, spread }, colour }) => [
        shape,
        x,
        y,
        heading,
        inner,
        reach,
        spread,
        colour,
      ])
      .join();
    if (wanted === this.built) return;
    this.built = wanted;
    for (const mesh of this.meshes.splice(0)) mesh.removeFromParent().geometry.dispose();
    if (pits.length === 0) return;
    const { inside, mouths } = buildPits(pits);
    this.meshes = [
      createOrderedMesh(RENDER_ORDER.pits, inside.into(new BufferGeometry()), this.insideMaterial),
      createOrderedMesh(RENDER_ORDER.pitMouths, mouths.into(new BufferGeometry()), this.mouthMaterial),
    ];
    this.stage.scene.add(...this.meshes);
  }
}

import type { Species } from "../../../shared/content/bestiary/types.ts";
import { CreatureBatchCache } from "../creatures/creature-batch-cache.ts";
import { CreatureBatch } from "../creatures/creature-batch.ts";
import type { AnimatedCreature } from "../creatures/creature.ts";
import { measureAtRest } from "../creatures/measure.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import type { RenderStage } from "../stage/stage.ts";

const MAX_INSTANCES = 24;
/** A trainer is shown this tall, and anything else is shown by this power of its real size, to leave room for the rest. */
const SIZING = { hero: 1.8, shown: 2.1, power: 0.62 };
/** A long tail or a pair of wings may reach this far, in metres, at a species' usual size. */
const MAX_REACH = 3.2;

/** A species' model, and the size that it is shown at, in metres. */
export interface SpeciesModel {
  batch: CreatureBatch;
  /** The same model, enlarged and in one colour, drawn behind it. */
  outline: InstancedRig;
  triangles: number;
  scale: number;
  height: number;
  /** Of its body, not of its wings. */
  radius: number;
}

/** Creates each model on first use. They share their shaders, so only the first compiles any. */
export class SpeciesModelCache {
  private readonly batches: CreatureBatchCache;
  private readonly outlines = new Map<CreatureBatch, InstancedRig>();
  private readonly known = new Map<Species, SpeciesModel>();

  constructor(private readonly stage: RenderStage) {
    this.batches = new CreatureBatchCache((creature) => this.createBatch(creature));
  }

  of(species: Species): SpeciesModel {
    const speciesModel = this.known.get(species) ?? this.fit(species);
    this.known.set(species, speciesModel);
    return speciesModel;
  }

  private createBatch(creature: AnimatedCreature): CreatureBatch {
    const model = creature.model();
    const batch = new CreatureBatch({ ...creature, model: () => model }, MAX_INSTANCES, RENDER_ORDER.heroes);
    const batchOptions = { bones: creature.bones, capacity: MAX_INSTANCES, layer: RENDER_ORDER.occluded };
    const outline = new InstancedRig(model, { ...batchOptions, style: "outline" });
    this.outlines.set(batch, this.stage.mount(outline));
    return this.stage.mount(batch);
  }

  private fit(species: Species): SpeciesModel {
    const batch = this.batches.of(species);
    const { creature, mesh } = batch;
    const { top, reach } = measureAtRest(batch);
    const wanted = SIZING.shown * (creature.height / SIZING.hero) ** SIZING.power;
    const scale = Math.min(wanted / creature.height, MAX_REACH / reach) * (species.size ?? 1);
    const height = scale * Math.min(top, 1.2 * creature.height);
    const radius = Math.max(0.36 * height, 0.6 * scale * reach);
    const triangles = mesh.geometry.getAttribute("position").count / 3;
    return { batch, outline: this.outlines.get(batch) as InstancedRig, triangles, scale, height, radius };
  }
}

import type { Bestiary, Species } from "../../../shared/content/bestiary/types.ts";
import { isHeroClass, lookKey } from "../../../shared/content/looks.ts";
import { MODEL_NAMES } from "../../../shared/content/models.ts";
import type { LineupMember } from "../../../shared/view/battle-frame.ts";
import { creatureForModel, recolourCreature } from "../creatures/catalogue.ts";
import { CreatureBatchCache } from "../creatures/creature-batch-cache.ts";
import { CreatureBatch } from "../creatures/creature-batch.ts";
import type { AnimatedCreature } from "../creatures/creature.ts";
import { measureAtRest } from "../creatures/measure.ts";
import type { RenderStage } from "../stage/stage.ts";

/** Three a side, all of one species. */
const MAX_INSTANCES = 6;
/**
 * A hero is shown this tall. Other sizes, and a species' own `size`, are compressed by these powers so that a
 * giant fits.
 */
const SIZING = { hero: 1.8, shown: 2.75, power: 0.42, ofSpecies: 0.7 };
/** A long tail or a pair of wings may reach this far from the slot's position. */
const MAX_REACH = 2.9;

/** A model, and the size that it is shown at, in metres. */
export interface FighterModel {
  batch: CreatureBatch;
  scale: number;
  height: number;
  /** Of its body, not of its wings. */
  radius: number;
  isHero: boolean;
}

function fitToRing(batch: CreatureBatch, { model, size = 1 }: Species): FighterModel {
  const { creature } = batch;
  const { top, reach } = measureAtRest(batch);
  const wanted = SIZING.shown * (creature.height / SIZING.hero) ** SIZING.power;
  const scale = Math.min(wanted / creature.height, MAX_REACH / reach) * size ** SIZING.ofSpecies;
  // Horns and hats count, but not the whole of a raised wing.
  const height = scale * Math.min(top, 1.2 * creature.height);
  const radius = Math.max(0.36 * height, 0.66 * scale * reach);
  return { batch, scale, height, radius, isHero: isHeroClass(model) };
}

/** Creates each model once, so a rematch allocates nothing. A recoloured or dressed model is created when it first appears. */
export class FighterModelCache {
  private readonly batches: CreatureBatchCache;
  private readonly fighterModels = new Map<Species, FighterModel>();
  private readonly creatures = new Map<string, AnimatedCreature>();

  constructor(stage: Pick<RenderStage, "mount">) {
    this.batches = new CreatureBatchCache((creature) =>
      stage.mount(new CreatureBatch(creature, MAX_INSTANCES)),
    );
    for (const model of MODEL_NAMES) this.batches.of({ model });
  }

  /** Undefined for a species that the bestiary lacks. */
  modelFor(
    { species: id, look }: LineupMember,
    bestiary: Bestiary,
  ): (FighterModel & { creature: AnimatedCreature }) | undefined {
    const species = bestiary.species[id];
    if (!species) return undefined;
    const fighterModel = this.fighterModels.get(species) ?? fitToRing(this.batches.of(species), species);
    this.fighterModels.set(species, fighterModel);
    const { model, colour } = species;
    const key = `${model} ${colour} ${look && lookKey(look)} ${look?.pose}`;
    const creature = this.creatures.get(key) ?? recolourCreature(creatureForModel(model, look), colour);
    this.creatures.set(key, creature);
    return { ...fighterModel, batch: this.batches.of(species, look), creature };
  }
}

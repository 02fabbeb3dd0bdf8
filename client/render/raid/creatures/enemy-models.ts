import type { Vector3Like } from "three";
import type { SpeciesId } from "../../../../shared/content/bestiary/species.ts";
import type { RaidEncounter } from "../../../../shared/content/bosses/types.ts";
import { MAX_CREATURES } from "../../../../shared/content/enemy-rules.ts";
import { CreatureBatch } from "../../creatures/creature-batch.ts";
import { requestArt, requestCreature } from "../../creatures/raid-catalogue.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { DANGER_RED, NIGHT_BLUE } from "../../primitives/palette.ts";
import type { RenderStage } from "../../stage/stage.ts";

/** The dead fade while those that replace them arrive. */
const CAPACITY = 2 * MAX_CREATURES;

/** One batch for each species, made as soon as its model has arrived. They use the heroes' shaders, so none is compiled. */
export class EnemyModels {
  private readonly batches = new Map<SpeciesId, CreatureBatch>();

  constructor(private readonly stage: RenderStage) {}

  /** Call before a frame is begun. It builds at most one model, to keep the frame short. */
  prepare({ creatures = {} }: RaidEncounter): void {
    const missing = (Object.keys(creatures) as SpeciesId[]).filter((species) => !this.batches.has(species));
    if (missing.length > 0) requestArt("creatureActor");
    const arrivals = missing.map((species) => [species, requestCreature(species).module.peek()] as const);
    const [species, creature] = arrivals.find(([, arrived]) => arrived) ?? [];
    if (species && creature)
      this.batches.set(species, this.stage.mount(new CreatureBatch(creature, CAPACITY)));
  }

  batchOf(species: SpeciesId): CreatureBatch | undefined {
    return this.batches.get(species);
  }
}

/** An enemy whose model has not arrived can already hurt, so it is shown as a dark shape with eyes. */
export function drawStandIn(
  { sprites }: VisualEffects,
  feet: Vector3Like,
  radius: number,
  height: number,
): void {
  const body = { width: 3.2 * radius, height: 1.2 * height, up: 0.4 * height };
  for (const turn of [0, Math.PI])
    sprites.add(feet, { ...body, cell: ATLAS_CELL.puff, colour: NIGHT_BLUE, turn });
  sprites.add(feet, { cell: ATLAS_CELL.glare, width: radius, up: 0.5 * height, colour: DANGER_RED });
}

import { Vector3, type Matrix4 } from "three";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { isHeroClass } from "../../../shared/content/looks.ts";
import type { ModelName } from "../../../shared/content/models.ts";
import type { CastMember } from "../../../shared/view/battle-frame.ts";
import { creatureOf } from "../creatures/catalogue.ts";
import type { Creature } from "../creatures/creature.ts";
import { Herd } from "../creatures/herd.ts";
import type { Stage } from "../stage/stage.ts";

/** Three a side, all alike. */
const MOST_COPIES = 6;
/** A hero is shown this tall, and anything else by this power of its real size: a giant is big, but fits. */
const SIZING = { hero: 1.8, shown: 2.75, power: 0.42 };
/** A long tail or a pair of wings may reach this far from a post. */
const LONGEST_REACH = 2.9;

/** A model, and the size that it is shown at, in metres. */
export interface Costume {
  herd: Herd;
  scale: number;
  height: number;
  /** Of its body, not of its wings. */
  radius: number;
  isHero: boolean;
}

function measureAtRest({ creature, mesh: { geometry } }: Herd): { top: number; reach: number } {
  const bones = creature.pose({ motion: "idle", progress: 0, clock: 0 });
  const [position, traits] = [geometry.getAttribute("position"), geometry.getAttribute("traits")];
  const point = new Vector3();
  let [top, reach] = [0, 0];
  for (let index = 0; index < position.count; index++) {
    const { x, y, z } = point
      .fromBufferAttribute(position, index)
      .applyMatrix4(bones[traits.getX(index)] as Matrix4);
    top = Math.max(top, y);
    reach = Math.max(reach, Math.hypot(x, z));
  }
  return { top, reach };
}

function tailor(name: ModelName): Costume {
  const creature = creatureOf(name);
  const herd = new Herd(creature, MOST_COPIES);
  const { top, reach } = measureAtRest(herd);
  const wanted = SIZING.shown * (creature.height / SIZING.hero) ** SIZING.power;
  const scale = Math.min(wanted / creature.height, LONGEST_REACH / reach);
  // Horns and hats count, but not the whole of a raised wing.
  const height = scale * Math.min(top, 1.2 * creature.height);
  const radius = Math.max(0.36 * height, 0.66 * scale * reach);
  return { herd, scale, height, radius, isHero: isHeroClass(name) };
}

/** Every model, made once: nothing is built in the middle of a battle, and a rematch adds nothing. */
export class Wardrobe {
  private readonly costumes = new Map<ModelName, Costume>();
  private readonly creatures = new Map<string, Creature>();

  constructor(stage: Pick<Stage, "mount">) {
    for (const name of new Set(Object.values(BESTIARY.species).map(({ model }) => model))) {
      const costume = tailor(name);
      stage.mount(costume.herd);
      this.costumes.set(name, costume);
    }
  }

  /** Undefined for a species that this version does not know. */
  dress({ species, look }: CastMember): (Costume & { creature: Creature }) | undefined {
    const model = BESTIARY.species[species]?.model;
    const costume = model && this.costumes.get(model);
    if (!costume) return undefined;
    const key = `${model} ${look?.race} ${look?.glow}`;
    const creature = this.creatures.get(key) ?? creatureOf(model, look);
    this.creatures.set(key, creature);
    return { ...costume, creature };
  }
}

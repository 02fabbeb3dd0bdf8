import type { Species } from "../../../shared/content/bestiary/types.ts";
import type { Creature } from "../creatures/creature.ts";
import { Herd } from "../creatures/herd.ts";
import { Herds } from "../creatures/herds.ts";
import { measureAtRest } from "../creatures/measure.ts";
import { LAYER } from "../kit/layers.ts";
import { Troupe } from "../kit/troupe.ts";
import type { Stage } from "../stage/stage.ts";

const MOST_COPIES = 24;
/** A trainer is shown this tall, and anything else is shown by this power of its real size, to leave room for the rest. */
const SIZING = { hero: 1.8, shown: 2.1, power: 0.62 };
/** A long tail or a pair of wings may reach this far, in metres, at a species' usual size. */
const LONGEST_REACH = 3.2;

/** A species' model, and the size that it is shown at, in metres. */
export interface Costume {
  herd: Herd;
  /** The same model, swollen and in one colour, drawn behind it. */
  outline: Troupe;
  triangles: number;
  scale: number;
  height: number;
  /** Of its body, not of its wings. */
  radius: number;
}

/** Each is made when it is first asked for. All share the shaders of the first, so a later one compiles nothing. */
export class Costumes {
  private readonly herds: Herds;
  private readonly outlines = new Map<Herd, Troupe>();
  private readonly known = new Map<Species, Costume>();

  constructor(private readonly stage: Stage) {
    this.herds = new Herds((creature) => this.cast(creature));
  }

  of(species: Species): Costume {
    const costume = this.known.get(species) ?? this.tailor(species);
    this.known.set(species, costume);
    return costume;
  }

  private cast(creature: Creature): Herd {
    const model = creature.model();
    const herd = new Herd({ ...creature, model: () => model }, MOST_COPIES, LAYER.heroes);
    const casting = { bones: creature.bones, capacity: MOST_COPIES, layer: LAYER.seenThrough };
    const outline = new Troupe(model, { ...casting, style: "outline" });
    this.outlines.set(herd, this.stage.mount(outline));
    return this.stage.mount(herd);
  }

  private tailor(species: Species): Costume {
    const herd = this.herds.of(species);
    const { creature, mesh } = herd;
    const { top, reach } = measureAtRest(herd);
    const wanted = SIZING.shown * (creature.height / SIZING.hero) ** SIZING.power;
    const scale = Math.min(wanted / creature.height, LONGEST_REACH / reach) * (species.size ?? 1);
    const height = scale * Math.min(top, 1.2 * creature.height);
    const radius = Math.max(0.36 * height, 0.6 * scale * reach);
    const triangles = mesh.geometry.getAttribute("position").count / 3;
    return { herd, outline: this.outlines.get(herd) as Troupe, triangles, scale, height, radius };
  }
}

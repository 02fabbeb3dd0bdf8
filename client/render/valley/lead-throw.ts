import { Vector3 } from "three";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import { getOwn } from "../../../shared/content/get-own.ts";
import { partyColour } from "../../../shared/content/party-colours.ts";
import { creatureForModel } from "../creatures/catalogue.ts";
import type { AnimatedCreature } from "../creatures/creature.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { easeOut, inverseLerp, lerp, parabola } from "../primitives/maths.ts";
import { GOLD, hexToRgb, NIGHT_BLUE } from "../primitives/palette.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import type { SpeciesModelCache } from "./species-models.ts";
import type { TargetActor } from "./target-actor.ts";
import { groundDistance } from "./terrain/terrain-height.ts";

/** The share of a throw after which the lead is on the ground. */
const LANDING_PROGRESS = 0.85;
const TRAIL = { sections: 12, length: 0.45, width: 0.7 };

/** The lead, flying from the hero to the feet of a target. */
export class ThrownMemberEffect {
  private lastProgress = 0;
  private leapingHero: AnimatedCreature | undefined;

  constructor(
    private readonly effects: VisualEffects,
    private readonly models: SpeciesModelCache,
    private readonly bestiary: Bestiary,
  ) {}

  draw({ frame, hero, clock, deltaSeconds }: ValleyRenderContext, target: TargetActor | undefined): void {
    const { thrown } = frame;
    const { lastProgress, effects } = this;
    this.lastProgress = thrown?.progress ?? 0;
    if (!thrown) this.leapingHero = undefined;
    const species = thrown && getOwn(this.bestiary.species, thrown.species ?? frame.hero.heroClass);
    if (!thrown || !target || !species) return;

    const { batch, scale, radius, height } = this.models.of(species);
    const gap = groundDistance(hero, target.at);
    // Seen from the south, a lead hides as much ground behind it as it is tall.
    const hidden = height * inverseLerp(hero.z - target.at.z, 0, gap);
    const reach = inverseLerp(gap - target.layout.radius - Math.max(radius, hidden), 0, gap);
    const along = (share: number) =>
      new Vector3(
        lerp(hero.x, target.at.x, share * reach),
        (1.2 + 0.25 * gap) * parabola(share),
        lerp(hero.z, target.at.z, share * reach),
      );
    const flown = inverseLerp(thrown.progress, 0, LANDING_PROGRESS);
    const at = along(flown);
    const isHero = thrown.species === undefined;
    if (isHero)
      this.leapingHero ??= { ...creatureForModel(species.model, frame.hero), dye: hexToRgb(partyColour(0)) };
    // A companion leaves the hand as a spark, and takes its shape on the way.
    const grown = isHero ? 1 : easeOut(inverseLerp(flown, 0, 0.9));
    const place = {
      x: at.x,
      y: at.y,
      z: at.z,
      yaw: Math.atan2(target.at.x - hero.x, target.at.z - hero.z),
      scale: scale * lerp(0.15, 1, grown),
    };
    batch.show(
      { motion: "windUp", progress: flown, clock },
      place,
      { flash: (1 - grown) * effects.flashScale },
      this.leapingHero,
    );

    effects.circles.add(at, { radius: 1.3 * radius, colour: NIGHT_BLUE, opacity: 0.45 });
    effects.ribbons.begin(GOLD, 0.3);
    for (let section = 0; section <= TRAIL.sections; section++) {
      const share = section / TRAIL.sections;
      const point = along(inverseLerp(flown - TRAIL.length * (1 - share), 0, 1)).add({ x: 0, y: 0.8, z: 0 });
      const edge = point.clone().add({ x: TRAIL.width * share, y: -TRAIL.width * share, z: 0 });
      effects.ribbons.extend(edge, point, share * inverseLerp(thrown.progress, 1, LANDING_PROGRESS));
    }
    if (flown < 1) effects.particles.emit(PARTICLE_PRESETS.glitter, at, 50 * deltaSeconds, 0.4);
    if (lastProgress < LANDING_PROGRESS && thrown.progress >= LANDING_PROGRESS) {
      effects.shockwave(at, 2.6, GOLD);
      effects.particles.emit(PARTICLE_PRESETS.powder, at, 8, 0.5);
    }
  }
}

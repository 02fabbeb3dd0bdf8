import { Vector3 } from "three";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import { partyColour } from "../../../shared/content/colours.ts";
import { own } from "../../../shared/content/own.ts";
import { creatureOf } from "../creatures/catalogue.ts";
import type { Creature } from "../creatures/creature.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { arc, easeOut, mix, ramp } from "../kit/maths.ts";
import { GOLD, NIGHT, rgb } from "../kit/palette.ts";
import type { Costumes } from "./costumes.ts";
import { apart } from "./land/lie.ts";
import type { Moment } from "./moment.ts";
import type { TargetActor } from "./target-actor.ts";

/** The share of a throw after which the lead is on the ground. */
const LANDS = 0.85;
const TRAIL = { sections: 12, length: 0.45, width: 0.7 };

/** The lead, flying from the hero to the feet of a target. */
export class LeadThrow {
  private lastProgress = 0;
  private leaper: Creature | undefined;

  constructor(
    private readonly effects: Effects,
    private readonly costumes: Costumes,
    private readonly bestiary: Bestiary,
  ) {}

  draw({ picture, hero, clock, deltaSeconds }: Moment, target: TargetActor | undefined): void {
    const { thrown } = picture;
    const { lastProgress, effects } = this;
    this.lastProgress = thrown?.progress ?? 0;
    if (!thrown) this.leaper = undefined;
    const species = thrown && own(this.bestiary.species, thrown.species ?? picture.hero.heroClass);
    if (!thrown || !target || !species) return;

    const { herd, scale, radius, height } = this.costumes.of(species);
    const gap = apart(hero, target.at);
    // Seen from the south, a lead hides as much ground behind it as it is tall.
    const hidden = height * ramp(hero.z - target.at.z, 0, gap);
    const reach = ramp(gap - target.build.radius - Math.max(radius, hidden), 0, gap);
    const along = (share: number) =>
      new Vector3(
        mix(hero.x, target.at.x, share * reach),
        (1.2 + 0.25 * gap) * arc(share),
        mix(hero.z, target.at.z, share * reach),
      );
    const flown = ramp(thrown.progress, 0, LANDS);
    const at = along(flown);
    const isHero = thrown.species === undefined;
    if (isHero) this.leaper ??= { ...creatureOf(species.model, picture.hero), dye: rgb(partyColour(0)) };
    // A companion leaves the hand as a spark, and takes its shape on the way.
    const grown = isHero ? 1 : easeOut(ramp(flown, 0, 0.9));
    const place = {
      x: at.x,
      y: at.y,
      z: at.z,
      yaw: Math.atan2(target.at.x - hero.x, target.at.z - hero.z),
      scale: scale * mix(0.15, 1, grown),
    };
    herd.show(
      { motion: "windUp", progress: flown, clock },
      place,
      { flash: (1 - grown) * effects.brilliance },
      this.leaper,
    );

    effects.circles.add(at, { radius: 1.3 * radius, colour: NIGHT, opacity: 0.45 });
    effects.ribbons.begin(GOLD, 0.3);
    for (let section = 0; section <= TRAIL.sections; section++) {
      const share = section / TRAIL.sections;
      const point = along(ramp(flown - TRAIL.length * (1 - share), 0, 1)).add({ x: 0, y: 0.8, z: 0 });
      const edge = point.clone().add({ x: TRAIL.width * share, y: -TRAIL.width * share, z: 0 });
      effects.ribbons.extend(edge, point, share * ramp(thrown.progress, 1, LANDS));
    }
    if (flown < 1) effects.particles.emit(SPRAYS.glitter, at, 50 * deltaSeconds, 0.4);
    if (lastProgress < LANDS && thrown.progress >= LANDS) {
      effects.shockwave(at, 2.6, GOLD);
      effects.particles.emit(SPRAYS.powder, at, 8, 0.5);
    }
  }
}

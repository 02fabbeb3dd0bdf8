import { MAX_HEROES } from "../../../shared/content/arena.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";
import type { HeroFrame } from "../../../shared/view/frame.ts";
import type { Effects } from "../effects/effects.ts";
import { GroundCircles } from "../effects/ground-circles.ts";
import { LAYER } from "../kit/layers.ts";
import { blend, NIGHT, WHITE } from "../kit/palette.ts";
import { Troupe, type Casting } from "../kit/troupe.ts";
import { above, type Moment } from "../raid/moment.ts";
import type { Stage } from "../stage/stage.ts";
import { drawBack, drawLure } from "./class-effects.ts";
import { HeroActor } from "./hero-actor.ts";
import { drawChill, drawOwnMarker, drawOwnPointer, drawReviveCircle, drawShield } from "./hero-markers.ts";
import { HERO_BONES, heroModel } from "./hero-model.ts";
import { barHeightOf } from "./hero-rig.ts";

const AFTERIMAGE_SECONDS = 0.3;
const AFTERIMAGE_GAP_SECONDS = 0.06;

type Wardrobe = Record<"bodies" | "ghosts" | "ownBody" | "ownCutout", Troupe>;

function wardrobeOf(stage: Stage, heroClass: HeroClass): Wardrobe {
  const model = heroModel(heroClass);
  const cast = (style: Casting["style"], layer: number) =>
    stage.mount(new Troupe(model, { bones: HERO_BONES, capacity: MAX_HEROES, layer, style }));
  return {
    bodies: cast("solid", LAYER.heroes),
    ghosts: cast("ghost", LAYER.ghosts),
    ownBody: cast("solid", LAYER.ownHero),
    ownCutout: cast("cutout", LAYER.ownCutout),
  };
}

/** All the heroes: solid or as ghosts. The viewer's own shows through whatever stands in front of it. */
export class Party {
  private readonly wardrobes: Record<HeroClass, Wardrobe>;
  private readonly ownMarker: GroundCircles;
  /** By colour, which is unique among those present. */
  private readonly actors = new Map<number, { who: string; actor: HeroActor }>();
  private lastAfterimage = 0;

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    this.wardrobes = {
      warrior: wardrobeOf(stage, "warrior"),
      sorcerer: wardrobeOf(stage, "sorcerer"),
      thief: wardrobeOf(stage, "thief"),
    };
    this.ownMarker = stage.mount(new GroundCircles(8, LAYER.ownMarker));
  }

  clear(): void {
    this.actors.clear();
  }

  actorOf(hero: HeroFrame): HeroActor {
    const who = `${hero.seat} ${hero.race} ${hero.heroClass} ${hero.glow}`;
    const known = this.actors.get(hero.colour);
    if (known?.who === who) return known.actor;
    const actor = new HeroActor(hero, this.effects);
    this.actors.set(hero.colour, { who, actor });
    return actor;
  }

  draw(moment: Moment): void {
    for (const hero of moment.frame.heroes) if (hero !== moment.own) this.drawHero(hero, moment);
    // Last, so that its bar and marker lie on top of the others'.
    if (moment.own) this.drawHero(moment.own, moment);
  }

  private drawHero(hero: HeroFrame, moment: Moment): void {
    const actor = this.actorOf(hero);
    const { rig, colour } = actor;
    const isOwn = hero === moment.own;
    const { bodies, ghosts, ownBody, ownCutout } = this.wardrobes[hero.heroClass];
    actor.update(hero, moment);
    if (hero.away) return ghosts.add(rig.bones, { dye: blend(colour, WHITE, 0.5), opacity: 0.22 });
    if (isOwn) ownCutout.add(rig.bones, { dye: NIGHT });

    const standing = hero.health > 0;
    const flash = 0.8 * Math.max(actor.pain, Number(actor.blinking)) * this.effects.brilliance;
    (isOwn ? ownBody : bodies).add(rig.bones, {
      dye: colour,
      trim: actor.glow,
      shine: standing ? 1 : 0.2,
      flash,
      frost: hero.frost / 100,
    });
    if (standing && hero.frost > 0) drawChill(this.effects, hero, moment);
    this.effects.circles.add(above(hero), { radius: 0.9, colour: NIGHT, opacity: 0.5 });
    if (standing) actor.drawWeapon(hero, moment);
    actor.drawStreak(hero);
    if (hero.shielded) drawShield(this.effects, hero, moment.clock);
    if (hero.dashing && isOwn) this.leaveAfterimage(actor, moment.clock);
    if (moment.cinematic) return;

    if (!standing) {
      if (moment.frame.stage === "fighting") drawReviveCircle(this.effects, hero, moment);
      return;
    }
    if (isOwn) drawOwnMarker(this.ownMarker, hero, colour);
    if (moment.frame.stage === "won") return;
    const top = barHeightOf(hero);
    if (isOwn) {
      drawBack(this.effects, hero, moment);
      drawOwnPointer(this.effects, hero, top, moment);
    }
    if (hero.taunting) drawLure(this.effects, hero, top, moment);
    actor.bar.draw(
      above(hero, top),
      hero.health / hero.maxHealth,
      isOwn ? 36 : 24,
      colour,
      moment.deltaSeconds,
    );
  }

  private leaveAfterimage({ rig, colour }: HeroActor, clock: number): void {
    if (clock - this.lastAfterimage < AFTERIMAGE_GAP_SECONDS) return;
    this.lastAfterimage = clock;
    const bones = rig.bones.map((bone) => bone.clone());
    this.effects.timeline.play(AFTERIMAGE_SECONDS, (life) =>
      this.wardrobes[rig.body.heroClass].ghosts.add(bones, {
        dye: blend(colour, WHITE, 0.3),
        opacity: 0.35 * (1 - life),
      }),
    );
  }
}

import type { Matrix4, Vector3Like } from "three";
import { MAX_HEROES } from "../../../shared/content/arena.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";
import { distance } from "../../../shared/math/geometry.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { GroundCircleBatch } from "../effects/ground-circles.ts";
import { InstancedRig, type InstancedRigOptions, type InstanceStyle } from "../primitives/instanced-rig.ts";
import { inverseLerp } from "../primitives/maths.ts";
import { ModelBuilder } from "../primitives/model-builder.ts";
import { lerpColour, NIGHT_BLUE, WHITE } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { toScenePoint, type RaidRenderContext } from "../raid/render-context.ts";
import type { RenderStage } from "../stage/stage.ts";
import { drawBackstabZone, drawTauntMarker } from "./class-effects.ts";
import { HeroActor } from "./hero-actor.ts";
import {
  drawFrostOnHero,
  drawOwnHeroPointer,
  drawOwnHeroRing,
  drawReviveCircle,
  drawShieldBubble,
} from "./hero-markers.ts";
import { HERO_BONE_COUNT, heroModel } from "./hero-model.ts";
import { healthBarHeight } from "./hero-rig.ts";
import { requestOutfits } from "./request-outfits.ts";

/** White within dark, so that it shows on any ground and any boss. `shine` is its width in metres. */
const OWN_OUTLINES = [
  { dye: NIGHT_BLUE, shine: 0.15 },
  { dye: WHITE, shine: 0.085 },
];
const AFTERIMAGE_SECONDS = 0.3;
const AFTERIMAGE_GAP_SECONDS = 0.06;

type HeroBatches = Record<"bodies" | "ghosts" | "ownBody" | "ownCutout", InstancedRig>;

function createHeroBatches(stage: RenderStage, heroClass: HeroClass): HeroBatches {
  const model = heroModel(heroClass);
  const mountRig = (style: InstancedRigOptions["style"], layer: number) =>
    stage.mount(new InstancedRig(model, { bones: HERO_BONE_COUNT, capacity: MAX_HEROES, layer, style }));
  return {
    bodies: mountRig("solid", RENDER_ORDER.heroes),
    ghosts: mountRig("ghost", RENDER_ORDER.ghosts),
    ownBody: mountRig("solid", RENDER_ORDER.ownHero),
    ownCutout: mountRig("cutout", RENDER_ORDER.ownCutout),
  };
}

/** All the heroes: solid or as ghosts. The viewer's own is outlined, and shows through whatever stands in front of it. */
export class HeroActors {
  private readonly batches: Record<HeroClass, HeroBatches>;
  private readonly ownMarker: GroundCircleBatch;
  /** By colour, which is unique among those present. */
  private readonly actors = new Map<number, { key: string; actor: HeroActor }>();
  /** By layer. */
  private readonly outfits = new Map<number, InstancedRig>();
  private lastAfterimage = 0;

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    this.batches = {
      warrior: createHeroBatches(stage, "warrior"),
      sorcerer: createHeroBatches(stage, "sorcerer"),
      thief: createHeroBatches(stage, "thief"),
    };
    this.ownMarker = stage.mount(new GroundCircleBatch(8, RENDER_ORDER.ownMarker));
  }

  clear(): void {
    this.actors.clear();
  }

  actorOf(hero: HeroFrame): HeroActor {
    const key = `${hero.seat} ${hero.race} ${hero.heroClass} ${hero.glow}`;
    const known = this.actors.get(hero.colour);
    if (known?.key === key) return known.actor;
    const actor = new HeroActor(hero, this.effects);
    this.actors.set(hero.colour, { key, actor });
    return actor;
  }

  draw(context: RaidRenderContext): void {
    for (const hero of context.frame.heroes) if (hero !== context.own) this.drawHero(hero, context);
    // Last, so that its bar and marker lie on top of the others'.
    if (context.own) this.drawHero(context.own, context);
  }

  private drawOutfit(hero: HeroFrame, bones: readonly Matrix4[], style: InstanceStyle, isOwn: boolean): void {
    const code = requestOutfits().module.peek();
    if (!code) return;
    const layer = isOwn ? RENDER_ORDER.ownHero : RENDER_ORDER.heroes;
    let batch = this.outfits.get(layer);
    if (!batch) {
      const options = { bones: code.OUTFIT_BONE_COUNT, capacity: MAX_HEROES, layer, style: "solid" } as const;
      batch = this.stage.mount(new InstancedRig(code.addEveryOutfit(new ModelBuilder(17)), options));
      batch.mesh.castShadow = false;
      batch.clear();
      this.outfits.set(layer, batch);
    }
    batch.add(code.outfitBones(bones, hero), style);
  }

  private drawHero(hero: HeroFrame, context: RaidRenderContext): void {
    const actor = this.actorOf(hero);
    const { rig, colour } = actor;
    const isOwn = hero === context.own;
    const { bodies, ghosts, ownBody, ownCutout } = this.batches[hero.heroClass];
    actor.update(hero, context);
    if (hero.away) return ghosts.add(rig.bones, { dye: lerpColour(colour, WHITE, 0.5), opacity: 0.22 });
    if (isOwn && !context.hidesMarkers) for (const outline of OWN_OUTLINES) ownCutout.add(rig.bones, outline);
    // For a player, allies step back. A spectator has no reason to prefer one hero.
    const isQuiet = !isOwn && !!context.own && context.frame.stage === "fighting";
    const clearance = (height: number) => (context.own ? this.clearance(hero, height, context.own) : 1);

    const standing = hero.health > 0;
    const flash = 0.8 * Math.max(actor.hurtFlash, Number(actor.blinking)) * this.effects.flashScale;
    const style = {
      dye: isQuiet ? lerpColour(colour, NIGHT_BLUE, 0.2) : colour,
      trim: actor.glow,
      shine: standing ? (isQuiet ? 0.6 : 1) : 0.2,
      flash,
      frost: hero.frost / 100,
    };
    (isOwn ? ownBody : bodies).add(rig.bones, style);
    if (hero.helm || hero.cloak) this.drawOutfit(hero, rig.bones, style, isOwn);
    if (standing && hero.frost > 0) drawFrostOnHero(this.effects, hero, context);
    this.effects.circles.add(toScenePoint(hero), { radius: 0.9, colour: NIGHT_BLUE, opacity: 0.5 });
    if (standing) actor.drawWeapon(hero, isOwn ? 1 : isQuiet ? 0.1 + 0.35 * clearance(1.4) : 0.6, context);
    actor.drawStreak(hero);
    if (hero.shielded) drawShieldBubble(this.effects, hero, context.clock);
    if (hero.dashing && isOwn) this.leaveAfterimage(actor, context.clock);
    if (context.hidesMarkers) return;

    if (!standing) {
      if (context.frame.stage === "fighting") drawReviveCircle(this.effects, hero, context);
      return;
    }
    if (isOwn) drawOwnHeroRing(this.ownMarker, hero, colour, context.frame.telegraphs);
    if (context.frame.stage === "won") return;
    const top = healthBarHeight(hero);
    if (isOwn) {
      drawBackstabZone(this.effects, hero, context);
      if (context.frame.stage === "fighting") drawOwnHeroPointer(this.effects, hero, top);
    }
    if (hero.taunting) drawTauntMarker(this.effects, hero, top, context);
    actor.bar.draw(
      toScenePoint(hero, top),
      hero.health / hero.maxHealth,
      isOwn ? 36 : isQuiet ? 20 : 24,
      colour,
      context.deltaSeconds,
      isQuiet ? clearance(top) * (hero.health < hero.maxHealth ? 0.9 : 0.5) : 1,
    );
  }

  /** 0 where something `height` metres above an ally would lie across the viewer's hero, and 1 well clear of it. */
  private clearance(ally: HeroFrame, height: number, own: HeroFrame): number {
    const project = ({ x, y, z }: Vector3Like) => this.stage.project(x, y, z);
    const pixels = distance(project(toScenePoint(ally, height)), project(toScenePoint(own, 1.4)));
    return inverseLerp(pixels / this.effects.pixelScale, 28, 46);
  }

  private leaveAfterimage({ rig, colour }: HeroActor, clock: number): void {
    if (clock - this.lastAfterimage < AFTERIMAGE_GAP_SECONDS) return;
    this.lastAfterimage = clock;
    const bones = rig.bones.map((bone) => bone.clone());
    this.effects.timeline.play(AFTERIMAGE_SECONDS, (life) =>
      this.batches[rig.body.heroClass].ghosts.add(bones, {
        dye: lerpColour(colour, WHITE, 0.3),
        opacity: 0.35 * (1 - life),
      }),
    );
  }
}

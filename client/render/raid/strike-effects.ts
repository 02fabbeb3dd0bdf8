import { Vector3, type Vector3Like } from "three";
import { isLastComboHit } from "../../../shared/content/hero-attack-and-dash.ts";
import { bossTakesFrom } from "../../../shared/raid/ground.ts";
import { isArmoured } from "../../../shared/view/armour.ts";
import type { HeroFrame, RaidEvent } from "../../../shared/view/raid-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import type { HeroActors } from "../hero/hero-actors.ts";
import { createRandomRange, easeOut } from "../primitives/maths.ts";
import { ARMOUR_COLOUR, GOLD, WHITE, type Rgb } from "../primitives/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import { SHELL_COLOUR } from "./boss/boss-effects.ts";
import { bossLift, findEnemy, hitPointOnEnemy } from "./enemies.ts";
import { toScenePoint, type RaidRenderContext } from "./render-context.ts";

export type StrikeEvent = Extract<RaidEvent, { type: "strike" }>;
export type VerdictEvent = Extract<RaidEvent, { type: "damage" | "blocked" }>;

/** A dagger lands twice as often as a sword, so each of its blows counts for less. */
const WEIGHTS = { warrior: 1, sorcerer: 0.9, thief: 0.65 };

/** The effects where a blade or a bolt hits. */
export class StrikeEffects {
  private readonly random = createRandomRange(5);

  constructor(
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
    private readonly heroes: HeroActors,
    private readonly flash: (enemy: number, strength: number) => void,
  ) {}

  play(strike: StrikeEvent, hero: HeroFrame, context: RaidRenderContext): void {
    const enemy = findEnemy(context.frame, strike.enemy);
    if (!enemy) return;
    const { effects } = this;
    const actor = this.heroes.actorOf(hero);
    const [isOwn, isHeavy] = [hero === context.own, isLastComboHit(strike.combo)];
    const at = hitPointOnEnemy(context.frame, hero, enemy);
    const weight = WEIGHTS[hero.heroClass] * (isHeavy ? 1.5 : 1) * (isOwn ? 1 : 0.45);

    if (!hero.kit.boltTicks && !("species" in enemy) && bossLift(context.frame) > 0)
      this.rise(toScenePoint(hero, 1.3), at, weight, actor.glow);

    const takes = "species" in enemy ? 100 : bossTakesFrom(context.frame, hero);
    if (takes === 0) return this.glanceOff(at, weight);
    // Only the server knows whether armour stops this one: `settle` follows.
    if (isArmoured(context.frame, enemy, hero))
      return this.glint(at, 0.7 * weight, ARMOUR_COLOUR, this.random(-1, 1));
    if (takes > 100 || enemy.action.kind === "stagger") {
      this.glint(at, 1.7 * weight, GOLD, this.random(-1, 1));
      effects.particles.emit({ ...PARTICLE_PRESETS.sparkle, colour: GOLD, speed: 7 }, at, 6 * weight);
    }

    // Only the viewer's own blows flash the boss's whole body: eight heroes would keep it white.
    if ("species" in enemy) this.flash(enemy.id, isOwn ? 1 : 0.6);
    else if (isOwn || !context.own?.health) this.flash(enemy.id, isOwn ? 0.5 + 0.2 * weight : 0.3);
    if (isOwn) this.camera.shake(0.05 * weight * weight);
    effects.flare(at, 3 * weight, actor.glow, 0.2);
    effects.particles.emit(PARTICLE_PRESETS.blood, at, (strike.backstab ? 11 : 5) * weight);

    if (hero.kit.boltTicks) return this.burst(at, weight, actor.glow);
    actor.startHitStop((isHeavy ? 0.09 : 0.05) * WEIGHTS[hero.heroClass]);
    effects.particles.emit(PARTICLE_PRESETS.tufts, at, 4 * weight);
    if (!strike.backstab) return this.glint(at, weight, WHITE, this.random(-0.5, 0.5) + (isHeavy ? 1.5 : 0));
    for (const turn of [-0.75, 0.75]) {
      this.glint(at, 1.6 * weight, actor.glow, turn, 0.25);
      this.glint(at, 1.3 * weight, WHITE, turn, 0.15);
    }
  }

  /** The server says that a blow went through an enemy's armour, or was cancelled. */
  settle({ type, enemy: id }: VerdictEvent, hero: HeroFrame, { frame, own }: RaidRenderContext): void {
    const enemy = findEnemy(frame, id);
    if (!enemy) return;
    const [at, weight] = [hitPointOnEnemy(frame, hero, enemy), hero === own ? 1 : 0.3];
    if (type === "blocked") {
      const spark = { ...PARTICLE_PRESETS.tufts, colour: ARMOUR_COLOUR, speed: 10, seconds: 0.35 };
      this.effects.particles.emit(spark, at, 9 * weight);
      this.glint(at, 1.3 * weight, ARMOUR_COLOUR, 0.9, 0.2);
    } else if (isArmoured(frame, enemy, hero)) {
      const { glow } = this.heroes.actorOf(hero);
      if (hero === own) this.flash(id, 0.6);
      this.effects.flare(at, 3 * weight, glow, 0.2);
      this.effects.particles.emit({ ...PARTICLE_PRESETS.sparkle, colour: glow }, at, 6 * weight);
    }
  }

  /** No blood and no flash: the blow has done nothing. */
  private glanceOff(at: Vector3Like, weight: number): void {
    const { particles, timeline, overlay, pixelScale } = this.effects;
    particles.emit({ ...PARTICLE_PRESETS.sparkle, speed: 9, gravity: 14 }, at, 7 * weight);
    timeline.play(0.35, (life) =>
      overlay.add(at, {
        cell: ATLAS_CELL.shield,
        width: pixelScale * Math.sqrt(weight) * (30 - 8 * easeOut(life)),
        colour: SHELL_COLOUR,
        opacity: 1 - life * life,
      }),
    );
  }

  /** Carries a blade's blow up to a boss in the air. */
  private rise(from: Vector3Like, to: Vector3Like, weight: number, colour: Rgb): void {
    this.effects.timeline.play(0.2, (life) => {
      for (const along of [0.2, 0.4, 0.6, 0.8, 1]) {
        const at = new Vector3().lerpVectors(from, to, along);
        this.effects.sprites.glow(at, weight * (0.8 + along), colour, Math.min(1, 1 + along - 2 * life));
      }
    });
  }

  private glint(at: Vector3Like, weight: number, colour: Rgb, turn: number, thickness = 0.6): void {
    this.effects.timeline.play(0.16, (life) => {
      const width = weight * (1.5 + 2 * easeOut(life));
      this.effects.sprites.add(at, {
        cell: ATLAS_CELL.star,
        width,
        height: width * thickness * (1 - life),
        colour,
        turn,
      });
    });
  }

  private burst(at: Vector3Like, weight: number, colour: Rgb): void {
    const { particles, timeline, sprites } = this.effects;
    particles.emit({ ...PARTICLE_PRESETS.sparkle, colour }, at, 8 * weight);
    timeline.play(0.25, (life) =>
      sprites.add(at, {
        cell: ATLAS_CELL.bubble,
        width: weight * (0.8 + 1.8 * easeOut(life)),
        colour,
        opacity: 1 - life,
        light: 0.3,
      }),
    );
  }
}

import { BOSS_ID } from "../../../shared/raid/aim.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import type { HeroActors } from "../hero/hero-actors.ts";
import { createRandomRange } from "../primitives/maths.ts";
import { BLOOD_RED, GOLD, HEALING_GREEN, hexToRgb, WHITE } from "../primitives/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import { elementLookOf } from "./attacks/elements.ts";
import type { BossActor } from "./boss/boss-actor.ts";
import type { CreatureActors } from "./creatures/creature-actors.ts";
import type { DamageNumbers } from "./damage-numbers.ts";
import { bossTop } from "./enemies.ts";
import { playBreak, playPerfectDodge, playPushTrail } from "./feat-effects.ts";
import { toScenePoint, type RaidRenderContext } from "./render-context.ts";
import { StrikeEffects } from "./strike-effects.ts";

const WOUND = hexToRgb("#ff4a52");

type HeroEvent = Extract<RaidEvent, { seat: number }>;

/** Turns each event into one-shot effects, which are stronger for the viewer's own hero. */
export class RaidEventEffects {
  private readonly random = createRandomRange(5);
  private readonly strikes: StrikeEffects;
  /** The latest, for effects that follow a hero. */
  private frame: RaidFrame | undefined;

  constructor(
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
    private readonly heroes: HeroActors,
    private readonly boss: BossActor,
    private readonly creatureActors: CreatureActors,
    private readonly numbers: DamageNumbers,
  ) {
    this.strikes = new StrikeEffects(effects, camera, heroes, (enemy, strength) =>
      enemy === BOSS_ID ? boss.flash.start(strength) : creatureActors.flashHit(enemy, strength),
    );
  }

  /** Call once a frame, with or without events. */
  play(events: readonly RaidEvent[], context: RaidRenderContext): void {
    this.frame = context.frame;
    for (const event of events) this.playOne(event, context);
  }

  private playOne(event: RaidEvent, context: RaidRenderContext): void {
    const { effects, camera } = this;
    if ("seat" in event) {
      const hero = context.frame.heroes.find(({ seat }) => seat === event.seat);
      if (hero) this.playForHero(event, hero, context);
    } else if (event.type === "break") {
      playBreak(effects, context.frame);
      this.boss.flash.start(1);
      camera.shake(0.45);
    } else if (event.type === "creature") {
      this.creatureActors.begin(event.kind, event.creature, context.frame);
    } else if (event.type === "stage" && event.stage === "won") {
      effects.flare(toScenePoint(context.frame.boss, 3), 14, WHITE, 0.6);
      effects.shockwave(
        toScenePoint(context.frame.boss),
        12,
        elementLookOf(context.frame.encounter).colour,
        1.1,
      );
      camera.shake(0.35);
    } else if (event.type === "chestDrop") {
      effects.shockwave(toScenePoint(context.frame.boss), 4.5, GOLD, 0.7);
      effects.particles.emit(PARTICLE_PRESETS.powder, toScenePoint(context.frame.boss, 0.2), 10, 1);
      camera.shake(0.15);
    }
  }

  private playForHero(event: HeroEvent, hero: HeroFrame, context: RaidRenderContext): void {
    const { effects, random } = this;
    const { particles } = effects;
    const actor = this.heroes.actorOf(hero);
    const { boss } = context.frame;
    const isOwn = hero === context.own;
    const [feet, chest, head] = [toScenePoint(hero, 0.05), toScenePoint(hero, 1.1), toScenePoint(hero, 2.2)];
    switch (event.type) {
      case "strike":
        if (isOwn) this.numbers.expect(event);
        return this.strikes.play(event, hero, context);
      case "damage":
      case "blocked":
        if (isOwn && event.type === "blocked" && event.enemy === BOSS_ID) this.boss.parry.start(1);
        this.strikes.settle(event, hero, context);
        return this.numbers.add(event, hero, context);
      case "hurt":
        actor.hurtFlash = 1;
        particles.emit(PARTICLE_PRESETS.blood, chest, 14, 0.2);
        effects.stain(feet, 0.7, BLOOD_RED, 4);
        if (isOwn) this.camera.shake(0.22);
        return effects.number(head, `${event.amount}`, isOwn ? 29 : 15, WOUND, random(-14, 14));
      case "heal":
        particles.emit(PARTICLE_PRESETS.mending, feet, isOwn ? 9 : 3, 0.7);
        return effects.number(head, `+${event.amount}`, isOwn ? 25 : 14, HEALING_GREEN, 0);
      case "dash":
        if (hero.kit.dash.effect === "rune") return;
        particles.emit(
          hero.heroClass === "thief" ? PARTICLE_PRESETS.shade : PARTICLE_PRESETS.footfall,
          feet,
          6,
          0.5,
        );
        return effects.shockwave(feet, 1.3, actor.colour, 0.3);
      case "taunt":
        effects.shockwave(feet, 3.2, actor.colour);
        return effects.number(
          toScenePoint(boss, bossTop(context.frame) - 0.4),
          "!",
          isOwn ? 40 : 24,
          GOLD,
          0,
        );
      case "dodge":
        return particles.emit(PARTICLE_PRESETS.sparkle, chest, isOwn ? 10 : 2, 0.5);
      case "perfect":
        if (isOwn) this.camera.shake(0.1);
        return playPerfectDodge(effects, feet, isOwn);
      case "passed":
        return particles.emit(PARTICLE_PRESETS.glitter, head, isOwn ? 10 : 0, 0.7);
      case "pushed":
        return playPushTrail(effects, feet, () => this.frame?.heroes.find(({ seat }) => seat === hero.seat));
      case "down":
        particles.emit(PARTICLE_PRESETS.blood, chest, 20, 0.3);
        return effects.stain(feet, 1.5, BLOOD_RED, 8);
      case "joined":
      case "look":
      case "revived": {
        const colour = { joined: actor.colour, look: actor.glow, revived: HEALING_GREEN }[event.type];
        effects.shockwave(feet, 2.2, colour);
        particles.emit(PARTICLE_PRESETS.sparkle, chest, 12, 0.6);
        return effects.timeline.play(0.7, (life) =>
          effects.shaft(feet, 2.6 * (1 - life), 7, colour, 1 - life),
        );
      }
      case "chest":
        return this.burstOfGold(context, isOwn);
      // These are drawn from the frame itself, or by code of their own.
      case "swing":
      case "bolt":
      case "rune":
      case "boon":
        return;
    }
  }

  private burstOfGold({ frame: { boss } }: RaidRenderContext, isOwn: boolean): void {
    const { effects } = this;
    effects.particles.emit(PARTICLE_PRESETS.coins, toScenePoint(boss, 1.2), isOwn ? 70 : 10, 0.5);
    if (!isOwn) return;
    effects.particles.emit(PARTICLE_PRESETS.glitter, toScenePoint(boss, 1.5), 40, 2);
    effects.flare(toScenePoint(boss, 1.5), 7, GOLD, 0.5);
    effects.shockwave(toScenePoint(boss), 6, GOLD, 0.6);
  }
}

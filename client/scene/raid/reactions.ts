import { yetiAttackLike } from "../../../shared/content/creatures.ts";
import { COMBO } from "../../../shared/content/hero.ts";
import { YETI } from "../../../shared/content/yeti.ts";
import type { HeroFrame, RaidEvent } from "../../../shared/view/frame.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import type { Party } from "../hero/party.ts";
import { createDice, easeOut, ramp, toMetres } from "../kit/maths.ts";
import { BLOOD, FROST, GOLD, HEALING, rgb, WHITE } from "../kit/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import type { YetiActor } from "../yeti/yeti-actor.ts";
import { BLASTS } from "./blasts.ts";
import type { DamageNumbers } from "./damage-numbers.ts";
import { above, around, type Moment } from "./moment.ts";

const WOUND = rgb("#ff4a52");

type HeroEvent = Extract<RaidEvent, { seat: number }>;

/** Turns each event into its one-shot effects. The viewer's own deeds are loud, and the others' quiet. */
export class Reactions {
  private readonly dice = createDice(5);

  constructor(
    private readonly effects: Effects,
    private readonly camera: CameraRig,
    private readonly party: Party,
    private readonly yeti: YetiActor,
    private readonly numbers: DamageNumbers,
  ) {}

  play(event: RaidEvent, moment: Moment): void {
    const { effects, camera } = this;
    if ("seat" in event) {
      const hero = moment.frame.heroes.find(({ seat }) => seat === event.seat);
      if (hero) this.playForHero(event, hero, moment);
    } else if (event.type === "blast") {
      const { shake, play } = BLASTS[yetiAttackLike(event.telegraph.attack)];
      play(effects, event.telegraph);
      camera.shake(shake * ramp(camera.focus.distanceTo(above(event.telegraph)), 18, 3));
    } else if (event.type === "stage" && event.stage === "won") {
      effects.flare(above(moment.frame.yeti, 3), 14, WHITE, 0.6);
      effects.shockwave(above(moment.frame.yeti), 12, FROST, 1.1);
      camera.shake(0.35);
    } else if (event.type === "chestDrop") {
      effects.shockwave(above(moment.frame.yeti), 4.5, GOLD, 0.7);
      effects.particles.emit(SPRAYS.powder, above(moment.frame.yeti, 0.2), 10, 1);
      camera.shake(0.15);
    }
  }

  private playForHero(event: HeroEvent, hero: HeroFrame, moment: Moment): void {
    const { effects, dice } = this;
    const { particles } = effects;
    const actor = this.party.actorOf(hero);
    const isOwn = hero === moment.own;
    const [feet, chest, head] = [above(hero, 0.05), above(hero, 1.1), above(hero, 2.2)];
    switch (event.type) {
      case "strike":
        return this.strike(hero, event.combo === COMBO.length, moment);
      case "damage":
        return this.numbers.add(hero, event.amount, moment);
      case "hurt":
        actor.pain = 1;
        particles.emit(SPRAYS.blood, chest, 14, 0.2);
        effects.stain(feet, 0.7, BLOOD, 4);
        if (isOwn) this.camera.shake(0.22);
        return effects.number(head, `${event.amount}`, isOwn ? 29 : 15, WOUND, dice(-14, 14));
      case "heal":
        particles.emit(SPRAYS.mending, feet, 9, 0.7);
        return effects.number(head, `+${event.amount}`, isOwn ? 25 : 14, HEALING, 0);
      case "dash":
        particles.emit(SPRAYS.footfall, feet, 6, 0.5);
        return effects.shockwave(feet, 1.3, actor.colour, 0.3);
      case "dodge":
        return particles.emit(SPRAYS.sparkle, chest, isOwn ? 10 : 2, 0.5);
      case "down":
        particles.emit(SPRAYS.blood, chest, 20, 0.3);
        return effects.stain(feet, 1.5, BLOOD, 8);
      case "joined":
      case "revived": {
        const colour = event.type === "joined" ? actor.colour : HEALING;
        effects.shockwave(feet, 2.2, colour);
        particles.emit(SPRAYS.sparkle, chest, 12, 0.6);
        return effects.timeline.play(0.7, (life) =>
          effects.shaft(feet, 2.6 * (1 - life), 7, colour, 1 - life),
        );
      }
      case "chest":
        return this.burstOfGold(moment, isOwn);
      case "swing":
        return;
    }
  }

  private strike(hero: HeroFrame, isFinisher: boolean, moment: Moment): void {
    const { effects } = this;
    const actor = this.party.actorOf(hero);
    const isOwn = hero === moment.own;
    const { yeti } = moment.frame;
    const at = around(
      yeti,
      Math.atan2(hero.y - yeti.y, hero.x - yeti.x),
      toMetres(YETI.bodyRadius) * 0.8,
      1.4,
    );
    const weight = (isFinisher ? 1.5 : 1) * (isOwn ? 1 : 0.45);
    const turn = this.dice(-0.5, 0.5) + (isFinisher ? 1.5 : 0);
    actor.bite(isFinisher ? 0.09 : 0.05);
    // Only the viewer's own sword flashes the whole body: eight swords would keep it white.
    if (isOwn || !moment.own?.health) this.yeti.struck(isOwn ? 0.5 + 0.2 * weight : 0.3);
    if (isOwn) this.camera.shake(0.05 * weight * weight);
    effects.flare(at, 3 * weight, actor.colour, 0.2);
    effects.particles.emit(SPRAYS.blood, at, 5 * weight);
    effects.particles.emit(SPRAYS.tufts, at, 4 * weight);
    effects.timeline.play(0.16, (life) => {
      const width = weight * (1.5 + 2 * easeOut(life));
      effects.sprites.add(at, {
        cell: CELL.star,
        width,
        height: width * 0.6 * (1 - life),
        colour: WHITE,
        turn,
      });
    });
  }

  private burstOfGold({ frame: { yeti } }: Moment, isOwn: boolean): void {
    const { effects } = this;
    effects.particles.emit(SPRAYS.coins, above(yeti, 1.2), isOwn ? 70 : 10, 0.5);
    if (!isOwn) return;
    effects.particles.emit(SPRAYS.glitter, above(yeti, 1.5), 40, 2);
    effects.flare(above(yeti, 1.5), 7, GOLD, 0.5);
    effects.shockwave(above(yeti), 6, GOLD, 0.6);
  }
}

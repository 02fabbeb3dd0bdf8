import { KITS } from "../../../shared/content/classes.ts";
import { YETI_ID } from "../../../shared/raid/aim.ts";
import type { HeroFrame, RaidEvent } from "../../../shared/view/frame.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import type { Party } from "../hero/party.ts";
import { createDice, ramp } from "../kit/maths.ts";
import { BLOOD, FROST, GOLD, HEALING, rgb, WHITE } from "../kit/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import type { YetiActor } from "../yeti/yeti-actor.ts";
import { EYE_GLOW } from "../yeti/yeti-paints.ts";
import { BLASTS } from "./blasts.ts";
import type { DamageNumbers } from "./damage-numbers.ts";
import { above, type Moment } from "./moment.ts";
import type { Pack } from "./pack/pack.ts";
import { Strikes } from "./strikes.ts";

const WOUND = rgb("#ff4a52");

type HeroEvent = Extract<RaidEvent, { seat: number }>;

/** Turns each event into its one-shot effects. The viewer's own deeds are loud, and the others' quiet. */
export class Reactions {
  private readonly dice = createDice(5);
  private readonly strikes: Strikes;

  constructor(
    private readonly effects: Effects,
    private readonly camera: CameraRig,
    private readonly party: Party,
    yeti: YetiActor,
    private readonly pack: Pack,
    private readonly numbers: DamageNumbers,
  ) {
    this.strikes = new Strikes(effects, camera, party, (enemy, strength) =>
      enemy === YETI_ID ? yeti.flash.start(strength) : pack.struck(enemy, strength),
    );
  }

  play(event: RaidEvent, moment: Moment): void {
    const { effects, camera } = this;
    if ("seat" in event) {
      const hero = moment.frame.heroes.find(({ seat }) => seat === event.seat);
      if (hero) this.playForHero(event, hero, moment);
    } else if (event.type === "blast") {
      const { shake, play } = BLASTS[event.telegraph.attack];
      play(effects, event.telegraph);
      camera.shake(shake * ramp(camera.focus.distanceTo(above(event.telegraph)), 18, 3));
    } else if (event.type === "creature") {
      this.pack.begin(event.kind, event.creature);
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
        if (isOwn) this.numbers.expect(event);
        return this.strikes.play(event, hero, moment);
      case "damage":
        return this.numbers.add(event, hero, moment);
      case "hurt":
        actor.pain = 1;
        particles.emit(SPRAYS.blood, chest, 14, 0.2);
        effects.stain(feet, 0.7, BLOOD, 4);
        if (isOwn) this.camera.shake(0.22);
        return effects.number(head, `${event.amount}`, isOwn ? 29 : 15, WOUND, dice(-14, 14));
      case "heal":
        particles.emit(SPRAYS.mending, feet, isOwn ? 9 : 3, 0.7);
        return effects.number(head, `+${event.amount}`, isOwn ? 25 : 14, HEALING, 0);
      case "dash":
        if (KITS[hero.heroClass].dash.effect === "rune") return;
        particles.emit(hero.heroClass === "thief" ? SPRAYS.shade : SPRAYS.footfall, feet, 6, 0.5);
        return effects.shockwave(feet, 1.3, actor.colour, 0.3);
      case "taunt":
        effects.shockwave(feet, 3.2, actor.colour);
        return effects.number(above(moment.frame.yeti, 5), "!", isOwn ? 40 : 24, EYE_GLOW, 0);
      case "dodge":
        return particles.emit(SPRAYS.sparkle, chest, isOwn ? 10 : 2, 0.5);
      case "down":
        particles.emit(SPRAYS.blood, chest, 20, 0.3);
        return effects.stain(feet, 1.5, BLOOD, 8);
      case "joined":
      case "look":
      case "revived": {
        const colour = { joined: actor.colour, look: actor.glow, revived: HEALING }[event.type];
        effects.shockwave(feet, 2.2, colour);
        particles.emit(SPRAYS.sparkle, chest, 12, 0.6);
        return effects.timeline.play(0.7, (life) =>
          effects.shaft(feet, 2.6 * (1 - life), 7, colour, 1 - life),
        );
      }
      case "chest":
        return this.burstOfGold(moment, isOwn);
      // These are drawn from the frame itself.
      case "swing":
      case "bolt":
      case "rune":
        return;
    }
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

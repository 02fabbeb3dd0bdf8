import type { Vector3Like } from "three";
import { isFinisher, KITS } from "../../../shared/content/classes.ts";
import type { HeroFrame, RaidEvent } from "../../../shared/view/frame.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import type { Party } from "../hero/party.ts";
import { createDice, easeOut } from "../kit/maths.ts";
import { WHITE, type Rgb } from "../kit/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import { contactOf, enemyOf } from "./enemies.ts";
import type { Moment } from "./moment.ts";

export type Strike = Extract<RaidEvent, { type: "strike" }>;

/** A dagger lands twice as often as a sword, so each of its blows counts for less. */
const WEIGHTS = { warrior: 1, sorcerer: 0.9, thief: 0.65 };

/** What is seen where a blade or a bolt connects. */
export class Strikes {
  private readonly dice = createDice(5);

  constructor(
    private readonly effects: Effects,
    private readonly camera: CameraRig,
    private readonly party: Party,
    private readonly flash: (enemy: number, strength: number) => void,
  ) {}

  play(strike: Strike, hero: HeroFrame, moment: Moment): void {
    const enemy = enemyOf(moment.frame, strike.enemy);
    if (!enemy) return;
    const { effects } = this;
    const actor = this.party.actorOf(hero);
    const [isOwn, isHeavy] = [hero === moment.own, isFinisher(strike.combo)];
    const at = contactOf(hero, enemy);
    const weight = WEIGHTS[hero.heroClass] * (isHeavy ? 1.5 : 1) * (isOwn ? 1 : 0.45);

    // Only the viewer's own blows flash the Yeti's whole body: eight heroes would keep it white.
    if ("species" in enemy) this.flash(enemy.id, isOwn ? 1 : 0.6);
    else if (isOwn || !moment.own?.health) this.flash(enemy.id, isOwn ? 0.5 + 0.2 * weight : 0.3);
    if (isOwn) this.camera.shake(0.05 * weight * weight);
    effects.flare(at, 3 * weight, actor.glow, 0.2);
    effects.particles.emit(SPRAYS.blood, at, (strike.backstab ? 11 : 5) * weight);

    if (KITS[hero.heroClass].boltTicks) return this.burst(at, weight, actor.glow);
    actor.bite((isHeavy ? 0.09 : 0.05) * WEIGHTS[hero.heroClass]);
    effects.particles.emit(SPRAYS.tufts, at, 4 * weight);
    if (!strike.backstab) return this.glint(at, weight, WHITE, this.dice(-0.5, 0.5) + (isHeavy ? 1.5 : 0));
    for (const turn of [-0.75, 0.75]) {
      this.glint(at, 1.6 * weight, actor.glow, turn, 0.25);
      this.glint(at, 1.3 * weight, WHITE, turn, 0.15);
    }
  }

  private glint(at: Vector3Like, weight: number, colour: Rgb, turn: number, thickness = 0.6): void {
    this.effects.timeline.play(0.16, (life) => {
      const width = weight * (1.5 + 2 * easeOut(life));
      this.effects.sprites.add(at, {
        cell: CELL.star,
        width,
        height: width * thickness * (1 - life),
        colour,
        turn,
      });
    });
  }

  private burst(at: Vector3Like, weight: number, colour: Rgb): void {
    const { particles, timeline, sprites } = this.effects;
    particles.emit({ ...SPRAYS.sparkle, colour }, at, 8 * weight);
    timeline.play(0.25, (life) =>
      sprites.add(at, {
        cell: CELL.bubble,
        width: weight * (0.8 + 1.8 * easeOut(life)),
        colour,
        opacity: 1 - life,
        light: 0.3,
      }),
    );
  }
}

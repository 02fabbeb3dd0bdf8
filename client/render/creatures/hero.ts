import { partyColour } from "../../../shared/content/colours.ts";
import { HERO } from "../../../shared/content/hero.ts";
import type { HeroClass, HeroLook } from "../../../shared/content/looks.ts";
import { glowOf, HERO_BONES, heroModel } from "../hero/hero-model.ts";
import { flutter, HERO_STYLES, idle, run, stride } from "../hero/hero-motions.ts";
import { HeroRig } from "../hero/hero-rig.ts";
import { FALLEN, stance, type Held } from "../hero/motions/style.ts";
import { body, hands } from "../kit/gestures.ts";
import { toMetres } from "../kit/maths.ts";
import { copyOf, Poser } from "../kit/pose.ts";
import { rgb } from "../kit/palette.ts";
import { choreograph } from "./choreography.ts";
import type { Creature } from "./creature.ts";

/** Outside a party, each class wears one of the party's colours. */
const COLOUR_INDEX: Record<HeroClass, number> = { warrior: 0, sorcerer: 7, thief: 1 };

// What a duel needs and the raid does not.
const GATHERED: Held = { ...body(0.6, -0.05, 0.4, 0.3), ...hands(0.3, 0.8, 0.45) };
const CASTING: Held = {
  ...stance(-0.5, 0.1, 0.7),
  leftHand: [0.25, 1.3, 0.8],
  rightHand: [-0.6, 1.6, -0.1],
  rightWeapon: [-1.2, -0.6, 0],
};
const GUARDING: Held = {
  ...body(0.6, -0.1, 0.2, 0.2),
  leftHand: [0.2, 1.05, 0.45],
  rightHand: [-0.3, 0.95, 0.5],
  leftWeapon: [-0.8, -1.4, 0],
  rightWeapon: [-0.6, 1.45, 0],
};
const REELING: Held = { ...body(0.68, -0.2, -0.4, -0.6, 0.3), ...hands(0.7, 1.1, 0.1), cloak: [0.7, 0.1, 0] };

/** A hero of the raid, outside the raid. Its attack is the first cut of its combo. */
export function hero(look: HeroLook): Creature {
  const style = HERO_STYLES[look.heroClass];
  const rig = new HeroRig(look);
  const { keys, sweep } = style.cuts[0];
  const poser = new Poser(style.rest);
  const cutAt = (tick: number): Held => {
    poser.play(keys, tick);
    poser.finish("", 0, 0);
    return copyOf(poser.shown);
  };

  return {
    height: toMetres(HERO.height),
    stride: 1.8,
    dye: rgb(partyColour(COLOUR_INDEX[look.heroClass])),
    trim: glowOf(look),
    bones: HERO_BONES,
    model: () => heroModel(look.heroClass),
    pose: choreograph({
      rest: style.rest,
      held: {
        drawn: cutAt(sweep[0]),
        striking: cutAt(0),
        spent: cutAt(sweep[1]),
        gathered: GATHERED,
        casting: CASTING,
        guarding: GUARDING,
        reeling: REELING,
        fallen: FALLEN,
        cheering: style.cheering,
      },
      live(poser, clock, vigour) {
        if (vigour === 0) return;
        idle(poser, clock);
        flutter(poser, clock, 0.4 * vigour);
      },
      walk(poser, phase) {
        run(poser, style, phase, 1);
        stride(poser, phase, 1, 0);
      },
      rig(pose) {
        rig.pose(pose);
        rig.stand(0, 0, 0, 0);
        return rig.bones;
      },
    }),
  };
}

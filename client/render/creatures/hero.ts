import { HERO_STATS } from "../../../shared/content/hero-stats.ts";
import type { HeroClass, HeroLook } from "../../../shared/content/looks.ts";
import { partyColour } from "../../../shared/content/party-colours.ts";
import { HERO_BONE_COUNT, heroModel, weaponGlowColour } from "../hero/hero-model.ts";
import { animateCloak, animateIdle, animateLegs, animateRun, HERO_ANIMATIONS } from "../hero/hero-motions.ts";
import { HeroRig } from "../hero/hero-rig.ts";
import { attackStance, FALLEN_POSE, type HeroKeyPose } from "../hero/motions/poses.ts";
import { addOutfit, VICTORY_POSES } from "../hero/outfits/index.ts";
import { handsPose, torsoPose } from "../primitives/biped-poses.ts";
import { toMetres } from "../primitives/maths.ts";
import { hexToRgb } from "../primitives/palette.ts";
import { clonePose, PoseBlender } from "../primitives/pose.ts";
import { createPoseFunction } from "./animator.ts";
import type { AnimatedCreature } from "./creature.ts";

/** Outside a party, each class wears one of the party's colours. */
const COLOUR_INDEX: Record<HeroClass, number> = { warrior: 0, sorcerer: 7, thief: 1 };

// Poses that only a battle needs.
const GATHERED: HeroKeyPose = { ...torsoPose(0.6, -0.05, 0.4, 0.3), ...handsPose(0.3, 0.8, 0.45) };
const CASTING: HeroKeyPose = {
  ...attackStance(-0.5, 0.1, 0.7),
  leftHand: [0.25, 1.3, 0.8],
  rightHand: [-0.6, 1.6, -0.1],
  rightWeapon: [-1.2, -0.6, 0],
};
const GUARDING: HeroKeyPose = {
  ...torsoPose(0.6, -0.1, 0.2, 0.2),
  leftHand: [0.2, 1.05, 0.45],
  rightHand: [-0.3, 0.95, 0.5],
  leftWeapon: [-0.8, -1.4, 0],
  rightWeapon: [-0.6, 1.45, 0],
};
const REELING: HeroKeyPose = {
  ...torsoPose(0.68, -0.2, -0.4, -0.6, 0.3),
  ...handsPose(0.7, 1.1, 0.1),
  cloak: [0.7, 0.1, 0],
};

/** A raid's hero as a creature. Its attack is the first swing of its combo. */
export function createHeroCreature(look: HeroLook): AnimatedCreature {
  const style = HERO_ANIMATIONS[look.heroClass];
  const rig = new HeroRig(look);
  const { keys, sweep } = style.swings[0];
  const blender = new PoseBlender(style.rest);
  const swingPoseAt = (tick: number): HeroKeyPose => {
    blender.play(keys, tick);
    blender.finish("", 0, 0);
    return clonePose(blender.result);
  };

  return {
    height: toMetres(HERO_STATS.height),
    stride: 1.8,
    dye: hexToRgb(partyColour(COLOUR_INDEX[look.heroClass])),
    trim: weaponGlowColour(look),
    bones: HERO_BONE_COUNT,
    model: () => addOutfit(heroModel(look.heroClass), look),
    pose: createPoseFunction({
      rest: style.rest,
      keyPoses: {
        drawn: swingPoseAt(sweep[0]),
        striking: swingPoseAt(0),
        spent: swingPoseAt(sweep[1]),
        gathered: GATHERED,
        casting: CASTING,
        guarding: GUARDING,
        reeling: REELING,
        fallen: FALLEN_POSE,
        cheering: look.pose ? VICTORY_POSES[look.pose] : style.cheering,
      },
      ambient(blender, clock, intensity) {
        if (intensity === 0) return;
        animateIdle(blender, clock);
        animateCloak(blender, clock, 0.4 * intensity);
      },
      walk(blender, phase) {
        animateRun(blender, style, phase, 1);
        animateLegs(blender, phase, 1, 0);
      },
      rig(pose) {
        rig.pose(pose);
        rig.stand(0, 0, 0, 0);
        return rig.bones;
      },
    }),
  };
}

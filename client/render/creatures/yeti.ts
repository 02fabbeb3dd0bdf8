import { Vector3 } from "three";
import { YETI } from "../../../shared/content/yeti.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { attach, Biped, BONE } from "../kit/biped.ts";
import { body, feet, hands } from "../kit/gestures.ts";
import { toMetres } from "../kit/maths.ts";
import { FROST } from "../kit/palette.ts";
import { HELD, YETI_REST } from "../yeti/yeti-gestures.ts";
import { EYE_LINE, JAW_HINGE } from "../yeti/yeti-head.ts";
import { YETI_BONE, YETI_BONES, YETI_BUILD, YETI_SCALE, yetiModel } from "../yeti/yeti-model.ts";
import { breathAt, breathe, lumber } from "../yeti/yeti-motions.ts";
import { choreograph } from "./choreography.ts";
import type { Creature } from "./creature.ts";

const rig = new Biped(YETI_BUILD, YETI_BONES);
const lids = new Vector3();

/** The raid's Yeti, outside the raid. */
export const yeti: Creature = {
  height: toMetres(YETI.height),
  stride: 3.2,
  dye: FROST,
  bones: YETI_BONES,
  model: yetiModel,
  pose: choreograph({
    rest: YETI_REST,
    held: {
      drawn: HELD.swipeDrawn,
      striking: HELD.swipeLanding,
      spent: HELD.swipeSpent,
      gathered: HELD.gathered,
      casting: HELD.invoking,
      guarding: HELD.coiled,
      reeling: HELD.reeling,
      fallen: {
        ...body(1, -1.7, 1.3, 0.3),
        ...hands(2.9, 0.7, 0.9),
        ...feet(1.2, 0.26, -2.2),
        face: [0.3, 0.1, 0],
      },
      cheering: HELD.roaring,
    },
    live: (poser, clock, vigour) => breathe(poser, vigour * breathAt(clock * TICKS_PER_SECOND)),
    walk: (poser, phase) => lumber(poser, phase, 1),
    rig(pose) {
      const [jaw, eyes] = pose.face;
      rig.pose(pose);
      attach(rig.bone(YETI_BONE.jaw), rig.bone(BONE.head), JAW_HINGE, [jaw, 0, 0]);
      attach(rig.bone(YETI_BONE.eyes), rig.bone(BONE.head), EYE_LINE).scale(lids.set(1, eyes, 1));
      rig.stand(0, 0, 0, 0, YETI_SCALE);
      return rig.bones;
    },
  }),
};

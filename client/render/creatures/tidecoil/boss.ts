import { Matrix4, Vector3 } from "three";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { inverseLerp, parabola, type Vec3Tuple } from "../../primitives/maths.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { ELEMENT_LOOKS } from "../../raid/attacks/elements.ts";
import type { BodyPoint, BossRig } from "../../raid/boss/boss-rig.ts";
import { isEntrance } from "../../raid/render-context.ts";
import { enlarge, thicken } from "../growth.ts";
import { tidecoilBossModel } from "./boss-model.ts";
import { TIDECOIL_KEY_POSES as POSES, TIDECOIL_REST_POSE, type TidecoilBossPart } from "./boss-poses.ts";
import { tidecoilCreature, tidecoilSkeleton } from "./index.ts";
import { NECK_SEGMENT_COUNT, TIDECOIL_BONE as BONE } from "./model.ts";

const MOUTH: BodyPoint = [BONE.head, 0, -0.12, 0.85];
const [POOL, EYE_COLOUR] = [hexToRgb("#0b3f78"), hexToRgb("#fff3b8")];

export const tidecoilRig: BossRig<TidecoilBossPart> = {
  height: 4.3,
  stride: 3.2,
  dye: tidecoilCreature.dye,
  element: "water",
  isStaged: true,
  bones: BONE.count,
  model: tidecoilBossModel,
  skeleton(pose) {
    const [bow, twist, tilt] = pose.chest;
    const lean = ([x, y, z]: Vec3Tuple): [number, number, number] => [
      x + y * (0.5 * twist - tilt),
      y,
      z + y * bow,
    ];
    const bones = tidecoilSkeleton({
      ...pose,
      nape: lean(pose.nape),
      head: lean(pose.hips),
      gaze: pose.head,
    });
    enlarge(bones, [BONE.head, BONE.jaw, BONE.eyes, BONE.frill, BONE.frill + 1], 1.45);
    enlarge(bones, [BONE.coil, BONE.tail], 1.12);
    thicken(bones, BONE.neck, NECK_SEGMENT_COUNT, [1.35, 1, 1.35]);
    const sinking = new Matrix4().makeTranslation(0, -pose.sunk[1], 0);
    for (const bone of bones) bone.premultiply(sinking);
    return bones;
  },
  points: {
    crown: [BONE.head, 0, 0.8, 0],
    mouth: MOUTH,
    back: [BONE.neck + 5, 0, 0, -0.3],
    hands: [MOUTH],
    feet: [],
  },
  rest: TIDECOIL_REST_POSE,
  poses: POSES,
  attacks: {
    swing: [POSES.drawn, POSES.drawn, POSES.striking, POSES.struck],
    cast: [POSES.gathered, POSES.inhaling, POSES.exhaling, POSES.winded],
    raise: [POSES.gathered, POSES.leaning, POSES.sweeping, POSES.sweeping],
    guard: [POSES.gathered, POSES.wound, POSES.roaring, POSES.roaring],
    howl: [POSES.proud, POSES.towering, POSES.roaring, POSES.roaring],
    slam: [POSES.gathered, POSES.towering, POSES.slammed, POSES.winded],
    breathe: [POSES.gathered, POSES.inhaling, POSES.exhaling, POSES.exhaling],
    point: [POSES.aiming, POSES.aiming, POSES.striking, POSES.winded],
  },
  entrance: [
    [0, POSES.asleep],
    [9, POSES.stirring],
    [21, POSES.towering],
    [32, POSES.towering],
    [40, POSES.roaring],
    [54, POSES.roaring],
    [66, {}],
  ],

  breathe(blender, breath) {
    blender.offset("hips", 0, 0.04 * breath, 0);
    blender.offset("face", 0, 0, 0.1 * breath);
  },
  /** It slithers: a wave runs down from its head. */
  walk(blender, phase, effort) {
    blender.offset("hips", 0.2 * effort * Math.sin(phase), -0.2 * effort, 0.3 * effort);
    blender.offset("nape", 0.6 * effort * Math.sin(phase - 1.6), 0, 0.3 * effort);
    blender.offset("breast", 0.5 * effort * Math.sin(phase - 3.2), 0, 0);
    blender.offset("coil", 0, 0.3 * effort * Math.sin(phase - 4.2), 0);
  },
  flourish(blender, { act }, { frame }) {
    if (act.kind === "sleep") return;
    const sway = (lag: number) => Math.sin((1.8 * frame.tick) / TICKS_PER_SECOND - lag);
    blender.offset("breast", 0.3 * sway(0), 0, 0);
    blender.offset("nape", 0.35 * sway(1.6), 0, 0);
    blender.offset("tail", 0, 0.2 * sway(1), 0.12 * sway(0));
  },

  finish(
    { pose, bones, style, size, on, effects },
    { act, place, rage, air },
    { frame, clock, deltaSeconds },
  ) {
    const { sprites, circles, particles } = effects;
    const { colour, cloud, debris } = ELEMENT_LOOKS.water;
    const age = frame.tick - act.startTick;
    const isDead = act.kind === "dead";
    // It always lies in a pool, which spreads and dries once it has died.
    const spilt = isDead ? inverseLerp(age, 20, 60) : 0;
    const [radius, wet] = [size * (2.1 + 1.6 * spilt), (1 - spilt ** 3) * (1 - air)];
    circles.add(place, { radius, band: radius, colour: POOL, opacity: 0.75 * wet });
    for (const ring of [0, 0.5]) {
      const life = (clock * (act.kind === "sleep" ? 0.15 : 0.6) + ring) % 1;
      circles.add(place, {
        radius: radius * (0.7 + 0.3 * life),
        band: 0.12,
        colour: cloud.colour,
        opacity: 0.7 * wet * parabola(life),
      });
    }

    const streaming = isDead
      ? parabola(inverseLerp(age, 8, 56))
      : isEntrance(frame)
        ? parabola(inverseLerp(age, 6, 50))
        : 0;
    const dripping = on([BONE.neck + (Math.floor(frame.tick * 7) % NECK_SEGMENT_COUNT), 0, 0, 0]);
    particles.emit({ ...debris, speed: 3.5, rise: 4 }, dripping, 110 * streaming * deltaSeconds, 0.5 * size);
    particles.emit(cloud, { ...place, y: 0.3 }, 25 * streaming * deltaSeconds, 1.5 * size);
    if (isDead) {
      // It turns to water, which cannot stand.
      const slump = inverseLerp(age, 20, 46) ** 2;
      Object.assign(style, { trim: colour, wash: 0.9 * inverseLerp(age, 6, 22), dissolve: 0 });
      const spread = 1 + 0.6 * slump;
      const squash = new Matrix4().makeScale(spread, 1 - 0.92 * slump, spread);
      squash.setPosition(
        new Vector3(place.x, 0, place.z).multiplyScalar(1 - spread).setY(-0.8 * inverseLerp(age, 42, 54)),
      );
      for (const bone of bones) bone.premultiply(squash);
      return;
    }
    for (const side of [1, -1])
      sprites.glow(
        on([BONE.eyes, 0.3 * side, 0, 0.35]),
        size * (0.4 + 0.3 * rage),
        EYE_COLOUR,
        0.4 * pose.face[1],
      );
  },
};

import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { GaitTracker } from "../../primitives/gait.ts";
import { inverseLerp, lerp, parabola } from "../../primitives/maths.ts";
import type { PoseBlender, PoseKeyframe } from "../../primitives/pose.ts";
import { ROAR_DELAY_TICKS, type EnemyAct } from "../enemy-act.ts";
import type { BossRig } from "./boss-rig.ts";

/** A gloat repeats after this long. */
export const GLOAT_TICKS = 130;

/** Rises and falls once every few seconds; 1 is a full chest. */
export const breathCycleAt = (tick: number): number => Math.sin((tick / TICKS_PER_SECOND) * 1.5);

/** Poses a rig for what it is doing, timed so that each blow lands on the tick of its blast. */
export function playBossMotion(
  blender: PoseBlender<string>,
  rig: BossRig,
  { kind, startTick, departTick, strikeTick, settleTick, endTick }: EnemyAct,
  tick: number,
  gait: Pick<GaitTracker, "speed" | "phase">,
  isEntrance: boolean,
): void {
  const { poses } = rig;
  const play = (...keys: PoseKeyframe<string>[]) => blender.play(keys, tick);
  const swell = (start: number, end: number) => parabola(inverseLerp(tick, start, end));
  const tremble = (strength: number) => {
    const [twist, tilt] = [0.025 * Math.sin(tick * 2.1), 0.02 * Math.sin(tick * 2.7)];
    blender.offset("chest", 0, strength * twist, strength * tilt);
    blender.offset("head", 0, 0.1 * strength * Math.sin(tick * 0.9), 0);
  };

  switch (kind) {
    case "sleep":
      blender.blend(poses.asleep);
      return rig.breathe(blender, 1.4 * breathCycleAt(tick));

    case "roar": {
      const burst = startTick + ROAR_DELAY_TICKS;
      if (isEntrance && rig.entrance) blender.play(rig.entrance, tick - startTick);
      else
        play(
          [burst - 5, poses.gathered],
          [burst + 2, poses.roaring],
          [endTick - 14, poses.roaring],
          [endTick, {}],
        );
      return tremble(1.6 * swell(burst, endTick));
    }

    // The last three are a creature's.
    case "chase":
    case "arrive":
    case "takeOff":
    case "vanish":
      rig.breathe(blender, breathCycleAt(tick * 2));
      return rig.walk(blender, gait.phase, inverseLerp(gait.speed, 0, 1.5));

    case "jump":
      play(
        [startTick, {}],
        [departTick - 8, poses.crouched],
        [departTick - 1, poses.crouched],
        [departTick + 7, poses.airborne],
        [strikeTick - 5, poses.airborne],
        [strikeTick, poses.slammed],
        [lerp(strikeTick, endTick, 0.65), poses.winded],
        [endTick, {}],
      );
      return blender.offset("hips", 0, -0.35 * swell(strikeTick, strikeTick + 9), 0);

    case "rush": {
      play(
        [startTick, {}],
        [startTick + 12, poses.charging],
        [settleTick - 2, poses.charging],
        [settleTick + 4, poses.skidding],
        [settleTick + 18, poses.winded],
        [endTick - 12, poses.winded],
        [endTick, {}],
      );
      // It gallops, then shakes its head clear.
      const running =
        inverseLerp(tick, strikeTick - 2, strikeTick + 1) * inverseLerp(tick, settleTick + 2, settleTick - 1);
      rig.walk(blender, tick * 0.75, 1.3 * running);
      return blender.offset("head", 0, 0.35 * Math.sin(tick * 0.6) * swell(settleTick + 12, endTick - 8), 0);
    }

    case "stagger": {
      play(
        [startTick + 8, poses.reeling],
        [startTick + 22, poses.dazed],
        [endTick - 14, poses.dazed],
        [endTick, {}],
      );
      const sway = swell(startTick, endTick);
      blender.offset("chest", 0.06 * sway * Math.cos(tick * 0.17), 0, 0.12 * sway * Math.sin(tick * 0.17));
      return blender.offset("head", 0, 0, 0.25 * sway * Math.sin(tick * 0.17 - 1));
    }

    case "gloat": {
      const start = tick - ((tick - startTick) % GLOAT_TICKS);
      play(
        [start, {}],
        [start + 10, poses.proud],
        [start + 55, poses.proud],
        [start + 65, poses.roaring],
        [start + 100, poses.roaring],
        [start + 120, {}],
      );
      return tremble(swell(start + 60, start + 110));
    }

    case "dead":
      play(
        [startTick + (rig.isStaged ? 12 : 22), poses.dying],
        [startTick + (rig.isStaged ? 26 : 50), poses.fallen],
      );
      return tremble(1.5 * inverseLerp(tick, startTick + 35, startTick));

    default: {
      const [early, drawn, blow, spent] = rig.attacks[kind];
      const windUp = (share: number) => lerp(startTick, strikeTick, share);
      play(
        [startTick, {}],
        [Math.min(windUp(0.3), startTick + 18), early],
        [windUp(0.7), drawn],
        [strikeTick - 4, drawn],
        [strikeTick, blow],
        [Math.min(strikeTick + 6, lerp(strikeTick, endTick, 0.5)), spent],
        [lerp(settleTick, endTick, 0.6), spent],
        [endTick, {}],
      );
      if (tick < strikeTick) tremble(inverseLerp(tick, windUp(0.5), strikeTick));
      else rig.breathe(blender, breathCycleAt(tick * 5));
    }
  }
}

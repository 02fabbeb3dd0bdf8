import type { Matrix4 } from "three";
import { arc, easeInOut, ramp, TAU, type Triple } from "../kit/maths.ts";
import { Poser, type Gesture, type Key, type Pose } from "../kit/pose.ts";
import type { Act, Creature } from "./creature.ts";
import { BLOW_LANDS, DIVE_LANDS, SPELL_LEAVES, type Motion } from "./motions.ts";

type Held =
  "drawn" | "striking" | "spent" | "gathered" | "casting" | "guarding" | "reeling" | "fallen" | "cheering";
type HeldInFlight = "hovering" | "stooping" | "pouncing";

/** A creature brings its key poses and its own way of moving. The timing of every motion is common to all. */
export interface Choreography<Part extends string> {
  rest: Record<Part, Triple>;
  held: Record<Held, Gesture<Part>> & Partial<Record<HeldInFlight, Gesture<Part>>>;
  /** Breath, and whatever sways. `vigour` is 1 at rest, more under strain, and 0 once it has fainted. */
  live(poser: Poser<Part>, clock: number, vigour: number): void;
  walk(poser: Poser<Part>, phase: number): void;
  flap?(poser: Poser<Part>, clock: number, strength: number): void;
  /** Turns a pose into bones. */
  rig(pose: Pose<Part>): readonly Matrix4[];
}

type Timeline = readonly (readonly [progress: number, held?: Held | HeldInFlight])[];

// prettier-ignore
const TIMELINES: Record<Motion, Timeline> = {
  idle: [],
  walk: [],
  windUp: [[0], [0.65, "drawn"]],
  attack: [[0, "drawn"], [BLOW_LANDS, "striking"], [0.36, "spent"], [0.55, "spent"], [1]],
  cast: [[0], [0.28, "gathered"], [SPELL_LEAVES - 0.1, "gathered"], [SPELL_LEAVES, "casting"], [0.8, "casting"], [1]],
  guard: [[0], [0.18, "guarding"], [0.8, "guarding"], [1]],
  hurt: [[0], [0.14, "reeling"], [0.35, "reeling"], [1]],
  faint: [[0], [0.15, "reeling"], [0.3, "reeling"], [0.75, "fallen"]],
  cheer: [[0], [0.15, "gathered"], [0.3, "cheering"], [0.8, "cheering"], [1]],
  takeOff: [[0], [0.25, "gathered"], [0.6, "hovering"]],
  fly: [[0, "hovering"]],
  dive: [[0, "hovering"], [0.22, "stooping"], [0.5, "stooping"], [DIVE_LANDS, "pouncing"], [0.8, "pouncing"], [1]],
};

function wingbeatOf(motion: Motion, progress: number): number {
  if (motion === "takeOff") return ramp(progress, 0.25, 0.5);
  return motion === "dive" ? ramp(progress, 0.2, 0) : Number(motion === "fly");
}

function vigourOf(motion: Motion, progress: number): number {
  if (motion === "faint") return ramp(progress, 0.75, 0.3);
  return motion === "cheer" || motion === "cast" ? 1 + 1.5 * easeInOut(arc(progress)) : 1;
}

/** Makes a creature's `pose` out of its choreography. */
export function choreograph<Part extends string>(dance: Choreography<Part>): Creature["pose"] {
  const poser = new Poser(dance.rest);

  function perform(motion: Motion, progress: number, clock: number): void {
    const keys = TIMELINES[motion].map(([time, name]): Key<Part> => [time, (name && dance.held[name]) ?? {}]);
    poser.begin();
    poser.play(keys, progress);
    dance.live(poser, clock, vigourOf(motion, progress));
    dance.flap?.(poser, clock, wingbeatOf(motion, progress));
    if (motion === "walk") dance.walk(poser, progress * TAU);
  }

  return ({ motion, progress, clock, fading }: Act) => {
    if (fading) {
      perform(fading.motion, fading.progress, clock);
      poser.finish("", 0, 0);
    }
    perform(motion, progress, clock);
    if (fading) poser.blend(poser.shown, fading.weight);
    poser.finish("", 0, 0);
    return dance.rig(poser.shown);
  };
}

import { ARENA } from "../../../shared/content/arena.ts";
import { metres, seconds } from "../../../shared/math/units.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/frame.ts";
import { load, save } from "../../app/storage.ts";

export type HintName = "move" | "attack" | "dodge" | "dash" | "ring" | "mark" | "revive";

interface Hint {
  name: HintName;
  applies: (frame: RaidFrame, me: HeroFrame) => boolean;
  /** Without this, a hint is learnt by being read. */
  isLearnt?: (me: HeroFrame) => boolean;
}

const READING_TICKS = seconds(5);

const during = (attack: string) => (frame: RaidFrame) =>
  frame.telegraphs.some((blow) => blow.attack === attack);

/** The most urgent first. */
const HINTS: readonly Hint[] = [
  { name: "ring", applies: during("ring") },
  { name: "mark", applies: during("mark") },
  { name: "dodge", applies: (frame) => frame.telegraphs.length > 0, isLearnt: (me) => me.dodges >= 2 },
  { name: "revive", applies: (frame) => frame.heroes.some((hero) => hero.health === 0 && !hero.away) },
  { name: "move", applies: () => true, isLearnt: (me) => Math.abs(me.y - ARENA.spawn.y) > metres(1) },
  { name: "attack", applies: (frame) => frame.readyProgress === undefined, isLearnt: (me) => me.damage > 0 },
  { name: "dash", applies: (frame) => frame.stage === "fighting" },
];

/** Shows each hint until it is learnt, and never again in this browser. */
export class Tutor {
  private readonly learnt = new Set<unknown>([load("hints")].flat().filter(Boolean));
  private readonly ticksRead = new Map<HintName, number>();
  private lastTick: number | undefined;

  hintFor(frame: RaidFrame, me: HeroFrame): HintName | undefined {
    const elapsed = frame.tick - (this.lastTick ?? frame.tick);
    this.lastTick = frame.tick;
    for (const { name, isLearnt } of HINTS) {
      if (this.learnt.has(name) || !(isLearnt?.(me) ?? (this.ticksRead.get(name) ?? 0) >= READING_TICKS))
        continue;
      save("hints", [...this.learnt.add(name)]);
    }
    if (me.health === 0) return undefined;
    const name = HINTS.find((hint) => !this.learnt.has(hint.name) && hint.applies(frame, me))?.name;
    if (name) this.ticksRead.set(name, (this.ticksRead.get(name) ?? 0) + elapsed);
    return name;
  }
}

import { ARENA } from "../../../../shared/content/arena.ts";
import type { HeroClass } from "../../../../shared/content/looks.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Texts } from "../../../platform/language/en.ts";
import { loadStored, saveStored } from "../../../platform/storage.ts";

export type HintName = keyof Texts["hints"];

interface Hint {
  name: HintName;
  applies: (frame: RaidFrame, me: HeroFrame) => boolean;
  /** Without this, a hint is learnt by being read. */
  isLearnt?: (me: HeroFrame) => boolean;
}

const READING_TICKS = secondsToTicks(5);

const during = (attack: string) => (frame: RaidFrame) =>
  frame.telegraphs.some((blow) => blow.attack === attack);

/** A class's own trick is taught once the hero has joined the fight, whichever class was played before. */
const fightingAs =
  (heroClass: HeroClass): Hint["applies"] =>
  (frame, me) =>
    frame.stage === "fighting" && me.heroClass === heroClass && me.damage > 0;

/** The most urgent first. */
const HINTS: readonly Hint[] = [
  { name: "ring", applies: during("ring") },
  { name: "mark", applies: during("mark") },
  { name: "frost", applies: (_, me) => me.frost > 0 },
  { name: "dodge", applies: (frame) => frame.telegraphs.length > 0, isLearnt: (me) => me.dodges >= 2 },
  {
    name: "revive",
    applies: (frame) => frame.heroes.some((hero) => hero.health === 0 && !hero.away && !hero.idle),
  },
  { name: "move", applies: () => true, isLearnt: (me) => Math.abs(me.y - ARENA.spawn.y) > metres(1) },
  {
    name: "cast",
    applies: (frame, me) => frame.readyProgress === undefined && me.heroClass === "sorcerer",
    isLearnt: (me) => me.heroClass === "sorcerer" && me.damage > 0,
  },
  { name: "attack", applies: (frame) => frame.readyProgress === undefined, isLearnt: (me) => me.damage > 0 },
  { name: "flyer", applies: (frame) => frame.creatures.some(({ flying }) => flying) },
  { name: "backstab", applies: fightingAs("thief") },
  { name: "dash", applies: (frame) => frame.stage === "fighting" },
  { name: "taunt", applies: fightingAs("warrior") },
  { name: "rune", applies: fightingAs("sorcerer") },
  { name: "twoDashes", applies: fightingAs("thief") },
];

/** Shows each hint until it is learnt, and never again in this browser. */
export class HintTracker {
  private readonly learnt = new Set<unknown>([loadStored("hints")].flat().filter(Boolean));
  private readonly ticksRead = new Map<HintName, number>();
  private lastTick: number | undefined;

  hintFor(frame: RaidFrame, me: HeroFrame): HintName | undefined {
    const elapsed = frame.tick - (this.lastTick ?? frame.tick);
    this.lastTick = frame.tick;
    for (const { name, isLearnt } of HINTS) {
      if (this.learnt.has(name) || !(isLearnt?.(me) ?? (this.ticksRead.get(name) ?? 0) >= READING_TICKS))
        continue;
      saveStored("hints", [...this.learnt.add(name)]);
    }
    if (me.health === 0) return undefined;
    const name = HINTS.find((hint) => !this.learnt.has(hint.name) && hint.applies(frame, me))?.name;
    if (name) this.ticksRead.set(name, (this.ticksRead.get(name) ?? 0) + elapsed);
    return name;
  }
}

import { ARENA } from "../../../../shared/content/arena.ts";
import type { HeroClass } from "../../../../shared/content/looks.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { isLingering, telegraphCovers } from "../../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Texts } from "../../../platform/language/en.ts";
import { isAloneAmong } from "../../../widgets/raid/mechanic-texts.ts";
import type { Lessons } from "./lessons.ts";

/** `job` is told for each encounter and class, and `condition` for each encounter and condition of its boss. */
export type HintName = keyof Texts["hints"] | "job" | "condition";

interface Hint {
  name: HintName;
  applies: (frame: RaidFrame, me: HeroFrame, condition?: string) => boolean;
  /** Without this, a hint is learnt by being read. */
  isLearnt?: (me: HeroFrame) => boolean;
}

const READING_TICKS = secondsToTicks(5);

/** A class's own trick is taught once the hero has joined the fight, whichever class was played before. */
const fightingAs =
  (heroClass: HeroClass): Hint["applies"] =>
  (frame, me) =>
    frame.stage === "fighting" && me.heroClass === heroClass && me.damage > 0;

const hasAllies: Hint["applies"] = ({ heroes }, me) => !isAloneAmong(heroes, me.seat);

const isOnHarmfulGround: Hint["applies"] = ({ encounter, telegraphs, tick }, me) =>
  telegraphs.some(
    (area) =>
      isLingering(area, tick) && mechanicOf(encounter, area).lingers?.damage && telegraphCovers(area, me),
  );

/** The most urgent first. */
const HINTS: readonly Hint[] = [
  { name: "ground", applies: isOnHarmfulGround },
  { name: "frost", applies: (_, me) => me.frost > 0 },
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
  { name: "condition", applies: (_frame, _me, condition) => !!condition },
  { name: "flyer", applies: (frame) => frame.creatures.some(({ flying }) => flying) },
  { name: "backstab", applies: fightingAs("thief") },
  { name: "dash", applies: (frame) => frame.stage === "fighting" },
  { name: "gauge", applies: (frame) => frame.gauge > 0 },
  { name: "taunt", applies: (frame, me) => fightingAs("warrior")(frame, me) && hasAllies(frame, me) },
  { name: "rune", applies: fightingAs("sorcerer") },
  { name: "perfect", applies: (frame) => frame.stage === "fighting" },
  // A job is what a class does for its party.
  { name: "job", applies: (frame, me) => !!frame.encounter.jobs && hasAllies(frame, me) },
  { name: "twoDashes", applies: fightingAs("thief") },
];

/** Shows each hint on the controls and the rules until it is learnt, and never again in this browser. */
export class BasicHints {
  private readonly ticksRead = new Map<string, number>();
  private lastTick: number | undefined;

  constructor(private readonly lessons: Lessons) {}

  /** While `isHidden`, there is none, and no time is spent reading. */
  hintFor(frame: RaidFrame, me: HeroFrame, isHidden: boolean, condition?: string): HintName | undefined {
    const { lessons, ticksRead } = this;
    const elapsed = frame.tick - (this.lastTick ?? frame.tick);
    this.lastTick = frame.tick;
    for (const { name, isLearnt } of HINTS) if (!lessons.knows(name) && isLearnt?.(me)) lessons.learn(name);
    if (isHidden || me.health === 0) return undefined;

    const { id } = frame.encounter;
    const ofEncounter: Partial<Record<HintName, string>> = {
      job: `job:${me.heroClass}`,
      condition: `condition:${condition ?? ""}`,
    };
    function isKnown(name: HintName): boolean {
      const subject = ofEncounter[name];
      return subject ? lessons.timesDone(id, subject) > 0 : lessons.knows(name);
    }
    const hint = HINTS.find(({ name, applies }) => !isKnown(name) && applies(frame, me, condition));
    if (!hint || hint.isLearnt) return hint?.name;

    const subject = ofEncounter[hint.name];
    const key = subject ? `${id} ${subject}` : hint.name;
    const read = (ticksRead.get(key) ?? 0) + elapsed;
    ticksRead.set(key, read);
    if (read >= READING_TICKS && subject) lessons.noteDone(id, subject);
    else if (read >= READING_TICKS) lessons.learn(hint.name);
    return hint.name;
  }
}

import { findMechanic, isRace, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import type { Telegraph } from "../../../../shared/raid/telegraph.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { inverseLerp } from "../../../render/primitives/maths.ts";

export interface Cast {
  /** A mechanic's id. */
  attack: string;
  /** How near its blast is, from 0 to 1. */
  filled: number;
  /** For one that the party ends by fighting: percent of the blows struck, or of the creatures killed. */
  progress?: number;
}

const castOf = ({ attack, startTick, blastTick }: Telegraph, tick: number): Cast => ({
  attack,
  filled: inverseLerp(tick, startTick, blastTick),
});

/** What the cast bar shows. A race comes first, since it may outlast the action that began it. */
export function currentCast({ encounter, boss, telegraphs, tick }: RaidFrame): Cast | undefined {
  const pending = telegraphs.filter(({ outcome, blastTick }) => !outcome && tick <= blastTick);
  const race = pending.find((telegraph) => isRace(mechanicOf(encounter, telegraph)));
  if (race) return { ...castOf(race, tick), progress: race.progress };

  const { kind, startTick, strikeTick, settleTick } = boss.action;
  const mechanic = findMechanic(encounter, kind);
  if (!mechanic || tick > settleTick) return undefined;
  const laterPart = tick > strikeTick && pending.findLast(({ attack }) => mechanic.with?.includes(attack));
  return laterPart
    ? castOf(laterPart, tick)
    : { attack: kind, filled: inverseLerp(tick, startTick, strikeTick) };
}

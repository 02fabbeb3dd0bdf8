import { isBetterAttempt, type Attempt, type MechanicCost, type RaidRecap } from "../raid/recap.ts";

/** An instant of a fight, and the hero to watch in it. */
export interface Moment {
  tick: number;
  seat?: number;
}

export type Finding = Moment &
  (
    | { kind: "own-fall" | "first-fall" | "fall"; seat: number; cause: string }
    | { kind: "heaviest" | "dearest"; cost: MechanicCost }
    | { kind: "no-fall" | "no-damage" }
    | { kind: "first-attempt"; attempt: Attempt }
    | { kind: "better" | "level" | "worse"; attempt: Attempt; best: Attempt; number: number }
  );

const startOf = ({ endTick, fightTicks }: RaidRecap): number => endTick - fightTicks;

const fallsOf = ({ heroes }: RaidRecap) =>
  heroes
    .flatMap(({ seat, falls }) => falls.map((fall) => ({ ...fall, seat })))
    .sort((a, b) => a.tick - b.tick);

/** The viewer's last fall, or else the party's first, or else the blow that came closest to causing one. */
function fallFinding(recap: RaidRecap, viewer: number | undefined): Finding {
  const falls = fallsOf(recap);
  const own = falls.findLast(({ seat }) => seat === viewer);
  if (own) return { kind: "own-fall", ...own };
  // A recap may lack the earliest falls, and those of a bot who gave way.
  const isComplete = falls.length === recap.costs.reduce((sum, cost) => sum + cost.falls, 0);
  if (falls[0]) return { kind: isComplete ? "first-fall" : "fall", ...falls[0] };
  const [cost] = [...recap.costs].sort((a, b) => b.heaviest - a.heaviest);
  return cost ? { kind: "heaviest", cost, tick: cost.tick } : { kind: "no-fall", tick: startOf(recap) };
}

/** A blow that was shared as it should be is no lesson, so only a faultless party is told of one. */
function costFinding(recap: RaidRecap): Finding {
  const [cost] = [...recap.costs].sort((a, b) => b.avoidable - a.avoidable);
  if (!cost) return { kind: "no-damage", tick: startOf(recap) };
  const victim = fallsOf(recap).find(({ tick }) => tick === cost.tick);
  return { kind: "dearest", cost, tick: cost.tick, seat: victim?.seat };
}

function attemptFinding({ bossPercent, fightTicks, endTick: tick, earlier }: RaidRecap): Finding {
  const attempt = { bossPercent, fightTicks };
  if (!earlier) return { kind: "first-attempt", attempt, tick };
  const { best, count } = earlier;
  const kind = isBetterAttempt(attempt, best) ? "better" : isBetterAttempt(best, attempt) ? "worse" : "level";
  return { kind, attempt, best, number: count + 1, tick };
}

/** Why the hero in seat `viewer` fell, what cost the party most, and how the fight compares with its best. */
export const findingsOf = (recap: RaidRecap, viewer?: number): [Finding, Finding, Finding] => [
  fallFinding(recap, viewer),
  costFinding(recap),
  attemptFinding(recap),
];

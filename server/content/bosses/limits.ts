import type { Mechanic, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { attacksOf, nextOf, partsOf, type Finding } from "./links.ts";

export const BOSS_LIMITS = {
  /** In a folder. */
  bosses: 50,
  /** The schema allows a few more, for those that are added by default. */
  mechanics: 60,
  /** As compact JSON. A room sends it to everyone who joins, in one piece with the rest of its state. */
  bytes: 20_000,
  /** Mechanics that start one another, within one attack. */
  nesting: 4,
  /** Attacks that follow one another with no rest. */
  chain: 10,
};

/** For each mechanic, how many there are on the longest path of `links` from it, itself included. */
function depthsOf({ mechanics }: RaidEncounter, links: (mechanic: Mechanic) => string[]) {
  const known = new Map<string, number>();
  return function depthOf(id: string): number {
    const mechanic = mechanics[id];
    if (mechanic && !known.has(id)) known.set(id, 1 + Math.max(0, ...links(mechanic).map(depthOf)));
    return known.get(id) ?? 0;
  };
}

export function* limitFindings(encounter: RaidEncounter): Generator<Finding> {
  const { bytes, nesting, chain } = BOSS_LIMITS;
  const size = Buffer.byteLength(JSON.stringify(encounter));
  if (size > bytes)
    yield [[], `it comes to ${size} bytes, and ${bytes} is the most. Remove mechanics, or shorten texts.`];
  const [nestingOf, chainOf] = [depthsOf(encounter, partsOf), depthsOf(encounter, nextOf)];
  const { boss, creatures } = attacksOf(encounter);
  for (const id of new Set([...boss, ...creatures])) {
    if (nestingOf(id) > nesting)
      yield [
        ["mechanics", id],
        `its parts start one another ${nestingOf(id)} deep, and ${nesting} is the most.`,
      ];
    if (chainOf(id) === chain + 1)
      yield [["mechanics", id, "next"], `this makes a chain of more than ${chain} attacks. Split it in two.`];
  }
}

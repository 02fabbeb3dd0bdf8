import { fightText } from "../../../shared/brawl/narration.ts";
import { printRoster } from "../../../shared/brawl/roster/print.ts";
import type { BrawlShow, Staged } from "./show.ts";

function describe({ fight, isDecided }: Staged): string {
  const { number, attacker, defender } = fight;
  const pair = `Fight: ${number}, line ${attacker.index + 1} attacks line ${defender.index + 1}`;
  return isDecided ? `${pair}\n${fightText(fight, "en")}` : pair;
}

/** A roster whose comment says the rest, so that the command plays it again as it is. */
export function bugReport({ fighters, seed, staged }: BrawlShow): string {
  const current = staged.peek();
  return [
    `${printRoster(fighters)}0`,
    `Seed: ${seed}`,
    current ? describe(current) : "Fight: none yet",
    `To play it again: downworld brawl FILE --seed ${seed}\n`,
  ].join("\n");
}

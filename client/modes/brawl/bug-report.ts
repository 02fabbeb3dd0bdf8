import { fightText } from "../../../shared/brawl/narration.ts";
import { formatRoster } from "../../../shared/brawl/roster/print.ts";
import type { BrawlPlayback, DisplayedFight } from "./playback.ts";

function describeFight({ fight, isDecided }: DisplayedFight): string {
  const { number, attacker, defender } = fight;
  const pair = `Fight: ${number}, line ${attacker.index + 1} attacks line ${defender.index + 1}`;
  return isDecided ? `${pair}\n${fightText(fight, "en")}` : pair;
}

/** The report is itself a roster, with the details in its comment, so that the command can replay it as it is. */
export function formatBugReport({ fighters, seed, displayedFight }: BrawlPlayback): string {
  const current = displayedFight.peek();
  return [
    `${formatRoster(fighters)}0`,
    `Seed: ${seed}`,
    current ? describeFight(current) : "Fight: none yet",
    `To play it again: downworld brawl FILE --seed ${seed}\n`,
  ].join("\n");
}

import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import type { Point } from "../../shared/math/geometry.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import type { Finding } from "../../shared/raid/fairness/finding.ts";
import { proveFair } from "../../shared/raid/fairness/prove.ts";
import { simulateBotRaids, type RaidSimulation } from "../../shared/raid/simulate.ts";
import { plural } from "../../shared/text/plural.ts";
import type { ContentDocument } from "../content/document.ts";
import { formatProblem } from "../content/problems.ts";
import { alignColumns } from "./columns.ts";

const PARTY_SIZES = [1, 4];

const place = ({ x, y }: Point): string => `x ${x}, y ${y}`;

const labelled = (label: string, ...parts: (string | false | 0 | undefined)[]): string[] =>
  parts.some(Boolean) ? [`  ${label} ${parts.filter(Boolean).join(", ")}`] : [];

/** `document` is the file that holds the boss, unless it is built in. */
function describeFinding(id: string, finding: Finding, document?: ContentDocument): string {
  const { mechanic, attack, after, difficulty, phase, heroClass, heroes, weather } = finding;
  const { hero, attacker, seconds, problem } = finding;
  const path = ["bosses", id, ...(mechanic ? ["mechanics", mechanic] : ["boss", "health"])];
  const file = document?.source.file ?? "";
  return [
    formatProblem({ severity: "error", file, ...document?.locate(path, "key"), path, message: problem }),
    ...labelled(
      "when: ",
      phase && `phase ${phase}`,
      difficulty,
      weather,
      heroes && `a party of ${heroes}${heroClass ? ` (${heroClass})` : ""}`,
      seconds === undefined
        ? attack !== mechanic && attack && `in "${attack}"`
        : `${seconds} s into "${attack}"`,
      after && `which follows "${after}"`,
    ),
    ...labelled(
      "where:",
      hero && attacker && `the hero starts at ${place(hero)}, and the attacker at ${place(attacker)}`,
    ),
  ].join("\n");
}

/** Prints the proof's verdict. Returns whether the boss is fair. */
export function reportProof(encounter: RaidEncounter, document?: ContentDocument): boolean {
  const { findings, takeDash, trials, trialsWanted } = proveFair(encounter);
  const { id, names } = encounter;
  const count = findings.length;
  if (count > 0) {
    console.log(`\n${names.en} is unfair: ${count} ${plural("en", count, "finding", "findings")}.`);
    for (const finding of findings) console.log(describeFinding(id, finding, document));
  }
  if (trials < trialsWanted)
    console.log(
      `\n${names.en} is not proved: the search reached its limit after ${trials} of ${trialsWanted} trials. ${
        count > 0
          ? "Mend these, and check again."
          : "Lengthen its tightest warnings, or use fewer areas at once."
      }`,
    );
  else if (count === 0)
    console.log(`\n${names.en} is fair: every class has an answer in all ${trials} trials, and can win.`);
  if (takeDash.length > 0)
    console.log(
      `From some places, only a dash gets out of: ${takeDash.join(", ")}. More warning would help.`,
    );
  console.log(`To try it, open /practice/${id} on a server that has it.`);
  return count === 0 && trials === trialsWanted;
}

function describeDeadliest(costs: RaidSimulation["costs"], falls: number): string {
  // The sort keeps the dearest in health first, among those that fell as many.
  const [deadliest] = [...costs].sort((a, b) => b.falls - a.falls);
  if (!deadliest) return "none";
  const why = falls > 0 ? `${Math.round((100 * deadliest.falls) / falls)}% of falls` : "most damage";
  return `${deadliest.mechanic} (${why})`;
}

export function reportWinRates(encounter: RaidEncounter, fights: number, seed: number): void {
  console.log(`\n${encounter.names.en}, against bots that have a person's flaws:\n`);
  const rows = DIFFICULTY_NAMES.flatMap((difficulty) =>
    PARTY_SIZES.map((heroes) => {
      const options = { encounter, difficulty, heroes, botSkill: BALANCE_BOTS.team, seed };
      const { wins, medianSeconds, costs } = simulateBotRaids(options, fights);
      const falls = costs.reduce((sum, each) => sum + each.falls, 0);
      return [
        difficulty,
        String(heroes),
        `${Math.round((100 * wins) / fights)}%`,
        medianSeconds === null ? "-" : String(Math.round(medianSeconds)),
        falls.toFixed(1),
        describeDeadliest(costs, falls),
      ];
    }),
  );
  const titles = ["difficulty", "heroes", "wins", "seconds", "falls", "deadliest"];
  console.log(alignColumns([titles, ...rows]).join("\n"));
  console.log(
    `\nEach row is ${fights} ${plural("en", fights, "fight", "fights")} (--fights). Seconds are the median of the wins. Falls are how often a hero goes down in one fight.`,
  );
}

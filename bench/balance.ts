import { DIFFICULTY_NAMES } from "../shared/content/difficulties.ts";
import { seconds, TICKS_PER_SECOND } from "../shared/math/units.ts";
import { ALLY, RECKLESS } from "../shared/raid/bot.ts";
import { simulateFight } from "../shared/raid/simulation.ts";

const FIGHTS = Number(process.argv[2] ?? 200);
const PLAYERS = {
  "dodge in 300 ms": ALLY,
  "dodge in 1 s": { reactionTicks: seconds(1) },
  "stand and attack": RECKLESS,
};

const rows = DIFFICULTY_NAMES.flatMap((difficulty) =>
  Object.entries(PLAYERS).flatMap(([bots, temperament]) =>
    [1, 4, 8].map((heroes) => {
      const wins = Array.from({ length: FIGHTS }, (_, seed) =>
        simulateFight({ seed, heroes, difficulty, temperament }),
      )
        .filter((fight) => fight.stage === "won")
        .map((fight) => Math.round(fight.fightTicks / TICKS_PER_SECOND))
        .sort((a, b) => a - b);
      const [fastest, median, slowest] = [wins[0], wins[wins.length >> 1], wins.at(-1)];
      return {
        difficulty,
        bots,
        heroes,
        "won %": Math.round((1000 * wins.length) / FIGHTS) / 10,
        fastest,
        median,
        slowest,
      };
    }),
  ),
);

console.log(`${FIGHTS} seeded fights a row; times are those of the wins, in seconds.`);
console.table(rows);

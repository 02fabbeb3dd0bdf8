import { expect, test } from "vitest";
import { Brawl } from "../../../shared/brawl/brawl.ts";
import { truncateForDisplay } from "../../../shared/brawl/fighter.ts";
import { attackerWins } from "../../../shared/brawl/matchups.ts";
import { explainFight, fightText } from "../../../shared/brawl/narration.ts";
import { fightToBattleLog } from "../../../shared/brawl/playback.ts";
import { readRoster } from "../../../shared/brawl/roster/read.ts";
import { SAMPLE_ROSTER_NAMES, sampleRosterText } from "../../../shared/brawl/sample-rosters.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";

function fighter(kind, strength, lives = 1) {
  const [heroClass, skill] = kind.split(" ");
  return { name: kind, class: heroClass, lives, strength, ...(skill && { skill }) };
}

function fightsOf(fighters, seed) {
  const [brawl, fights] = [new Brawl(fighters, seed), []];
  brawl.fightUntil(Infinity, (fight) => fights.push(fight));
  return { brawl, fights };
}

const KINDS = ["warrior", "sorcerer", "thief A", "thief B", "thief C"];
/** By attacker, against each of `KINDS`: the strength needed above the defender's, or the result at any strength. */
const TABLE = {
  warrior: [0, true, true, true, true],
  sorcerer: [5, 0, true, true, true],
  "thief A": [0, 5, 0, false, false],
  "thief B": [5, 5, true, 0, false],
  "thief C": [10, 5, true, true, 0],
};
const CELLS = KINDS.flatMap((attacker) =>
  KINDS.map((defender, index) => [attacker, defender, TABLE[attacker][index]]),
);

test.each(CELLS)("a %s attacks a %s: %s", (attacker, defender, cell) => {
  const wins = (lead) => attackerWins(fighter(attacker, 50 + lead), fighter(defender, 50));
  if (typeof cell === "number") expect([cell - 1, cell, cell + 1].map(wins)).toEqual([false, true, true]);
  else expect([-49, -1, 0, 1, 1000].map(wins)).toEqual(Array(5).fill(cell));
});

test("each fight is between two living fighters and costs its loser a life, until one is left", () => {
  const { fighters } = readRoster(sampleRosterText("siege", "en"));
  for (let seed = 0; seed < 10; seed++) {
    const { brawl, fights } = fightsOf(fighters, seed);
    const lives = fighters.map((each) => each.lives);
    for (const { attacker, defender, winner, loser, livesLeft, winnerLives } of fights) {
      expect(attacker !== defender && lives[attacker.index] > 0 && lives[defender.index] > 0).toBe(true);
      const order = attackerWins(attacker.fighter, defender.fighter)
        ? [attacker, defender]
        : [defender, attacker];
      expect([winner.index, loser.index]).toEqual(order.map(({ index }) => index));
      expect([winnerLives, livesLeft]).toEqual([lives[winner.index], --lives[loser.index]]);
    }
    expect(lives.flatMap((left, index) => (left > 0 ? [index] : []))).toEqual([brawl.winner.index]);
    const fallen = fights.filter(({ livesLeft }) => livesLeft === 0).map(({ loser }) => loser);
    expect(brawl.standings()).toEqual([brawl.winner, ...fallen.reverse()]);
  }
});

test("every pair is drawn about as often as any other, and the seed alone decides which", () => {
  const fighters = KINDS.slice(0, 4).map((kind) => fighter(kind, 5, 10_000));
  const pairsOf = (seed) =>
    fightsOf(fighters, seed)
      .fights.slice(0, 12_000)
      .map(({ attacker, defender }) => `${attacker.index}${defender.index}`);
  const pairs = pairsOf(1);
  const counts = [...new Set(pairs)].map((pair) => pairs.filter((each) => each === pair).length);
  expect(counts).toHaveLength(12);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
  expect(pairsOf(1).join()).toBe(pairs.join());
  expect(pairsOf(2).join()).not.toBe(pairs.join());
});

test.each([
  [
    "warrior",
    1,
    "thief C",
    "A warrior who attacks a thief always wins.",
    "Un guerrier qui attaque un voleur gagne toujours.",
  ],
  [
    "sorcerer",
    14,
    "warrior",
    "Sorcerer against warrior: strength 14 < 10 + 5.",
    "Sorcier contre guerrier\u00a0: force 14 < 10 + 5.",
  ],
  [
    "thief B",
    10,
    "thief B",
    "Thief B against thief B: strength 10 ≥ 10.",
    "Voleur B contre voleur B\u00a0: force 10 ≥ 10.",
  ],
  [
    "thief A",
    99,
    "thief C",
    "Between thieves, skill C beats skill A.",
    "Entre voleurs, le talent C bat le talent A.",
  ],
])("the log explains a %s of strength %i against a %s", (attacker, strength, defender, ...reasons) => {
  const { fights } = fightsOf([fighter(attacker, strength, 30), fighter(defender, 10, 30)], 1);
  const fight = fights.find((each) => each.attacker.index === 0);
  expect([explainFight(fight, "en"), explainFight(fight, "fr")]).toEqual(reasons);
  expect(fightText(fight, "en")).toContain(`${attacker} attacks ${defender} and`);
});

test("a long name is cut between characters", () => {
  expect(truncateForDisplay("🧊".repeat(40))).toBe("🧊".repeat(40));
  expect(truncateForDisplay("🧊".repeat(41))).toBe(`${"🧊".repeat(39)}…`);
});

test.each(SAMPLE_ROSTER_NAMES)(
  "%s is the same clean roster in both languages, and any class may win it",
  (name) => {
    const [en, fr] = ["en", "fr"].map((language) => readRoster(sampleRosterText(name, language)));
    expect([en.problems, fr.problems]).toEqual([[], []]);
    const figures = ({ fighters }) => fighters.map((each) => ({ ...each, name: "" }));
    expect(figures(fr)).toEqual(figures(en));
    const winners = Array.from({ length: 200 }, (_, seed) => fightsOf(en.fighters, seed).brawl.winner);
    expect(new Set(winners.map((winner) => winner.fighter.class)).size).toBe(3);
    const titles = en.fighters.map((_, index) => winners.filter((winner) => winner.index === index).length);
    expect(Math.max(...titles)).toBeLessThan(100);
  },
);

test("a fight's script uses the bestiary's moves, and wounds only the loser", () => {
  for (const fight of fightsOf(readRoster(sampleRosterText("siege", "en")).fighters, 1).fights) {
    const script = fightToBattleLog(fight);
    for (const { move } of script.filter(({ type }) => type === "move"))
      expect(BESTIARY.moves).toHaveProperty(move);
    expect(script.filter(({ damage }) => damage > 0).map((hit) => hit.fighter)).toEqual([fight.loser.index]);
    expect(script.at(-1).type).toBe(fight.livesLeft === 0 ? "faint" : "hit");
  }
});

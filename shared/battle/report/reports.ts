import { SPECIES } from "../../content/bestiary/species.ts";
import { isolated } from "../../text/isolated.ts";
import type { Turn } from "../battle.ts";
import type { Gauntlet, GauntletFight } from "../simulation/gauntlet.ts";
import type { Ranking } from "../simulation/ranking.ts";
import type { Cell, Column, Report } from "./report.ts";
import { WORDS, type Language } from "./words.ts";

const cell = (value: string | number): Cell => ({ text: String(value) });
const figures = (...titles: string[]): Column[] => titles.map((title) => ({ title, kind: "number" }));

export function gauntletReport(
  { hero, fallen, wins, fights }: Gauntlet,
  language: Language,
  seed: number,
): Report {
  const words = WORDS[language];
  function rowOf(
    fight: GauntletFight,
    { turn, attacker, action, damage, playerHealth, enemyHealth }: Turn,
  ): Cell[] {
    const { lvl, xp, strength, maxHealth } = fight.hero;
    const told = `${isolated(attacker)} ${words.actions[action]}`;
    return [
      ...[
        turn,
        lvl,
        xp,
        strength,
        `${playerHealth}/${maxHealth}`,
        `${enemyHealth}/${fight.enemy.maxHealth}`,
        damage,
      ],
      damage === 0 && action !== "fly" ? `${told} ${words.cancelled}` : told,
    ].map(cell);
  }
  const kind = `${words.races[hero.race]}, ${SPECIES[hero.heroClass].names[language]}`.toLowerCase();
  const who = `${isolated(hero.name)} (${kind}, ${words.sheet(hero)})`;
  const last = fights.at(-1);
  const story = words.gauntletSummary(
    who,
    wins,
    last?.round ?? 1,
    isolated(last?.enemy.name ?? ""),
    fallen.lvl,
  );
  return {
    language,
    title: words.gauntlet,
    summary: `${story} ${words.seed(seed)}`,
    columns: [
      ...figures(
        words.turn,
        words.level,
        words.xp,
        words.strength,
        words.heroHealth,
        words.enemyHealth,
        words.damage,
      ),
      { title: words.action, kind: "text" },
    ],
    groups: fights.map((fight) => ({
      heading: words.fight(
        fight.round,
        `${isolated(fight.enemy.name)} (${words.sheet(fight.enemy)})`,
        fight.outcome === "PLAYER_WON",
      ),
      rows: fight.turns.map((turn) => rowOf(fight, turn)),
    })),
  };
}

export function rankingReport({ fights, ranks }: Ranking, language: Language, seed: number): Report {
  const words = WORDS[language];
  const rate = (share: number | null): Cell =>
    share === null ? cell("–") : { text: words.percent(Math.round(share * 100)), share };
  const rows = ranks.map(({ name, winRate, against }, index) => [
    cell(index + 1),
    cell(name),
    rate(winRate),
    ...against.map(rate),
  ]);
  return {
    language,
    title: words.ranking,
    summary: `${words.rankingSummary(fights)} ${words.seed(seed)}`,
    columns: [
      ...figures(words.rank),
      { title: words.enemy, kind: "text" },
      ...figures(words.winRate, ...ranks.map(({ name }) => name)),
    ],
    groups: [{ rows }],
  };
}

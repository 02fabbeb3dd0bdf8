import { SPECIES } from "../../content/bestiary/species.ts";
import { bidiIsolate } from "../../text/bidi.ts";
import type { Turn } from "../auto-battle.ts";
import type { Gauntlet, GauntletFight } from "../simulation/gauntlet.ts";
import type { Ranking } from "../simulation/ranking.ts";
import { REPORT_TEXTS, type Language } from "./translations.ts";
import type { Report, ReportCell, ReportColumn } from "./types.ts";

const cell = (value: string | number): ReportCell => ({ text: String(value) });
const numberColumns = (...titles: string[]): ReportColumn[] =>
  titles.map((title) => ({ title, kind: "number" }));

export function gauntletReport(
  { hero, fallen, wins, fights }: Gauntlet,
  language: Language,
  seed: number,
): Report {
  const words = REPORT_TEXTS[language];
  function rowOf(
    fight: GauntletFight,
    { turn, attacker, action, damage, playerHealth, enemyHealth }: Turn,
  ): ReportCell[] {
    const { lvl, xp, strength, maxHealth } = fight.hero;
    const actionText = `${bidiIsolate(attacker)} ${words.actions[action]}`;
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
      damage === 0 && action !== "fly" ? `${actionText} ${words.cancelled}` : actionText,
    ].map(cell);
  }
  const kind = `${words.races[hero.race]}, ${SPECIES[hero.heroClass].names[language]}`.toLowerCase();
  const who = `${bidiIsolate(hero.name)} (${kind}, ${words.sheet(hero)})`;
  const last = fights.at(-1);
  const summaryText = words.gauntletSummary(
    who,
    wins,
    last?.round ?? 1,
    bidiIsolate(last?.enemy.name ?? ""),
    fallen.lvl,
  );
  return {
    language,
    title: words.gauntlet,
    summary: `${summaryText} ${words.seed(seed)}`,
    columns: [
      ...numberColumns(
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
        `${bidiIsolate(fight.enemy.name)} (${words.sheet(fight.enemy)})`,
        fight.outcome === "PLAYER_WON",
      ),
      rows: fight.turns.map((turn) => rowOf(fight, turn)),
    })),
  };
}

export function rankingReport({ fights, ranks }: Ranking, language: Language, seed: number): Report {
  const words = REPORT_TEXTS[language];
  const rate = (share: number | null): ReportCell =>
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
      ...numberColumns(words.rank),
      { title: words.enemy, kind: "text" },
      ...numberColumns(words.winRate, ...ranks.map(({ name }) => name)),
    ],
    groups: [{ rows }],
  };
}

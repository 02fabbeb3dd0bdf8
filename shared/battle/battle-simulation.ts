import { requireInteger, requireOneOf } from "../combat/checks.ts";
import { ENEMY_CLASSES } from "../combat/enemies.ts";
import { Enemy } from "../combat/enemy.ts";
import { Hero } from "../combat/hero.ts";
import { SPECIES } from "../content/bestiary/species.ts";
import { Random } from "../math/random.ts";
import { checkSeed, type BattleOptions } from "./auto-battle.ts";
import { gauntletReport, rankingReport } from "./report/builders.ts";
import { reportPageHtml, reportTableHtml } from "./report/html.ts";
import { reportText } from "./report/text.ts";
import { LANGUAGES, type Language } from "./report/translations.ts";
import type { Report } from "./report/types.ts";
import { runGauntlet, type Gauntlet } from "./simulation/gauntlet.ts";
import { runRanking, type Ranking } from "./simulation/ranking.ts";

/** High enough to outlast a round or two. */
export const DEFAULT_GAUNTLET_LEVEL = 5;
/** What the page and the command take for a hero. Each keeps the table to a few thousand rows. */
export const GAUNTLET_LIMITS = { health: 10_000, strength: 1000 } as const;
export const MAX_SIMULATION_SEED = 4_294_967_295;
export const RANKING_FIGHTS = { usual: 200, most: 10_000 } as const;

export interface SimulationOptions extends BattleOptions {
  /** The six classes at level 1, if left out. They are copied for each fight. */
  enemies?: readonly Enemy[];
  /** Of the tables, and of the six enemies' names. */
  language?: Language;
}

export interface Printable {
  report: Report;
  /** One `<table>`, or with `standalone` a whole page. Names are escaped. */
  toHtml(options?: { standalone?: boolean }): string;
  toText(): string;
}

const printable = (report: Report): Printable => ({
  report,
  toHtml: ({ standalone = false } = {}) => (standalone ? reportPageHtml : reportTableHtml)(report),
  toText: () => reportText(report),
});

const sixEnemies = (language: Language): Enemy[] =>
  (Object.keys(ENEMY_CLASSES) as (keyof typeof ENEMY_CLASSES)[]).map(
    (species) => new ENEMY_CLASSES[species]({ name: SPECIES[species].names[language] }),
  );

/** Many plain battles. The same options give the same result, and no combatant that is passed in is changed. */
export class BattleSimulation {
  private readonly seed: number;
  private readonly raceBonus: boolean;
  private readonly language: Language;
  private readonly enemies: readonly Enemy[];

  constructor({ seed = 1, raceBonus = true, language = "en", enemies, ...others }: SimulationOptions = {}) {
    if (Object.keys(others).length > 0)
      throw new TypeError(
        "The options are seed, raceBonus, language and enemies. A hero goes to gauntlet(hero)",
      );
    this.seed = checkSeed(seed);
    this.raceBonus = raceBonus;
    this.language = requireOneOf("language", language, LANGUAGES);
    this.enemies = enemies ?? sixEnemies(language);
    if (
      this.enemies.length === 0 ||
      !this.enemies.every((enemy) => enemy instanceof Enemy && enemy.isAlive())
    )
      throw new TypeError("enemies must be a list of one living Enemy or more");
  }

  /** The hero against each enemy in turn, round after round and a level higher each time, until the hero dies. */
  gauntlet(hero = new Hero({ lvl: DEFAULT_GAUNTLET_LEVEL })): Gauntlet & Printable {
    if (!(hero instanceof Hero && hero.isAlive())) throw new TypeError("A gauntlet takes a living Hero");
    const gauntlet = runGauntlet(hero, this.enemies, new Random(this.seed), this.raceBonus);
    return { ...gauntlet, ...printable(gauntletReport(gauntlet, this.language, this.seed)) };
  }

  /** The enemies against each other, `fights` times for each pair from each side, ordered by their share of wins. */
  ranking({ fights = RANKING_FIGHTS.usual }: { fights?: number } = {}): Ranking & Printable {
    if (this.enemies.length < 2) throw new RangeError("A ranking takes two enemies or more");
    requireInteger("fights", fights, 1, RANKING_FIGHTS.most);
    const ranking = runRanking(this.enemies, new Random(this.seed), fights);
    return { ...ranking, ...printable(rankingReport(ranking, this.language, this.seed)) };
  }
}

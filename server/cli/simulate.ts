import { writeFileSync } from "node:fs";
import {
  BattleSimulation,
  DEFAULT_GAUNTLET_LEVEL,
  GAUNTLET_LIMITS,
  MAX_SIMULATION_SEED,
  RANKING_FIGHTS,
  type Printable,
} from "../../shared/battle/battle-simulation.ts";
import { LANGUAGES } from "../../shared/battle/report/translations.ts";
import { Hero } from "../../shared/combat/hero.ts";
import { MAX_LEVEL } from "../../shared/combat/levels.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { cleanName, MAX_NAME_LENGTH } from "../../shared/protocol/player-name.ts";
import { errorCodeOf } from "../store/engine.ts";
import { choiceOption, integerOption, readArguments, usageError } from "./arguments.ts";
import { writeError } from "./new-file.ts";

export const SIMULATE_HELP = `simulate gauntlet sends a hero against each enemy in turn until it dies, and lists every turn.
simulate ranking pits the enemies against each other, and orders them by power.
  --seed N       the same seed gives the same result (1)
  --html FILE    write a standalone page, in place of the table in the terminal
  --lang L       ${LANGUAGES.join(" or ")} (en)
  --fights N     ranking: fights for each pair from each side (${RANKING_FIGHTS.usual})
  --name TEXT, --race ${RACES.join("|")}, --class ${HERO_CLASSES.join("|")},
  --level N (${DEFAULT_GAUNTLET_LEVEL}), --health N, --strength N
                 gauntlet: the hero. What is left out comes from its class.`;

const COMMON = ["seed", "html", "lang"] as const;
const OWN_OPTIONS = {
  gauntlet: ["name", "race", "class", "level", "health", "strength"],
  ranking: ["fights"],
} as const;
const OPTIONS = [...COMMON, ...OWN_OPTIONS.gauntlet, ...OWN_OPTIONS.ranking];
type Values = Partial<Record<(typeof OPTIONS)[number], string>>;

function heroFrom(values: Values): Hero {
  const name = values.name === undefined ? undefined : cleanName(values.name);
  if (values.name !== undefined && !name) throw usageError(`--name needs 1 to ${MAX_NAME_LENGTH} characters`);
  return new Hero({
    name,
    race: choiceOption("race", values.race?.replace(/^human$/i, "humans"), RACES),
    heroClass: choiceOption("class", values.class, HERO_CLASSES),
    lvl: integerOption("level", values.level, 1, MAX_LEVEL) ?? DEFAULT_GAUNTLET_LEVEL,
    health: integerOption("health", values.health, 1, GAUNTLET_LIMITS.health),
    strength: integerOption("strength", values.strength, 1, GAUNTLET_LIMITS.strength),
  });
}

function save(path: string, result: Printable): void {
  try {
    writeFileSync(path, result.toHtml({ standalone: true }));
  } catch (error) {
    throw writeError(JSON.stringify(path), errorCodeOf(error));
  }
  console.log(`Wrote ${path}`);
}

export function simulate(args: string[]): void {
  const { values, positionals } = readArguments(args, OPTIONS);
  const kind = positionals.join(" ");
  if (kind !== "gauntlet" && kind !== "ranking")
    throw usageError(`simulate takes gauntlet or ranking${kind && `, not ${JSON.stringify(kind)}`}`);
  const stray = OWN_OPTIONS[kind === "gauntlet" ? "ranking" : "gauntlet"].find((name) => name in values);
  if (stray) throw usageError(`The ${kind} takes no --${stray}`);
  if (values.html === "") throw usageError("--html needs a file name");

  const simulation = new BattleSimulation({
    seed: integerOption("seed", values.seed, 0, MAX_SIMULATION_SEED),
    language: choiceOption("lang", values.lang, LANGUAGES),
  });
  const result =
    kind === "gauntlet"
      ? simulation.gauntlet(heroFrom(values))
      : simulation.ranking({ fights: integerOption("fights", values.fights, 1, RANKING_FIGHTS.most) });
  if (values.html === undefined) console.log(result.toText());
  else save(values.html, result);
}

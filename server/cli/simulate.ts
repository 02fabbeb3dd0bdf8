import { writeFileSync } from "node:fs";
import {
  BattleSimulation,
  GAUNTLET_LEVEL,
  GAUNTLET_LIMITS,
  LARGEST_SEED,
  RANKING_FIGHTS,
  type Printable,
} from "../../shared/battle/battle-simulation.ts";
import { LANGUAGES } from "../../shared/battle/report/words.ts";
import { Hero } from "../../shared/combat/hero.ts";
import { MAX_LEVEL } from "../../shared/combat/progress.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { cleanName, MAX_NAME_LENGTH } from "../../shared/protocol/player-name.ts";
import { codeOf } from "../store/engine.ts";
import { choiceOption, misuse, readArguments, wholeOption } from "./arguments.ts";
import { cannotWrite } from "./new-file.ts";

export const SIMULATE_HELP = `simulate gauntlet sends a hero against each enemy in turn until it dies, and lists every turn.
simulate ranking pits the enemies against each other, and orders them by power.
  --seed N       the same seed gives the same result (1)
  --html FILE    write a standalone page, in place of the table in the terminal
  --lang L       ${LANGUAGES.join(" or ")} (en)
  --fights N     ranking: fights for each pair from each side (${RANKING_FIGHTS.usual})
  --name TEXT, --race ${RACES.join("|")}, --class ${HERO_CLASSES.join("|")},
  --level N (${GAUNTLET_LEVEL}), --health N, --strength N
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
  if (values.name !== undefined && !name) throw misuse(`--name needs 1 to ${MAX_NAME_LENGTH} characters`);
  return new Hero({
    name,
    race: choiceOption("race", values.race?.replace(/^human$/i, "humans"), RACES),
    heroClass: choiceOption("class", values.class, HERO_CLASSES),
    lvl: wholeOption("level", values.level, 1, MAX_LEVEL) ?? GAUNTLET_LEVEL,
    health: wholeOption("health", values.health, 1, GAUNTLET_LIMITS.health),
    strength: wholeOption("strength", values.strength, 1, GAUNTLET_LIMITS.strength),
  });
}

function save(path: string, result: Printable): void {
  try {
    writeFileSync(path, result.toHtml({ standalone: true }));
  } catch (error) {
    throw cannotWrite(JSON.stringify(path), codeOf(error));
  }
  console.log(`Wrote ${path}`);
}

export function simulate(args: string[]): void {
  const { values, positionals } = readArguments(args, OPTIONS);
  const kind = positionals.join(" ");
  if (kind !== "gauntlet" && kind !== "ranking")
    throw misuse(`simulate takes gauntlet or ranking${kind && `, not ${JSON.stringify(kind)}`}`);
  const stray = OWN_OPTIONS[kind === "gauntlet" ? "ranking" : "gauntlet"].find((name) => name in values);
  if (stray) throw misuse(`The ${kind} takes no --${stray}`);
  if (values.html === "") throw misuse("--html needs a file name");

  const simulation = new BattleSimulation({
    seed: wholeOption("seed", values.seed, 0, LARGEST_SEED),
    language: choiceOption("lang", values.lang, LANGUAGES),
  });
  const result =
    kind === "gauntlet"
      ? simulation.gauntlet(heroFrom(values))
      : simulation.ranking({ fights: wholeOption("fights", values.fights, 1, RANKING_FIGHTS.most) });
  if (values.html === undefined) console.log(result.toText());
  else save(values.html, result);
}

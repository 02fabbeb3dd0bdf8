import { writeFileSync } from "node:fs";
import {
  BattleSimulation,
  DEFAULT_GAUNTLET_LEVEL,
  type Printable,
} from "../../shared/battle/battle-simulation.ts";
import type { Language } from "../../shared/battle/report/translations.ts";
import { Hero } from "../../shared/combat/hero.ts";
import type { HeroClass, Race } from "../../shared/content/looks.ts";
import { cleanName, MAX_NAME_LENGTH } from "../../shared/protocol/player-name.ts";
import { errorCodeOf } from "../store/engine.ts";
import { usageError } from "./arguments.ts";
import { writeError } from "./atomic-write.ts";
import { getOwn } from "../../shared/content/get-own.ts";
import { simulateDescent, type DescentFlags } from "./simulate-descent.ts";
import { simulateRaid } from "./simulate-raid.ts";

interface SimulateFlags extends DescentFlags {
  html?: string;
  lang?: Language;
  name?: string;
  race?: Race;
  class?: HeroClass;
  level?: number;
  health?: number;
  strength?: number;
}

const FLAGS_OF_KIND: Record<string, readonly string[]> = {
  gauntlet: ["seed", "html", "lang", "name", "race", "class", "level", "health", "strength"],
  ranking: ["seed", "html", "lang", "fights"],
  raid: ["seed", "fights", "boss", "difficulty", "heroes", "bots", "json", "contentDir", "settingsFile"],
  descent: ["seed", "runs", "handicaps", "heroes", "bots", "json", "contentDir", "settingsFile"],
};

function heroFrom(flags: SimulateFlags): Hero {
  const { race, class: heroClass, level: lvl = DEFAULT_GAUNTLET_LEVEL, health, strength } = flags;
  const name = flags.name === undefined ? undefined : cleanName(flags.name);
  if (flags.name !== undefined && !name) throw usageError(`--name needs 1 to ${MAX_NAME_LENGTH} characters`);
  return new Hero({ name, race, heroClass, lvl, health, strength });
}

function save(path: string, result: Printable): void {
  try {
    writeFileSync(path, result.toHtml({ standalone: true }));
  } catch (error) {
    throw writeError(JSON.stringify(path), errorCodeOf(error));
  }
  console.log(`Wrote ${path}`);
}

export function simulate(kind: string, flags: SimulateFlags): void {
  const allowed = getOwn(FLAGS_OF_KIND, kind);
  if (!allowed)
    throw usageError(`simulate takes gauntlet, ranking, raid or descent, not ${JSON.stringify(kind)}`);
  const stray = Object.keys(flags).find((name) => !allowed.includes(name));
  if (stray)
    throw usageError(
      `The ${kind} takes no --${stray.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`,
    );
  if (kind === "raid") return simulateRaid(flags);
  if (kind === "descent") return simulateDescent(flags);
  const { seed, lang: language, fights, html } = flags;
  if (html === "") throw usageError("--html needs a file name");

  const simulation = new BattleSimulation({ seed, language });
  const result = kind === "gauntlet" ? simulation.gauntlet(heroFrom(flags)) : simulation.ranking({ fights });
  if (html === undefined) console.log(result.toText());
  else save(html, result);
}

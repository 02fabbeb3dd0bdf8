import { Command, CommanderError } from "commander";
import manifest from "../../package.json";
import {
  DEFAULT_GAUNTLET_LEVEL,
  GAUNTLET_LIMITS,
  MAX_SIMULATION_SEED,
  RANKING_FIGHTS,
} from "../../shared/battle/battle-simulation.ts";
import { LANGUAGES } from "../../shared/battle/report/translations.ts";
import { MAX_LEVEL } from "../../shared/combat/levels.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { DEFAULT_COMPANIONS } from "../../shared/wilds/win-rate.ts";
import {
  DEFAULT_SETTINGS_FILE,
  flagNameOf,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
} from "../config/settings.ts";
import { checkBestiary } from "../content/read.ts";
import { defineChoiceOption, integerOption, usageError, valueOption } from "./arguments.ts";
import { checkServeArguments, type FlagValues } from "./settings.ts";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import { SIMULATED_RUNS } from "../../shared/descent/rules.ts";
import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";

const DATABASE_SETTINGS: SettingName[] = ["DATA_DIR", "DATABASE_URL", "DATABASE_URL_FILE", "SETTINGS_FILE"];
const CONTENT_SETTINGS: SettingName[] = ["CONTENT_DIR", "SETTINGS_FILE"];

const SETTINGS_HELP = `
A setting is a flag, a variable, or a line of the file ${DEFAULT_SETTINGS_FILE}: --data-dir DIR is DATA_DIR=DIR in the other two.
Flags beat the environment, which beats the file. An address with a password is refused as a flag.`;

const ARGUMENT_COUNT_ERRORS = ["commander.missingArgument", "commander.excessArguments"];

/** A command's code is loaded only when it runs, so that none waits for another's. */
const lazy =
  <Args extends unknown[]>(load: () => Promise<(...args: Args) => void | Promise<void>>) =>
  async (...args: Args) =>
    (await load())(...args);

/** `wrongCount` is said of too few or too many arguments. */
function addCommand(parent: Command, nameAndArguments: string, wrongCount: string): Command {
  return parent.command(nameAndArguments).exitOverride((error) => {
    throw ARGUMENT_COUNT_ERRORS.includes(error.code) ? usageError(wrongCount) : error;
  });
}

function withSettings(command: Command, names: SettingName[]): Command {
  for (const name of names)
    command.addOption(valueOption(flagNameOf(name), SETTINGS[name].placeholder, SETTINGS[name].help));
  return command.addHelpText("after", SETTINGS_HELP);
}

const seedOption = (help: string) => integerOption("seed", 0, MAX_SIMULATION_SEED, help);
const languageOption = () => defineChoiceOption("lang", LANGUAGES, "the language of the result (en)");

function addServe(program: Command, serve: (flags: FlagValues) => Promise<void>): void {
  const command = withSettings(program.command("serve", { isDefault: true }), SETTING_NAMES)
    .usage("[settings]")
    .summary("run the game (the default)")
    .description("Runs the game: pages, API and sockets on one port.")
    .allowExcessArguments()
    .action((flags: FlagValues, { args }: Command) => {
      checkServeArguments(args);
      return serve(flags);
    });
  // Last, where a terminal still shows it.
  program.addHelpText("after", () => `\n${command.helpInformation()}${SETTINGS_HELP}`);
}

function addSimulate(program: Command): void {
  const command = addCommand(program, "simulate <KIND>", "simulate takes gauntlet, ranking, raid or descent")
    .usage("gauntlet|ranking|raid|descent [options]")
    .summary("fight a gauntlet, rank the enemies, or have bots raid or descend")
    .description(
      "gauntlet sends a hero against each enemy in turn until it dies, and lists every turn.\n" +
        "ranking pits the enemies against each other, and orders them by power.\n" +
        "raid has bots with a person's flaws fight a boss, and lists what hurt them most.\n" +
        "descent has them play whole runs, picking their ways and boons by chance.",
    )
    .addOption(seedOption("the same seed gives the same result (1)"))
    .optionsGroup("For a gauntlet or a ranking:")
    .addOption(valueOption("html", "FILE", "write a standalone page, in place of the table in the terminal"))
    .addOption(languageOption())
    .optionsGroup("For a ranking or a raid:")
    .addOption(
      integerOption(
        "fights",
        1,
        RANKING_FIGHTS.most,
        `how many fights; in a ranking, for each pair from each side (${RANKING_FIGHTS.usual})`,
      ),
    )
    .optionsGroup("For a raid:")
    .addOption(valueOption("boss", "ID", `a built-in boss, or one of CONTENT_DIR (${DEFAULT_BOSS})`))
    .addOption(defineChoiceOption("difficulty", DIFFICULTY_NAMES, "its difficulty (normal)"))
    .optionsGroup("For a descent:")
    .addOption(integerOption("runs", 1, SIMULATED_RUNS.most, `how many runs (${SIMULATED_RUNS.usual})`))
    .addOption(valueOption("handicaps", "A,B", "the ids of the handicaps to take on (none)"))
    .optionsGroup("For a raid or a descent:")
    .addOption(integerOption("heroes", 1, MAX_HEROES, "the size of the party (4)"))
    .addOption(
      defineChoiceOption(
        "bots",
        Object.keys(BALANCE_BOTS),
        "team plays the mechanics, loners only dodge, mashers only attack (team)",
      ),
    )
    .option("--json", "print the result as JSON")
    .optionsGroup("For a gauntlet's hero (what is left out comes from its class):")
    .addOption(valueOption("name", "TEXT", "its name"))
    .addOption(defineChoiceOption("race", RACES, "its race", (text) => (text === "human" ? "humans" : text)))
    .addOption(defineChoiceOption("class", HERO_CLASSES, "its class"))
    .addOption(integerOption("level", 1, MAX_LEVEL, `its level (${DEFAULT_GAUNTLET_LEVEL})`))
    .addOption(integerOption("health", 1, GAUNTLET_LIMITS.health, "its health"))
    .addOption(integerOption("strength", 1, GAUNTLET_LIMITS.strength, "its strength"))
    .optionsGroup("Options:")
    .action(lazy(async () => (await import("./simulate.ts")).simulate));
  withSettings(command, CONTENT_SETTINGS);
}

function addContentCommands(program: Command): void {
  const withoutFolder = "Without DIR, it takes CONTENT_DIR, or else the built-in content.";
  const check = addCommand(program, "check [DIR]", "check takes one folder, file or boss")
    .usage("[DIR|FILE|BOSS] [options]")
    .summary("check a folder of content, and prove its bosses fair")
    .description(
      `Reads a folder of content, or one file, lists every mistake, proves each of its bosses fair, and plays each encounter and boss that it adds or changes. BOSS is a built-in boss's id. ${withoutFolder} It exits with 1 for a mistake, and 2 for a boss that is not proved fair.`,
    )
    .addOption(valueOption("boss", "ID", "check only this boss, which may be a built-in one"))
    .addOption(
      integerOption("fights", 0, RANKING_FIGHTS.most, "raids for each figure; 0 for the proof alone").default(
        10,
      ),
    )
    .addOption(valueOption("party", "A,B", `the hero's companions (${DEFAULT_COMPANIONS.join()}), or "none"`))
    .addOption(integerOption("level", 1, MAX_LEVEL, "the party's level (that of the strongest foe)"))
    .addOption(integerOption("battles", 1, 10_000, "battles for each figure").default(30))
    .addOption(seedOption("the same seed gives the same result").default(1))
    .action(lazy(async () => (await import("./check.ts")).check));
  const map = addCommand(program, "map [DIR]", "map takes one folder")
    .usage("[DIR]")
    .summary("draw the valley")
    .description(`Draws the valley, with its coordinates. ${withoutFolder}`)
    .action(lazy(async () => (await import("./map.ts")).map));
  for (const command of [check, map]) withSettings(command, CONTENT_SETTINGS);
}

function addBrawl(program: Command): void {
  addCommand(program, "brawl <FILE>", "brawl takes one file, or - for standard input")
    .usage("FILE [options]")
    .summary("make a roster's fighters fight until one is left")
    .description(
      "Makes a roster's fighters fight until one is left. FILE may be - for standard input. It has one fighter a line: " +
        "class, lives, strength, a thief's skill (A, B or C), then the name. For example: thief 2 5 B Magpie\n" +
        "A header may give the columns another order. For a plain list of names, classes and numbers are drawn from the seed.",
    )
    .addOption(seedOption("the same seed gives the same fights (a random one, which is printed)"))
    .option("--json", "the fighters, the fights and the winner, in place of the explained log")
    .addOption(languageOption())
    .action(lazy(async () => (await import("./brawl.ts")).brawl));
}

function addVerify(program: Command): void {
  addCommand(program, "verify <FILE>", "verify takes one file")
    .usage("FILE")
    .summary("check that a replay was not tampered with")
    .description(
      "Plays a replay again from its seed and inputs. It exits with 0 if that gives what the file shows, 2 if the file " +
        "was tampered with, 3 if it is from other rules, 4 if it holds no inputs, and 5 if it is not a sound replay.",
    )
    .action(lazy(async () => (await import("./verify.ts")).verify));
}

function addBackupCommands(program: Command): void {
  const backup = addCommand(program, "backup <FILE>", "backup takes one file")
    .usage("FILE")
    .summary("write the database to a file")
    .description("Writes the whole database to a new file, while servers run. FILE may be - for a pipe.")
    .action(lazy(async () => (await import("./backup.ts")).backup));
  const restore = addCommand(program, "restore <FILE>", "restore takes one file")
    .usage("FILE [--replace]")
    .summary("read a backup into the database")
    .description(
      "Reads a backup into either kind of database. Stop the servers first. FILE may be - for a pipe.",
    )
    .option("--replace", "erase the players that are there")
    .action(lazy(async () => (await import("./backup.ts")).restore));
  for (const command of [backup, restore]) withSettings(command, DATABASE_SETTINGS);
}

function addProfile(program: Command): void {
  const wrongUse = "profile takes find TEXT, rename ID NAME, ban ID or unban ID; quote a name with spaces";
  const profile = withSettings(program.command("profile"), DATABASE_SETTINGS)
    .usage("COMMAND")
    .summary("find, rename or ban a profile")
    .description("Finds profiles, and renames or bans one by its id. Running servers follow within seconds.");
  for (const [name, operands, description] of [
    ["find", "<TEXT>", "list the profiles with this text in their name"],
    ["rename", "<ID> <NAME>", "rename a profile, in its replays too"],
    ["ban", "<ID>", "ban a profile"],
    ["unban", "<ID>", "lift a ban"],
  ] as const) {
    const command = addCommand(profile, `${name} ${operands}`, wrongUse)
      .usage(operands.replace(/[<>]/g, ""))
      .description(description);
    command.action(async () =>
      (await import("./profile.ts")).runProfileAction(name, command.args, profile.opts()),
    );
  }
  profile.allowExcessArguments().action(() => Promise.reject(usageError(wrongUse)));
}

/** Runs the command that `args` name. A mistake in them is thrown as a `StartError`. */
export async function runProgram(args: string[], serve: (flags: FlagValues) => Promise<void>): Promise<void> {
  // The commands inherit what is set before they are added.
  const program = new Command("downworld")
    .usage("[COMMAND] [options]")
    .version(manifest.version, "-v, --version", "print the version")
    .helpOption("-h, --help", "print the help")
    .helpCommand("help [COMMAND]", "print a command's help")
    .configureHelp({
      optionTerm: ({ flags }) => flags.replace(/[<>]/g, ""),
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options] ", "")}`,
    })
    .configureOutput({
      // Unlike a write, this does not mind a reader such as `head` that has gone.
      writeOut: (text) => console.log(text.trimEnd()),
      outputError: () => undefined,
    })
    .showSuggestionAfterError(false)
    .exitOverride()
    .hook("preAction", checkBestiary);
  addServe(program, serve);
  for (const add of [addSimulate, addContentCommands, addBrawl, addVerify, addBackupCommands, addProfile])
    add(program);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Printing the help or the version also ends in one.
    if (error.exitCode === 0 || error.code === "commander.help") return;
    throw usageError(error.message.replace(/^error: (.)/, (_match, first: string) => first.toUpperCase()));
  }
}

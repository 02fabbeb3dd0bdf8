import { configOf, fromEnvironment, StartError, type Config, type Given } from "../config.ts";
import { flagOf, SETTING_NAMES, SETTINGS, type SettingName } from "../settings.ts";
import { misuse, readArguments } from "./arguments.ts";
import { readSettingsFile } from "./settings-file.ts";

/** The values of a command's options, by their names without the dashes. */
export type Options = Partial<Record<string, string>>;

export const DATABASE_SETTINGS: SettingName[] = [
  "DATA_DIR",
  "DATABASE_URL",
  "DATABASE_URL_FILE",
  "SETTINGS_FILE",
];
export const CONTENT_SETTINGS: SettingName[] = ["CONTENT_DIR", "SETTINGS_FILE"];

export const DATABASE_FLAGS = DATABASE_SETTINGS.map(flagOf);
export const CONTENT_FLAGS = CONTENT_SETTINGS.map(flagOf);

const WITH_PASSWORD = /\/\/[^/]*:.*@|[?&](ssl)?password=/i;

function fromFlags(options: Options): Given {
  const given: Given = {};
  for (const name of SETTING_NAMES) {
    const [text, as] = [options[flagOf(name)], `--${flagOf(name)}`];
    if (text === undefined) continue;
    if (SETTINGS[name].isSecret && WITH_PASSWORD.test(text))
      throw new StartError(
        `${as} holds a password, which any user of this machine can read in the list of processes. Put ${name} in a file named .env, or use ${as}-file.`,
      );
    given[name] = { text, as };
  }
  return given;
}

/** Without `--` before them, which PowerShell may drop, npm keeps flags for itself, and leaves them in its variables. */
function refuseFlagsKeptByNpm(): void {
  const { npm_lifecycle_event: script, ...variables } = process.env;
  const kept = SETTING_NAMES.find((name) => `npm_config_${name.toLowerCase()}` in variables);
  if (kept && (script === "start" || script === "dev"))
    throw new StartError(
      `npm kept --${flagOf(kept)} for itself. Put "--" before the flags, with its quotes: npm run ${script} "--" --${flagOf(kept)} ${SETTINGS[kept].placeholder}`,
    );
}

/** The flags of `serve`, which takes one for every setting. */
export function serverOptions(args: string[]): Options {
  refuseFlagsKeptByNpm();
  const {
    values,
    positionals: [extra],
  } = readArguments(args, SETTING_NAMES.map(flagOf));
  if (extra === undefined) return values;
  const name = SETTING_NAMES.find((known) => extra.toUpperCase().startsWith(`${known}=`));
  throw misuse(
    name
      ? `As an argument, ${name} is written --${flagOf(name)}`
      : `Unknown command ${JSON.stringify(extra)}`,
  );
}

/** `NAME` and `NAME_FILE` are two ways to give one setting, so either hides both in a lower layer. */
function over(upper: Given, lower: Given): Given {
  const bare = (name: string) => name.replace(/_FILE$/, "");
  const hidden = Object.keys(upper).map(bare);
  return {
    ...Object.fromEntries(Object.entries(lower).filter(([name]) => !hidden.includes(bare(name)))),
    ...upper,
  };
}

/** Flags beat the environment, which beats the file. */
function gather(options: Options): Given {
  const given = over(fromFlags(options), fromEnvironment(process.env));
  const path = given.SETTINGS_FILE?.text.trim();
  return path === "" ? given : over(given, readSettingsFile(path && SETTINGS.SETTINGS_FILE.read(path)));
}

/** Runs `work` with the settings. If it then finds fault with one, its message says where that one was given. */
export async function withConfig<Result>(
  options: Options,
  work: (config: Config) => Promise<Result>,
): Promise<Result> {
  const given = gather(options);
  const config = configOf(given);
  try {
    return await work(config);
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    const named = new Set(error.message.match(/\b[A-Z_]{4,}\b/g));
    for (const name of named) {
      const as = (given[name] ?? given[`${name}_FILE`])?.as;
      if (as && as !== name) error.message += ` ${name} comes from ${as.replace(`${name} in `, "")}.`;
    }
    throw error;
  }
}

/** For a command that works on one database, and may erase it. */
export const withDatabase: typeof withConfig = (options, work) =>
  withConfig(options, (config) => {
    if (options["data-dir"] !== undefined && config.databaseUrl)
      throw new StartError(
        "--data-dir names a SQLite database, but DATABASE_URL selects PostgreSQL. To use SQLite, add --database-url= with no value.",
      );
    return work(config);
  });

/** The folder of content that a command is about: the one named, or else the server's own. */
export function folderArgument([folder, extra]: string[], options: Options): string | undefined {
  if (extra !== undefined) throw misuse(`Name one folder, not also ${JSON.stringify(extra)}`);
  return folder ?? configOf({ CONTENT_DIR: gather(options).CONTENT_DIR }).contentDir;
}

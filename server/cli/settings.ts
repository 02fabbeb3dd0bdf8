import { Option } from "commander";
import {
  parseConfig,
  settingsFromEnvironment,
  StartError,
  type Config,
  type RawSettings,
} from "../config/config.ts";
import { flagNameOf, SETTING_NAMES, SETTINGS } from "../config/settings.ts";
import { usageError } from "./arguments.ts";
import { readSettingsFile } from "./settings-file.ts";

/** The settings given as flags, under commander's names for them: `dataDir` for `--data-dir`. */
export type FlagValues = Partial<Record<string, string>>;

const WITH_PASSWORD = /\/\/[^/]*:.*@|[?&](ssl)?password=/i;

function fromFlags(flags: FlagValues): RawSettings {
  const raw: RawSettings = {};
  for (const name of SETTING_NAMES) {
    const label = `--${flagNameOf(name)}`;
    const text = flags[new Option(label).attributeName()];
    if (text === undefined) continue;
    if (SETTINGS[name].isSecret && WITH_PASSWORD.test(text))
      throw new StartError(
        `${label} holds a password, which any user of this machine can read in the list of processes. Put ${name} in a file named .env, or use ${label}-file.`,
      );
    raw[name] = { text, label };
  }
  return raw;
}

/** Without `--` before them, which PowerShell may drop, npm keeps flags for itself, and leaves them in its variables. */
function refuseFlagsKeptByNpm(): void {
  const { npm_lifecycle_event: script, ...variables } = process.env;
  const kept = SETTING_NAMES.find((name) => `npm_config_${name.toLowerCase()}` in variables);
  if (kept && (script === "start" || script === "dev"))
    throw new StartError(
      `npm kept --${flagNameOf(kept)} for itself. Put "--" before the flags, with its quotes: npm run ${script} "--" --${flagNameOf(kept)} ${SETTINGS[kept].placeholder}`,
    );
}

/** `serve` is the default command, so whatever names no other command arrives as its argument. */
export function checkServeArguments([extra]: string[]): void {
  refuseFlagsKeptByNpm();
  if (extra === undefined) return;
  const name = SETTING_NAMES.find((known) => extra.toUpperCase().startsWith(`${known}=`));
  throw usageError(
    name
      ? `As an argument, ${name} is written --${flagNameOf(name)}`
      : `Unknown command ${JSON.stringify(extra)}`,
  );
}

/** `NAME` and `NAME_FILE` are two ways to give one setting, so either hides both in a lower layer. */
function overlay(upper: RawSettings, lower: RawSettings): RawSettings {
  const bare = (name: string) => name.replace(/_FILE$/, "");
  const hidden = Object.keys(upper).map(bare);
  return {
    ...Object.fromEntries(Object.entries(lower).filter(([name]) => !hidden.includes(bare(name)))),
    ...upper,
  };
}

/** Flags beat the environment, which beats the file. */
function gatherSettings(flags: FlagValues): RawSettings {
  const raw = overlay(fromFlags(flags), settingsFromEnvironment(process.env));
  const path = raw.SETTINGS_FILE?.text.trim();
  return path === "" ? raw : overlay(raw, readSettingsFile(path && SETTINGS.SETTINGS_FILE.read(path)));
}

/** Runs `work` with the settings. If it then rejects one, the message says where that one was given. */
export async function withConfig<Result>(
  flags: FlagValues,
  work: (config: Config) => Promise<Result>,
): Promise<Result> {
  const raw = gatherSettings(flags);
  const config = parseConfig(raw);
  try {
    return await work(config);
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    const named = new Set(error.message.match(/\b[A-Z_]{4,}\b/g));
    for (const name of named) {
      const label = (raw[name] ?? raw[`${name}_FILE`])?.label;
      if (label && label !== name)
        error.message += ` ${name} comes from ${label.replace(`${name} in `, "")}.`;
    }
    throw error;
  }
}

/** For a command that works on one database, and may erase it. */
export const withDatabase: typeof withConfig = (flags, work) =>
  withConfig(flags, (config) => {
    if (flags.dataDir !== undefined && config.databaseUrl)
      throw new StartError(
        "--data-dir names a SQLite database, but DATABASE_URL selects PostgreSQL. To use SQLite, add --database-url= with no value.",
      );
    return work(config);
  });

/** The folder of content that a command is about: the one named, or else the server's own. */
export function resolveContentFolder(folder: string | undefined, flags: FlagValues): string | undefined {
  return folder ?? parseConfig({ CONTENT_DIR: gatherSettings(flags).CONTENT_DIR }).contentDir;
}

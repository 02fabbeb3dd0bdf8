import {
  DEFAULT_SETTINGS_FILE,
  flagNameOf,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
} from "../config/settings.ts";
import { BRAWL_HELP } from "./brawl.ts";
import { CHECK_HELP } from "./check.ts";
import { alignColumns } from "./columns.ts";
import { CONTENT_SETTINGS, DATABASE_SETTINGS } from "./settings.ts";
import { SIMULATE_HELP } from "./simulate.ts";

const SERVE_HELP = "serve runs the game: pages, API and sockets on one port.";

function settingsHelp(names: SettingName[]): string {
  const rows = names.map((name) => [
    `--${flagNameOf(name)} ${SETTINGS[name].placeholder}`,
    SETTINGS[name].help,
  ]);
  return [
    `A setting is a flag, a variable, or a line of the file ${DEFAULT_SETTINGS_FILE}: --data-dir DIR is DATA_DIR=DIR in the other two.`,
    "Flags beat the environment, which beats the file. An address with a password is refused as a flag.",
    ...alignColumns(rows).map((row) => `  ${row}`),
  ].join("\n");
}

const VERIFY_HELP = `verify plays a replay again from its seed and inputs. It exits with 0 if that gives what the file shows, 2 if the
file was tampered with, 3 if it is from other rules, 4 if it holds no inputs, and 5 if it is not a sound replay.`;

const BACKUP_HELP = `backup writes the whole database to a new file, while servers run. restore reads one into either kind of database,
and erases the players there only with --replace; stop the servers first. FILE may be - for a pipe.`;

const PROFILE_HELP = `profile finds profiles by a part of their name, and renames or bans one by its id. Running servers follow within
seconds.`;

const TOPICS = [
  { usages: ["simulate gauntlet|ranking [options]"], text: SIMULATE_HELP },
  { usages: ["check [DIR] [options]", "map [DIR]"], text: CHECK_HELP, settings: CONTENT_SETTINGS },
  { usages: ["brawl FILE [options]"], text: BRAWL_HELP },
  { usages: ["verify FILE"], text: VERIFY_HELP },
  { usages: ["backup FILE", "restore FILE [--replace]"], text: BACKUP_HELP, settings: DATABASE_SETTINGS },
  {
    usages: ["profile find TEXT | rename ID NAME | ban ID | unban ID"],
    text: PROFILE_HELP,
    settings: DATABASE_SETTINGS,
  },
  // Last, where a terminal still shows it.
  { usages: ["[serve] [settings]"], text: SERVE_HELP, settings: SETTING_NAMES },
];

function page(usages: string[], texts: string[]): string {
  const synopsis = usages.map((usage) => `downworld ${usage}`).join("\n       ");
  return [`Usage: ${synopsis}`, ...texts].join("\n\n");
}

/** The help of one command, or of them all if `command` is none of them. */
export function helpOn(command: string | undefined): string {
  const topic = TOPICS.find(({ usages }) => usages.some((usage) => /\w+/.exec(usage)?.[0] === command));
  if (topic)
    return page(topic.usages, [topic.text, ...(topic.settings ? [settingsHelp(topic.settings)] : [])]);
  return page(
    [...TOPICS.flatMap(({ usages }) => usages), "[COMMAND] --help", "--version"],
    [...TOPICS.map(({ text }) => text), settingsHelp(SETTING_NAMES)],
  );
}

import { isIP } from "node:net";
import { homedir } from "node:os";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import { MAX_ROOMS, PLAYERS_PER_ADDRESS } from "../../shared/protocol/limits.ts";

export interface ReplaySettings {
  /** Of one replay, as it is stored. */
  maxBytes: number;
  totalBytes: number;
  days: number;
}

export interface NameFilterSettings {
  isOn?: boolean;
  /** A host's own words or phrases. */
  blocked?: readonly string[];
  allowed?: readonly string[];
}

export const DEFAULT_REPLAYS: Readonly<ReplaySettings> = { maxBytes: 4_000_000, totalBytes: 1e9, days: 30 };
export const DEFAULT_DRAIN_MS = 5 * 60_000;
export const DEFAULT_PORT = 2567;
export const DEFAULT_DATA_DIR = "data";
export const DEFAULT_METRICS_HOST = "127.0.0.1";
export const DEFAULT_SETTINGS_FILE = ".env";

interface SettingType<Value> {
  /** What stands for a value in the help. */
  placeholder: string;
  /** What a value must be. */
  expected: string;
  /** Gives undefined for a bad value. */
  read: (text: string) => Value | undefined;
  /** It may hold a password, so no message quotes it. */
  isSecret?: boolean;
}

export interface Setting<Value = unknown> extends SettingType<Value> {
  help: string;
}

const textType = (
  placeholder: string,
  expected: string,
  isValid: (text: string) => boolean,
): SettingType<string> => ({
  ...{ placeholder, expected },
  read: (text) => (isValid(text) ? text : undefined),
});

/** In bytes, days or milliseconds, where the setting counts in `unit`s of those. */
const integerType = (min: number, max: number, unit = 1): SettingType<number> => ({
  placeholder: "N",
  expected: `a whole number from ${min} to ${max}`,
  read: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text * unit : undefined),
});

/** No shell expands the `~` in a file, or after `--flag=`. */
const pathType = (placeholder: string): SettingType<string> => ({
  placeholder,
  expected: "a path",
  read: (text) => text.replace(/^~(?=$|[/\\])/, () => homedir()),
});

const secretUrlType = (example: string, isValid: (text: string) => boolean): SettingType<string> => ({
  ...textType("URL", `like ${example}, with any symbol in the password percent-encoded`, isValid),
  isSecret: true,
});

const PORT = integerType(0, 65_535);
const HOST = textType(
  "ADDRESS",
  "an IP address or a host name, such as 127.0.0.1",
  (text) => isIP(text) !== 0 || z.hostname().safeParse(text).success,
);

const ORIGIN: SettingType<string> = {
  placeholder: "URL",
  expected: "an address with no path, such as https://yeti.example.org",
  read(text) {
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
    const { href, origin } = new URL(text);
    return href === `${origin}/` ? origin : undefined;
  },
};

const PROXIES: SettingType<string[]> = {
  placeholder: "LIST",
  expected: "a list of IP addresses, ranges such as 10.0.0.0/8, or the words loopback and uniquelocal",
  read(text) {
    const list = text.split(/[\s,]+/).filter(Boolean);
    try {
      proxyAddress.compile(list);
      // The library reads a bare number, such as a count of proxies, as an address.
      return list.some((entry) => /^\d+$/.test(entry)) ? undefined : list;
    } catch {
      return undefined;
    }
  },
};

const POSTGRES = secretUrlType(
  "postgres://user:password@host:5432/database",
  (text) => /^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@host/")),
);
const REDIS = secretUrlType(
  "redis://:password@host:6379",
  (text) => /^rediss?:\/\//.test(text) && URL.canParse(text),
);
const NAME = textType("NAME", "up to 40 letters, digits and dashes, such as game-1", (text) =>
  /^[\w-]{1,40}$/.test(text),
);
const LEVELS = ["debug", "info", "warn", "error", "silent"];
const LEVEL = textType("LEVEL", `one of ${LEVELS.join(", ")}`, (text) => LEVELS.includes(text));

const SWITCH: SettingType<boolean> = {
  placeholder: "on|off",
  expected: "on or off",
  read: (text) => (/^(on|off)$/i.test(text) ? /^on$/i.test(text) : undefined),
};
const WORDS: SettingType<string[]> = {
  placeholder: "LIST",
  expected: "a list with commas between its words",
  read: (text) => text.split(/[,;]/),
};

const setting = <Value>(type: SettingType<Value>, help: string): Setting<Value> => ({ ...type, help });
const { days, totalBytes, maxBytes } = DEFAULT_REPLAYS;

/** Each is a variable, a line of the settings file, a flag and a line of the help. */
export const SETTINGS = {
  PORT: setting(PORT, `the port to listen on (${DEFAULT_PORT})`),
  HOST: setting(HOST, "the address to listen on (every interface, so that phones can connect)"),
  PUBLIC_URL: setting(ORIGIN, "the address to put in invitations (this computer's LAN address)"),
  DATA_DIR: setting(pathType("DIR"), `the folder of the SQLite file and the journal (./${DEFAULT_DATA_DIR})`),
  DATABASE_URL: setting(POSTGRES, "a postgres:// address, to use PostgreSQL instead of SQLite"),
  DATABASE_URL_FILE: setting(pathType("FILE"), "a file that holds that address"),
  CONTENT_DIR: setting(
    pathType("DIR"),
    "a folder of JSON files with your own bosses, boons, handicaps and content for the Wilds",
  ),
  REDIS_URL: setting(REDIS, "a redis:// address, to run as one of several processes"),
  REDIS_URL_FILE: setting(pathType("FILE"), "a file that holds that address"),
  PROCESS_NAME: setting(NAME, "this process's name among them, which the proxy routes sockets by"),
  TRUSTED_PROXIES: setting(PROXIES, "the addresses whose forwarded headers are believed (none)"),
  PLAYERS_PER_ADDRESS: setting(
    integerType(PLAYERS_PER_ADDRESS, 100_000),
    `how many may share an address, as at a school (${PLAYERS_PER_ADDRESS})`,
  ),
  MAX_ROOMS: setting(integerType(1, 100_000), `how many rooms this process takes (${MAX_ROOMS})`),
  NAME_FILTER: setting(SWITCH, "whether strangers see a made-up name in place of a rude one (on)"),
  BLOCKED_NAMES: setting(WORDS, "more words and phrases that make a name rude (none)"),
  ALLOWED_NAMES: setting(WORDS, "words that the filter lets through (none)"),
  DRAIN_SECONDS: setting(
    integerType(0, 86_400, 1000),
    `how long matches may go on after SIGTERM (${DEFAULT_DRAIN_MS / 1000})`,
  ),
  METRICS_PORT: setting(PORT, "a second port, which serves /metrics (none)"),
  METRICS_HOST: setting(HOST, `the address that it listens on (${DEFAULT_METRICS_HOST})`),
  LOG_LEVEL: setting(LEVEL, `${LEVELS.join(", ")} (info, or warn in a terminal)`),
  REPLAY_DAYS: setting(
    integerType(1, 36_500),
    `how long replays are kept, but for those of records (${days})`,
  ),
  REPLAY_TOTAL_MB: setting(
    integerType(1, 1_000_000, 1e6),
    `how much room they may take, but for those on a leaderboard (${totalBytes / 1e6})`,
  ),
  REPLAY_MAX_KB: setting(integerType(1, 8000, 1000), `how large one may be (${maxBytes / 1000})`),
  SETTINGS_FILE: setting(
    pathType("FILE"),
    `the file of settings, or empty for none (${DEFAULT_SETTINGS_FILE})`,
  ),
};

export type SettingName = keyof typeof SETTINGS;
export type SettingValue<Name extends SettingName> = ReturnType<(typeof SETTINGS)[Name]["read"]>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** Without its two dashes. */
export const flagNameOf = (name: string): string => name.toLowerCase().replaceAll("_", "-");

/** Valid for every shell: PowerShell and cmd have no `NAME=value command`. */
export const howToSetHint = (name: SettingName, value: string | number): string =>
  `put ${name}=${value} in a file named ${DEFAULT_SETTINGS_FILE}, or pass --${flagNameOf(name)} ${value}`;

import { readFileSync } from "node:fs";
import { decodeTextFile } from "../../shared/text/decode.ts";
import {
  DEFAULT_DATA_DIR,
  DEFAULT_PORT,
  DEFAULT_REPLAYS,
  SETTING_NAMES,
  SETTINGS,
  type NameFilterSettings,
  type ReplaySettings,
  type SettingName,
  type SettingValue,
} from "./settings.ts";

export { DEFAULT_DRAIN_MS, DEFAULT_REPLAYS, type ReplaySettings } from "./settings.ts";

/** An error that whoever starts the server can fix. It is shown as a sentence, with no stack. */
export class StartError extends Error {}

export interface Config {
  port: number;
  /** Undefined listens on every interface. */
  host?: string;
  /** An origin, such as https://yeti.example.org. */
  publicUrl?: string;
  /** Selects PostgreSQL. It holds a password, so no message may quote it. */
  databaseUrl?: string;
  /** The folder of the SQLite file. With neither, the database is in memory, which only tests ask for. */
  dataDir?: string;
  /** A host's own content for the Wilds. */
  contentDir?: string;
  replays?: ReplaySettings;
  /** Joins this process to others. It may hold a password too. */
  redisUrl?: string;
  /** Opens the address of each socket to this process's rooms, for a proxy to route by. */
  processName?: string;
  /** Addresses, ranges and names of ranges, whose forwarded headers are believed. */
  trustedProxies?: string[];
  /** How many players may share an address. The limits on an address grow with it. */
  playersPerAddress?: number;
  maxRooms?: number;
  nameFilter?: NameFilterSettings;
  /** How long matches may go on after SIGTERM. */
  drainMs?: number;
  /** Undefined serves no metrics. */
  metricsPort?: number;
  metricsHost?: string;
  logLevel?: string;
}

/** Settings by their names: the text of each, and a `label` that says where it was given, such as `--port`. */
export type RawSettings = Partial<Record<string, { text: string; label: string }>>;

export function settingsFromEnvironment(environment: NodeJS.ProcessEnv): RawSettings {
  const raw: RawSettings = {};
  for (const name of SETTING_NAMES) {
    const text = environment[name];
    if (text !== undefined) raw[name] = { text, label: name };
  }
  return raw;
}

/** An empty setting has its default. Throws with every bad one. */
export function parseConfig(raw: RawSettings): Config {
  const problems: string[] = [];
  function read<Name extends SettingName>(
    name: Name,
    { text, label } = raw[name] ?? { text: "", label: name },
  ) {
    const { read, expected, isSecret } = SETTINGS[name];
    const trimmed = text.trim();
    const value = trimmed ? read(trimmed) : undefined;
    if (trimmed && value === undefined)
      problems.push(`${label} ${isSecret ? "" : `is ${JSON.stringify(trimmed)}, but `}must be ${expected}.`);
    return value as SettingValue<Name> | undefined;
  }

  function readOrLoad(name: "DATABASE_URL" | "REDIS_URL"): string | undefined {
    const [value, path] = [read(name), read(`${name}_FILE`)];
    if (path === undefined) return value;
    const [label, fileLabel] = [raw[name]?.label ?? name, raw[`${name}_FILE`]?.label ?? name];
    if (value) problems.push(`Set ${label} or ${fileLabel}, not both.`);
    try {
      const text = decodeTextFile(readFileSync(path));
      if (!text.trim()) problems.push(`${fileLabel} is ${JSON.stringify(path)}, which is empty.`);
      return read(name, { text, label: `The address in the file of ${fileLabel}` });
    } catch (error) {
      const { code = "unknown" } = error as NodeJS.ErrnoException;
      problems.push(`${fileLabel} is ${JSON.stringify(path)}, which cannot be read (${code}).`);
      return undefined;
    }
  }

  const config: Config = {
    port: read("PORT") ?? DEFAULT_PORT,
    host: read("HOST"),
    publicUrl: read("PUBLIC_URL"),
    databaseUrl: readOrLoad("DATABASE_URL"),
    dataDir: read("DATA_DIR") ?? DEFAULT_DATA_DIR,
    contentDir: read("CONTENT_DIR"),
    replays: {
      maxBytes: read("REPLAY_MAX_KB") ?? DEFAULT_REPLAYS.maxBytes,
      totalBytes: read("REPLAY_TOTAL_MB") ?? DEFAULT_REPLAYS.totalBytes,
      days: read("REPLAY_DAYS") ?? DEFAULT_REPLAYS.days,
    },
    redisUrl: readOrLoad("REDIS_URL"),
    processName: read("PROCESS_NAME"),
    trustedProxies: read("TRUSTED_PROXIES"),
    playersPerAddress: read("PLAYERS_PER_ADDRESS"),
    maxRooms: read("MAX_ROOMS"),
    nameFilter: {
      isOn: read("NAME_FILTER"),
      blocked: read("BLOCKED_NAMES"),
      allowed: read("ALLOWED_NAMES"),
    },
    drainMs: read("DRAIN_SECONDS"),
    metricsPort: read("METRICS_PORT"),
    metricsHost: read("METRICS_HOST"),
    logLevel: read("LOG_LEVEL"),
  };
  if (problems.length > 0) throw new StartError(problems.join("\n"));
  return config;
}

/** From these variables alone, with no flag and no file. */
export const configFromEnvironment = (environment: NodeJS.ProcessEnv): Config =>
  parseConfig(settingsFromEnvironment(environment));

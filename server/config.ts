import { readFileSync } from "node:fs";
import { isIP } from "node:net";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import { PLAYERS_PER_ADDRESS } from "../shared/protocol/limits.ts";

/** A fault that whoever starts the server can mend. It is shown as a sentence, with no stack. */
export class StartError extends Error {}

export interface ReplaySettings {
  /** Of one replay, as it is stored. */
  mostBytes: number;
  totalBytes: number;
  days: number;
}

export const DEFAULT_REPLAYS: Readonly<ReplaySettings> = { mostBytes: 4_000_000, totalBytes: 1e9, days: 30 };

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
  /** How long matches may go on after SIGTERM. */
  drainMs?: number;
  logLevel?: string;
}

export const DEFAULT_DRAIN_MS = 5 * 60_000;
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

const isPort = (text: string) => /^\d{1,5}$/.test(text) && Number(text) <= 65_535;
const isHost = (text: string) => isIP(text) !== 0 || z.hostname().safeParse(text).success;

function isOrigin(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const url = new URL(text);
  return url.href === `${url.origin}/`;
}

const isPostgresUrl = (text: string) =>
  /^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@host/"));

const isRedisUrl = (text: string) => /^rediss?:\/\//.test(text) && URL.canParse(text);
const listOf = (text: string) => text.split(/[\s,]+/).filter(Boolean);

function isProxyList(text: string): boolean {
  try {
    proxyAddress.compile(listOf(text));
    // The library reads a bare number, such as a count of proxies, as an address.
    return listOf(text).every((entry) => !/^\d+$/.test(entry));
  } catch {
    return false;
  }
}

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const problems: string[] = [];
  function setting(name: string, isValid: (text: string) => boolean, expected: string): string | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    if (!isValid(text)) problems.push(`${name} is ${JSON.stringify(text)}, but must be ${expected}.`);
    return text;
  }

  /** In bytes, days or milliseconds, where the setting counts in `unit`s of those. */
  function amount(name: string, [least, most]: [number, number], unit = 1): number | undefined {
    const isValid = (text: string) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    const text = setting(name, isValid, `a whole number from ${least} to ${most}`);
    return text === undefined ? undefined : Number(text) * unit;
  }

  /** An address with a password in it, which is never quoted. It may be in a file, named by `NAME_FILE`. */
  function secretUrl(name: string, isValid: (text: string) => boolean, example: string): string | undefined {
    const path = environment[`${name}_FILE`]?.trim();
    let text = environment[name]?.trim() || undefined;
    if (path && text) problems.push(`Set ${name} or ${name}_FILE, not both.`);
    try {
      if (path) text = readFileSync(path, "utf8").trim();
    } catch (error) {
      const { code = "unknown" } = error as NodeJS.ErrnoException;
      problems.push(`${name}_FILE is ${JSON.stringify(path)}, which cannot be read (${code}).`);
    }
    if (text !== undefined && !isValid(text))
      problems.push(`${name} must look like ${example}, with any symbol in the password percent-encoded.`);
    return text;
  }

  const port = setting("PORT", isPort, "a whole number from 0 to 65535");
  const host = setting("HOST", isHost, "an IP address or a host name, such as 127.0.0.1");
  const publicUrl = setting(
    "PUBLIC_URL",
    isOrigin,
    "an address with no path, such as https://yeti.example.org",
  );
  const dataDir = environment.DATA_DIR?.trim() || "data";
  const databaseUrl = secretUrl("DATABASE_URL", isPostgresUrl, "postgres://user:password@host:5432/database");
  const replays = {
    mostBytes: amount("REPLAY_MAX_KB", [1, 8000], 1000) ?? DEFAULT_REPLAYS.mostBytes,
    totalBytes: amount("REPLAY_TOTAL_MB", [1, 1_000_000], 1e6) ?? DEFAULT_REPLAYS.totalBytes,
    days: amount("REPLAY_DAYS", [1, 36_500]) ?? DEFAULT_REPLAYS.days,
  };
  const proxies = setting(
    "TRUSTED_PROXIES",
    isProxyList,
    "a list of IP addresses, ranges such as 10.0.0.0/8, or the words loopback and uniquelocal",
  );
  const operations = {
    redisUrl: secretUrl("REDIS_URL", isRedisUrl, "redis://:password@host:6379"),
    processName: setting(
      "PROCESS_NAME",
      (text) => /^[\w-]{1,40}$/.test(text),
      "up to 40 letters, digits and dashes, such as game-1",
    ),
    trustedProxies: proxies === undefined ? undefined : listOf(proxies),
    playersPerAddress: amount("PLAYERS_PER_ADDRESS", [PLAYERS_PER_ADDRESS, 100_000]),
    maxRooms: amount("MAX_ROOMS", [1, 100_000]),
    drainMs: amount("DRAIN_SECONDS", [0, 86_400], 1000),
    logLevel: setting("LOG_LEVEL", (text) => LOG_LEVELS.includes(text), `one of ${LOG_LEVELS.join(", ")}`),
  };
  if (problems.length > 0) throw new StartError(problems.join("\n"));
  return {
    port: Number(port ?? 2567),
    host,
    publicUrl: publicUrl && new URL(publicUrl).origin,
    databaseUrl,
    dataDir,
    contentDir: environment.CONTENT_DIR?.trim() || undefined,
    replays,
    ...operations,
  };
}

import { isIP } from "node:net";
import { z } from "zod";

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
}

const isPort = (text: string) => /^\d{1,5}$/.test(text) && Number(text) <= 65_535;
const isHost = (text: string) => isIP(text) !== 0 || z.hostname().safeParse(text).success;

function isOrigin(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const url = new URL(text);
  return url.href === `${url.origin}/`;
}

const isPostgresUrl = (text: string) =>
  /^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@host/"));

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const problems: string[] = [];
  function setting(name: string, isValid: (text: string) => boolean, expected: string): string | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    if (!isValid(text)) problems.push(`${name} is ${JSON.stringify(text)}, but must be ${expected}.`);
    return text;
  }

  /** In bytes or days, where the setting counts in `unit`s of those. */
  function amount(name: string, most: number, unit: number, fallback: number): number {
    const isValid = (text: string) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;
    const text = setting(name, isValid, `a whole number from 1 to ${most}`);
    return text === undefined ? fallback : Number(text) * unit;
  }

  const port = setting("PORT", isPort, "a whole number from 0 to 65535");
  const host = setting("HOST", isHost, "an IP address or a host name, such as 127.0.0.1");
  const publicUrl = setting(
    "PUBLIC_URL",
    isOrigin,
    "an address with no path, such as https://yeti.example.org",
  );
  const dataDir = environment.DATA_DIR?.trim() || "data";
  const databaseUrl = environment.DATABASE_URL?.trim() || undefined;
  if (databaseUrl && !isPostgresUrl(databaseUrl)) {
    problems.push(
      "DATABASE_URL must look like postgres://user:password@host:5432/database, with any symbol in the password percent-encoded.",
    );
  }
  const replays = {
    mostBytes: amount("REPLAY_MAX_KB", 8000, 1000, DEFAULT_REPLAYS.mostBytes),
    totalBytes: amount("REPLAY_TOTAL_MB", 1_000_000, 1e6, DEFAULT_REPLAYS.totalBytes),
    days: amount("REPLAY_DAYS", 36_500, 1, DEFAULT_REPLAYS.days),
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
  };
}

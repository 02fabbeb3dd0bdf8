import { destination, pino } from "pino";
import type { Config } from "./config/config.ts";
import { createLogRedactor } from "./ops/redact.ts";

let name: string | undefined;
let redact = createLogRedactor([]);

/** Colyseus attaches clients, tickets and messages to its errors, and a driver attaches rows. Only the text is logged. */
function serializeError(error: unknown, causesLeft = 3): unknown {
  if (!(error instanceof Error)) return { message: typeof error === "string" ? error : typeof error };
  const { code, cause } = error as NodeJS.ErrnoException;
  return {
    ...{ type: error.name, message: error.message, code, stack: error.stack },
    cause: cause && causesLeft > 0 ? serializeError(cause, causesLeft - 1) : undefined,
  };
}

/** Written in the background, so that a slow reader holds up no tick. */
const output = destination({ sync: false });

/** JSON lines on standard output. A program that embeds the server gets only warnings and errors. */
export const log = pino(
  {
    level: "warn",
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ process: name }),
    serializers: { err: serializeError },
    hooks: { streamWrite: (line) => redact(line) },
  },
  output,
);

/** Resolves once every line is written, or its reader has gone. */
export function closeLog(): Promise<void> {
  // A closed destination throws when written to.
  log.level = "silent";
  return new Promise((resolve) => output.once("close", resolve).once("error", resolve).end());
}

/** In a terminal, routine lines would push the QR code off the screen. */
export function configureLog({ logLevel, processName, databaseUrl, redisUrl }: Config): void {
  name = processName;
  redact = createLogRedactor([databaseUrl, redisUrl].filter((url) => url !== undefined));
  log.level = logLevel ?? (process.stdout.isTTY ? "warn" : "info");
}

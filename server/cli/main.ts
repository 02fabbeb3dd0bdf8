import { parseArgs } from "node:util";
import manifest from "../../package.json";
import { StartError } from "../config.ts";
import { builtPages } from "../http/pages.ts";
import { serve } from "./serve.ts";

const HELP = `Usage: downworld [serve] [--help] [--version]

Serves the game: pages, API and sockets on one port.

Settings, from the environment:
  PORT         the port to listen on (2567)
  HOST         the address to listen on (every interface, so that phones can connect)
  PUBLIC_URL   the address to put in invitations (this computer's LAN address)`;

function readArguments(args: string[]) {
  try {
    const options = {
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    } as const;
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new StartError(`${(error as Error).message.split(". ")[0] ?? ""}. See: downworld --help`);
  }
}

/** Runs `command`. A fault that its user can mend ends the process with one plain message. */
export async function reportingStartErrors(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

export const main = (args: string[], clientFolder: string): Promise<void> =>
  reportingStartErrors(async () => {
    const { values, positionals } = readArguments(args);
    if (values.help) {
      console.log(HELP);
      return;
    }
    if (values.version) {
      console.log(manifest.version);
      return;
    }
    const command = positionals.join(" ") || "serve";
    if (command !== "serve") throw new StartError(`Unknown command "${command}". See: downworld --help`);
    await serve(builtPages(clientFolder));
  });

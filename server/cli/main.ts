import manifest from "../../package.json";
import { StartError } from "../config.ts";
import { checkContent } from "../content.ts";
import { misuse, readArguments } from "./arguments.ts";
import { brawl, BRAWL_HELP } from "./brawl.ts";
import { check, CHECK_HELP } from "./check.ts";
import { map } from "./map.ts";
import { simulate, SIMULATE_HELP } from "./simulate.ts";

const HELP = `Usage: downworld [serve]
       downworld simulate gauntlet|ranking [options]
       downworld check [DIR] [options]
       downworld map [DIR]
       downworld verify FILE
       downworld brawl FILE [options]
       downworld backup FILE
       downworld restore FILE [--replace]
       downworld profile find TEXT | rename ID NAME | ban ID | unban ID
       downworld --help | --version

${SIMULATE_HELP}

${CHECK_HELP}

${BRAWL_HELP}

verify plays a replay again from its seed and inputs. It exits with 0 if that gives what the file shows, 2 if the
file was tampered with, 3 if it is from other rules, 4 if it holds no inputs, and 5 if it is not a sound replay.

backup writes the whole database to a new file, while servers run. restore reads one into either kind of database,
and erases the players there only with --replace; stop the servers first. FILE may be - for a pipe.

profile finds profiles by a part of their name, and renames or bans one by its id. Running servers follow within
seconds. These three commands take DATA_DIR or DATABASE_URL, as serve does.

serve runs the game: pages, API and sockets on one port. Its settings come from the environment:
  PORT            the port to listen on (2567)
  HOST            the address to listen on (every interface, so that phones can connect)
  PUBLIC_URL      the address to put in invitations (this computer's LAN address)
  DATA_DIR        the folder of the SQLite file that keeps profiles and records (./data)
  CONTENT_DIR     a folder of JSON files that add to the Wilds, or replace parts of them
  DATABASE_URL    a postgres:// address, to keep them in PostgreSQL instead
  REDIS_URL       a redis:// address, to run as one of several processes
  PROCESS_NAME    this process's name among them, which the proxy routes sockets by
  TRUSTED_PROXIES the addresses whose forwarded headers are believed (none)
  PLAYERS_PER_ADDRESS
                  how many may share an address, as at a school: its limits grow to suit (30)
  MAX_ROOMS       how many rooms this process takes (500)
  DRAIN_SECONDS   how long matches may go on after SIGTERM (300)
  LOG_LEVEL       debug, info, warn, error or silent (info, or warn in a terminal)
  REPLAY_DAYS     how long replays are kept, but for those of records (30)
  REPLAY_TOTAL_MB how much room they may take, but for those on a leaderboard (1000)
  REPLAY_MAX_KB   how large one may be (4000)
DATABASE_URL_FILE and REDIS_URL_FILE name a file that holds the address instead.`;

async function serveBuilt(args: string[], clientFolder: string): Promise<void> {
  const [extra] = readArguments(args, []).positionals;
  if (extra !== undefined) throw misuse(`Unknown command ${JSON.stringify(extra)}`);
  // Loaded only now, so that the other commands start at once.
  const [{ serve }, { builtPages }] = await Promise.all([import("./serve.ts"), import("../http/pages.ts")]);
  await serve(builtPages(clientFolder));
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
    if (args.includes("--help") || args.includes("-h")) {
      console.log(HELP);
      return;
    }
    if (args.includes("--version") || args.includes("-v")) {
      console.log(manifest.version);
      return;
    }
    checkContent();
    const [command, ...rest] = args;
    if (command === "simulate") simulate(rest);
    else if (command === "check") check(rest);
    else if (command === "map") map(rest);
    else if (command === "brawl") await brawl(rest);
    else if (command === "verify") await (await import("./verify.ts")).verify(rest);
    else if (command === "backup" || command === "restore")
      await (await import("./backup.ts"))[command](rest);
    else if (command === "profile") await (await import("./profile.ts")).profile(rest);
    else await serveBuilt(command === "serve" ? rest : args, clientFolder);
  });

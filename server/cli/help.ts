import { MAX_ROOMS, PLAYERS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { DEFAULT_DRAIN_MS, DEFAULT_REPLAYS } from "../config.ts";
import { BRAWL_HELP } from "./brawl.ts";
import { CHECK_HELP } from "./check.ts";
import { SIMULATE_HELP } from "./simulate.ts";

const SERVE_HELP = `serve runs the game: pages, API and sockets on one port. Its settings come from the environment:
  PORT                 the port to listen on (2567)
  HOST                 the address to listen on (every interface, so that phones can connect)
  PUBLIC_URL           the address to put in invitations (this computer's LAN address)
  DATA_DIR             the folder of the SQLite file that keeps profiles, records and replays (./data)
  DATABASE_URL         a postgres:// address, to keep them in PostgreSQL instead
  CONTENT_DIR          a folder of JSON files that add to the Wilds, or replace parts of them
  REDIS_URL            a redis:// address, to run as one of several processes
  PROCESS_NAME         this process's name among them, which the proxy routes sockets by
  TRUSTED_PROXIES      the addresses whose forwarded headers are believed (none)
  PLAYERS_PER_ADDRESS  how many may share an address, as at a school: its limits grow to suit (${PLAYERS_PER_ADDRESS})
  MAX_ROOMS            how many rooms this process takes (${MAX_ROOMS})
  DRAIN_SECONDS        how long matches may go on after SIGTERM (${DEFAULT_DRAIN_MS / 1000})
  LOG_LEVEL            debug, info, warn, error or silent (info, or warn in a terminal)
  REPLAY_DAYS          how long replays are kept, but for those of records (${DEFAULT_REPLAYS.days})
  REPLAY_TOTAL_MB      how much room they may take, but for those on a leaderboard (${DEFAULT_REPLAYS.totalBytes / 1e6})
  REPLAY_MAX_KB        how large one may be (${DEFAULT_REPLAYS.mostBytes / 1000})
DATABASE_URL_FILE and REDIS_URL_FILE name a file that holds the address instead.`;

const VERIFY_HELP = `verify plays a replay again from its seed and inputs. It exits with 0 if that gives what the file shows, 2 if the
file was tampered with, 3 if it is from other rules, 4 if it holds no inputs, and 5 if it is not a sound replay.`;

const BACKUP_HELP = `backup writes the whole database to a new file, while servers run. restore reads one into either kind of database,
and erases the players there only with --replace; stop the servers first. FILE may be - for a pipe.
Both take DATA_DIR or DATABASE_URL, as serve does.`;

const PROFILE_HELP = `profile finds profiles by a part of their name, and renames or bans one by its id. Running servers follow within
seconds. It takes DATA_DIR or DATABASE_URL, as serve does.`;

const TOPICS = [
  { usages: ["simulate gauntlet|ranking [options]"], text: SIMULATE_HELP },
  { usages: ["check [DIR] [options]", "map [DIR]"], text: CHECK_HELP },
  { usages: ["brawl FILE [options]"], text: BRAWL_HELP },
  { usages: ["verify FILE"], text: VERIFY_HELP },
  { usages: ["backup FILE", "restore FILE [--replace]"], text: BACKUP_HELP },
  { usages: ["profile find TEXT | rename ID NAME | ban ID | unban ID"], text: PROFILE_HELP },
  // Last, where a terminal still shows it.
  { usages: ["[serve]"], text: SERVE_HELP },
];

function page(usages: string[], texts: string[]): string {
  const synopsis = usages.map((usage) => `downworld ${usage}`).join("\n       ");
  return [`Usage: ${synopsis}`, ...texts].join("\n\n");
}

/** The help of one command, or of them all if `command` is none of them. */
export function helpOn(command: string | undefined): string {
  const topic = TOPICS.find(({ usages }) => usages.some((usage) => /\w+/.exec(usage)?.[0] === command));
  if (topic) return page(topic.usages, [topic.text]);
  return page(
    [...TOPICS.flatMap(({ usages }) => usages), "[COMMAND] --help", "--version"],
    TOPICS.map(({ text }) => text),
  );
}

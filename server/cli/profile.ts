import { cleanName, MAX_NAME_LENGTH } from "../../shared/protocol/player-name.ts";
import { StartError, type Config } from "../config/config.ts";
import { runCommandTransaction } from "../store/command-transaction.ts";
import type { TransactionAccess } from "../store/engine.ts";
import { readSchemaVersion } from "../store/migrate.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { banProfile, findProfiles, profileWithId, renameProfile, unbanProfile } from "../store/moderation.ts";
import type { Db, ProfileRow } from "../store/tables.ts";
import { usageError } from "./arguments.ts";
import { alignColumns } from "./columns.ts";
import { withDatabase, type FlagValues } from "./settings.ts";
import { quoteForTerminal } from "./terminal-quote.ts";

const MAX_LISTED = 50;

const inDatabase = <Result>(
  config: Config,
  access: TransactionAccess,
  work: (db: Db) => Promise<Result>,
): Promise<Result> =>
  runCommandTransaction(config, access, async (db) => {
    // Not migrated here: servers of that version may be running, and would heed no ban.
    if ((await readSchemaVersion(db)) < MIGRATIONS.length)
      throw new StartError(
        "The database is from an older downWorld: start this version's server on it first.",
      );
    return work(db);
  });

async function find(config: Config, text: string): Promise<string> {
  if (!text.trim()) throw usageError("profile find takes a part of a name");
  const { profiles, count } = await inDatabase(config, "read", (db) =>
    findProfiles(db, text.trim(), MAX_LISTED),
  );
  if (count === 0) throw new StartError(`No profile has ${quoteForTerminal(text)} in its name.`);
  const rows = profiles.map(({ id, name, level, rating, createdAt, bannedAt }) => [
    ...[id, String(level), String(rating), createdAt.slice(0, 10), bannedAt?.slice(0, 10) ?? "no"],
    // Last, so that a name of any width or direction moves no other column.
    quoteForTerminal(name),
  ]);
  const lines = alignColumns([["id", "level", "rating", "created", "banned", "name"], ...rows]);
  if (count > rows.length) lines.push(`And ${count - rows.length} more: give more of the name.`);
  return lines.join("\n");
}

/** Returns the profile as it was. */
const moderate = (
  config: Config,
  id: string,
  change: (db: Db, row: ProfileRow) => Promise<void>,
): Promise<ProfileRow> =>
  inDatabase(config, "write", async (db) => {
    const row = await profileWithId(db, id);
    if (!row)
      throw new StartError(`No profile has the id ${quoteForTerminal(id)}. See: downworld profile find TEXT`);
    await change(db, row);
    return row;
  });

async function rename(config: Config, id: string, typed: string): Promise<string> {
  const name = cleanName(typed);
  if (!name) throw new StartError(`A name has 1 to ${MAX_NAME_LENGTH} characters, and something that shows.`);
  const before = await moderate(config, id, (db, row) => renameProfile(db, row, name));
  return `${quoteForTerminal(before.name)} is now ${quoteForTerminal(name)}.`;
}

async function ban(config: Config, id: string): Promise<string> {
  const { name, bannedAt } = await moderate(config, id, banProfile);
  return `${quoteForTerminal(name)} ${bannedAt ? "was already" : "is"} banned.`;
}

async function unban(config: Config, id: string): Promise<string> {
  const { name, bannedAt } = await moderate(config, id, unbanProfile);
  return `${quoteForTerminal(name)} ${bannedAt ? "may play again" : "was not banned"}.`;
}

const ACTIONS = { find, rename, ban, unban };

export async function runProfileAction(
  name: keyof typeof ACTIONS,
  operands: string[],
  flags: FlagValues,
): Promise<void> {
  const action: (config: Config, ...operands: string[]) => Promise<string> = ACTIONS[name];
  console.log(await withDatabase(flags, (config) => action(config, ...operands)));
}

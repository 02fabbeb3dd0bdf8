import { sql } from "kysely";
import type { Config } from "../../server/config/config.ts";
import { runCommandTransaction } from "../../server/store/command-transaction.ts";
import { migrateTo } from "../../server/store/migrate.ts";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { FIRST_RULES } from "../../server/store/records.ts";
import { isoTimestamp, type Db } from "../../server/store/tables.ts";
import { sha256 } from "../../server/util/secrets.ts";
import type { DifficultyName } from "../../shared/content/difficulties.ts";
import { Random } from "../../shared/math/random.ts";
import { TICK_MS } from "../../shared/math/units.ts";
import { recordRulesKey } from "../../shared/replay/rules-version.ts";

export type DatabaseConfig = Pick<Config, "databaseUrl" | "dataDir">;

/** At a scale of 1. */
export const BASE_ROW_COUNTS = { profiles: 20_000, duels: 50_000, records: 10_000 };

/** Rows are written at this version and then migrated, so whatever later versions work out from them is right. */
const SCHEMA = 8;
const DAY_MS = 24 * 60 * 60_000;
/** Duels have kept their replays for a day too long, which leaves the clean-up some work. */
const DAYS = { played: 300, withReplays: 31 };
const REPLAY_BYTES = 300;
/** Each so many players have the same spread of activity, so that a larger server has more players and no busier ones. */
export const COHORT_SIZE = 2000;
const BANNED_ONE_IN = 200;
const BATCH_ROWS = 20_000;

const DIFFICULTIES: DifficultyName[] = ["normal", "normal", "normal", "normal", "hard", "hard", "nightmare"];
const PARTY_SIZES = [1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6, 7, 8];

/** Each table comes after those that it refers to. */
const COLUMNS = {
  profiles:
    "id name race hero_class glow level xp gold created_at mu sigma rated_games wins losses banned_at",
  guests: "id profile_id",
  matches: "id kind ended_at",
  rewards:
    "profile_id match_id gold xp level_before xp_before level_after xp_after record_rank rating_before rating_after",
  duels: "profile_id match_id ended_at format rated outcome reason species opponent_id opponent_species",
  raid_records: "id difficulty party_size ms match_id set_at",
  raid_record_heroes: "record_id place profile_id hero_class",
  replays: "id match_id ended_at bytes",
  replay_names: "replay_id seat guest_id name",
};
type Table = keyof typeof COLUMNS;

/** Player number `index`, from 0. The lower its remainder by 2,000, the more it has played. */
export function seededGuest(index: number) {
  const token = index.toString(16).padStart(32, "0");
  return { token, id: sha256(token), name: `Player ${index}` };
}

/** It has some hundreds of duels and of records, and the lowest rating of all. */
export const BUSIEST_GUEST = seededGuest(0);

const uuidOf = (index: number) => `${index.toString(16).padStart(8, "0")}-0000-4000-8000-000000000000`;

/** Sends rows by the thousand, as one JSON value: binding each value would take minutes. */
class BulkLoader {
  private readonly waiting = new Map(
    Object.keys(COLUMNS).map((table) => [table as Table, [] as unknown[][]]),
  );

  constructor(
    private readonly db: Db,
    private readonly isPostgres: boolean,
  ) {}

  async add(table: Table, ...row: unknown[]): Promise<void> {
    if (this.waiting.get(table)?.push(row) === BATCH_ROWS) await this.flush();
  }

  async flush(): Promise<void> {
    for (const [table, rows] of this.waiting) if (rows.length > 0) await this.send(table, rows.splice(0));
  }

  private async send(table: Table, rows: unknown[][]): Promise<void> {
    const columns = COLUMNS[table].split(" ");
    const values = columns.map((_, at) =>
      this.isPostgres && typeof rows[0]?.[at] === "number" ? `(value ->> ${at})::float` : `value ->> ${at}`,
    );
    if (table === "replays") {
      columns.push("body");
      values.push(this.isPostgres ? `repeat('x', ${REPLAY_BYTES})::bytea` : `zeroblob(${REPLAY_BYTES})`);
    }
    const each = this.isPostgres ? "jsonb_array_elements" : "json_each";
    const insert = `insert into ${table} (${columns.join()}) select ${values.join()} from ${each}`;
    await sql`${sql.raw(insert)}(${JSON.stringify(rows)})`.execute(this.db);
  }
}

async function fill(loader: BulkLoader, scale: number): Promise<void> {
  const random = new Random(1);
  const share = () => random.below(1e6) / 1e6;
  const bell = () => 2 * (share() + share() + share() - 1.5);
  const [start, now] = [Date.now() - DAYS.played * DAY_MS, Date.now()];
  const players = Array.from({ length: BASE_ROW_COUNTS.profiles * scale }, (_, index) => ({
    ...{ id: uuidOf(index), guest: seededGuest(index) },
    ...{ wins: 0, losses: 0 },
  }));
  type Player = (typeof players)[number];

  function partyOf(size: number): Player[] {
    const party = new Set<Player>();
    while (party.size < size) {
      const player =
        players[
          COHORT_SIZE * random.below(players.length / COHORT_SIZE) + Math.floor(COHORT_SIZE * share() ** 3)
        ];
      if (player) party.add(player);
    }
    return [...party];
  }

  let matches = 0;
  async function addMatch(kind: string, at: number, party: Player[]) {
    const [id, endedAt] = [uuidOf(matches++), isoTimestamp(at)];
    await loader.add("matches", id, kind, endedAt);
    for (const [seat, player] of party.entries()) {
      const [gold, xp] = kind === "raid" || seat === 0 ? [50, 2] : [0, 0];
      await loader.add("rewards", player.id, id, gold, xp, 1, 0, 1, xp, 0, 0, 0);
    }
    if (kind === "duel" && at < now - DAYS.withReplays * DAY_MS) return { id, endedAt };
    const replayId = String(matches).padStart(12, "0");
    await loader.add("replays", replayId, id, endedAt, REPLAY_BYTES);
    for (const [seat, { guest }] of party.entries())
      await loader.add("replay_names", replayId, seat, guest.id, guest.name);
    return { id, endedAt };
  }

  const duels = Array.from({ length: BASE_ROW_COUNTS.duels * scale }, () => ({
    pair: partyOf(2),
    rated: random.chance(70),
  }));
  for (const { pair } of duels.filter(({ rated }) => rated))
    for (const [side, own] of pair.entries()) own[side === 0 ? "wins" : "losses"]++;

  for (const [index, { id, guest, wins, losses }] of players.entries()) {
    const games = wins + losses;
    const mu = index === 0 ? 400 : 1000 + Math.min(180, 40 * Math.sqrt(games)) * bell();
    const hero = [
      guest.name,
      "humans",
      "warrior",
      "frost",
      Math.min(30, 1 + Math.floor(wins / 5)),
      0,
      50 * wins,
    ];
    const skill = [mu, Math.max(50, 150 - 5 * games), games, wins, losses];
    const bannedAt = index % BANNED_ONE_IN === BANNED_ONE_IN - 1 ? isoTimestamp(now) : null;
    await loader.add("profiles", id, ...hero, isoTimestamp(start + index), ...skill, bannedAt);
    await loader.add("guests", guest.id, id);
  }

  for (const [done, { pair, rated }] of duels.entries()) {
    const { id, endedAt } = await addMatch("duel", start + ((now - start) * done) / duels.length, pair);
    for (const [side, own] of pair.entries()) {
      const [team, outcome] = ["warrior,dragon,golem", side === 0 ? "won" : "lost"];
      const duel = [endedAt, "singles", Number(rated), outcome, "knockout"];
      await loader.add("duels", own.id, id, ...duel, team, pair[1 - side]?.id, team);
    }
  }

  const records = BASE_ROW_COUNTS.records * scale;
  for (const held = new Set<string>(); held.size < records;) {
    const [difficulty, party] = [random.pick(DIFFICULTIES), partyOf(random.pick(PARTY_SIZES) ?? 1)];
    const id = sha256([difficulty, ...party.map((player) => player.id).sort()].join());
    if (held.has(id)) continue;
    held.add(id);
    const match = await addMatch("raid", start + ((now - start) * held.size) / records, party);
    const ms = Math.round(TICK_MS * Math.round((150_000 * Math.exp(0.35 * bell())) / TICK_MS));
    await loader.add("raid_records", id, difficulty, party.length, ms, match.id, match.endedAt);
    for (const [place, player] of party.entries())
      await loader.add("raid_record_heroes", id, place, player.id, "warrior");
  }

  await loader.flush();
}

/** The migration leaves every record under earlier rules. This moves half of them, the odd seconds, to the current ones. */
async function renewHalfOfRecords(db: Db): Promise<void> {
  const rules = recordRulesKey();
  await sql`update raid_records set rules = ${rules} where ms / 1000 % 2 = 1`.execute(db);
  await sql`update rank_counts set board = replace(board, ${FIRST_RULES.rules}, ${rules})
    where score % 2 = 1`.execute(db);
}

/** Fills an empty database with `scale` times the usual data. PostgreSQL's user must be a superuser. */
export async function seedDatabase(database: DatabaseConfig, scale: number): Promise<void> {
  const isPostgres = Boolean(database.databaseUrl);
  // For speed. The first leaves foreign keys unchecked.
  const speedUp = isPostgres
    ? "set local session_replication_role = replica"
    : "pragma cache_size = -1000000";
  await runCommandTransaction(database, "create", async (db) => {
    await sql.raw(speedUp).execute(db);
    await migrateTo(db, SCHEMA);
    await fill(new BulkLoader(db, isPostgres), scale);
    await migrateTo(db, MIGRATIONS.length);
    await renewHalfOfRecords(db);
  });
}

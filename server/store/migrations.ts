import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from "kysely";
import { generateName } from "../../shared/content/name-generator.ts";
import { Random } from "../../shared/math/random.ts";
import { printableName } from "../../shared/text/printable.ts";

const required = (column: Column) => column.notNull();
const from = (value: number) => (column: Column) => column.notNull().defaultTo(value);
const key = (column: Column) => column.notNull().primaryKey();
const partOf = (target: string) => (column: Column) =>
  column.notNull().references(target).onDelete("cascade");
const outlivesProfile = (column: Column) => column.references("profiles.id").onDelete("set null");

async function addProfiles({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("profiles")
    .addColumn("id", "text", key)
    .addColumn("name", "text", required)
    .addColumn("race", "text", required)
    .addColumn("hero_class", "text", required)
    .addColumn("glow", "text", required)
    .addColumn("level", "integer", required)
    .addColumn("xp", "integer", required)
    .addColumn("gold", "integer", required)
    .addColumn("created_at", "text", required)
    .execute();
  await schema
    .createTable("guests")
    .addColumn("id", "text", key)
    .addColumn("profile_id", "text", outlivesProfile)
    .addColumn("revoked", "text")
    .execute();
  await schema
    .createTable("purchases")
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("glow", "text", required)
    .addColumn("price", "integer", required)
    .addColumn("bought_at", "text", required)
    .addPrimaryKeyConstraint("purchases_key", ["profile_id", "glow"])
    .execute();
  await schema
    .createTable("transfers")
    .addColumn("code_hash", "text", key)
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("expires_at", "text", required)
    .addColumn("claimed_by", "text")
    .execute();
  await schema.createIndex("guests_by_profile").on("guests").column("profile_id").execute();
}

async function addRewardsAndRecords({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("matches")
    .addColumn("id", "text", key)
    .addColumn("kind", "text", required)
    .addColumn("ended_at", "text", required)
    .execute();
  await schema
    .createTable("rewards")
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("match_id", "text", partOf("matches.id"))
    .addColumn("gold", "integer", required)
    .addColumn("xp", "integer", required)
    .addColumn("level_before", "integer", required)
    .addColumn("xp_before", "integer", required)
    .addColumn("level_after", "integer", required)
    .addColumn("xp_after", "integer", required)
    .addColumn("record_rank", "integer", required)
    .addPrimaryKeyConstraint("rewards_key", ["profile_id", "match_id"])
    .execute();
  await schema
    .createTable("raid_records")
    .addColumn("id", "text", key)
    .addColumn("difficulty", "text", required)
    .addColumn("party_size", "integer", required)
    .addColumn("ms", "integer", required)
    .addColumn("match_id", "text", (column) => column.notNull().references("matches.id"))
    .addColumn("set_at", "text", required)
    .execute();
  await schema
    .createTable("raid_record_heroes")
    .addColumn("record_id", "text", partOf("raid_records.id"))
    .addColumn("place", "integer", required)
    .addColumn("profile_id", "text", outlivesProfile)
    .addColumn("hero_class", "text", required)
    .addPrimaryKeyConstraint("raid_record_heroes_key", ["record_id", "place"])
    .execute();
  await schema
    .createIndex("raid_records_by_board")
    .on("raid_records")
    .columns(["difficulty", "party_size", "ms", "set_at"])
    .execute();
  await schema
    .createIndex("raid_record_heroes_by_profile")
    .on("raid_record_heroes")
    .column("profile_id")
    .execute();
}

async function addDuels({ schema }: Kysely<unknown>): Promise<void> {
  // SQLite adds one column at a time.
  const profiles = schema.alterTable("profiles");
  await profiles.addColumn("team", "text").execute();
  await profiles.addColumn("mu", "double precision", from(1000)).execute();
  await profiles.addColumn("sigma", "double precision", from(150)).execute();
  for (const count of ["rated_games", "wins", "losses"])
    await profiles.addColumn(count, "integer", from(0)).execute();
  for (const rating of ["rating_before", "rating_after"])
    await schema.alterTable("rewards").addColumn(rating, "integer", from(0)).execute();
  await schema.alterTable("guests").addColumn("claimed_at", "text").execute();
  await schema
    .createTable("duels")
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("match_id", "text", partOf("matches.id"))
    .addColumn("ended_at", "text", required)
    .addColumn("format", "text", required)
    .addColumn("rated", "integer", required)
    .addColumn("outcome", "text", required)
    .addColumn("reason", "text", required)
    .addColumn("species", "text", required)
    .addColumn("opponent_id", "text", outlivesProfile)
    .addColumn("bot", "text")
    .addColumn("opponent_species", "text", required)
    .addPrimaryKeyConstraint("duels_key", ["profile_id", "match_id"])
    .execute();
  await schema.createIndex("duels_by_date").on("duels").columns(["profile_id", "ended_at"]).execute();
  await schema.createIndex("duels_by_opponent").on("duels").columns(["opponent_id", "profile_id"]).execute();
  await schema.createIndex("profiles_by_rating").on("profiles").columns(["mu", "rated_games"]).execute();
}

async function addReplays({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("replays")
    .addColumn("id", "text", key)
    .addColumn("match_id", "text")
    .addColumn("ended_at", "text", required)
    .addColumn("bytes", "integer", required)
    // SQLite keeps bytes as they are in a column of any type.
    .addColumn("body", "bytea", required)
    .execute();
  await schema
    .createTable("replay_names")
    .addColumn("replay_id", "text", partOf("replays.id"))
    .addColumn("seat", "integer", required)
    .addColumn("guest_id", "text", required)
    .addColumn("name", "text", required)
    .addPrimaryKeyConstraint("replay_names_key", ["replay_id", "seat"])
    .execute();
  await schema.createIndex("replays_by_match").on("replays").column("match_id").execute();
  // It has all that a sweep reads.
  await schema
    .createIndex("replays_by_date")
    .on("replays")
    .columns(["ended_at", "id", "bytes", "match_id"])
    .execute();
  await schema.createIndex("replay_names_by_guest").on("replay_names").column("guest_id").execute();
}

async function addWeatherMachines({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("profiles").addColumn("machine", "integer", from(0)).execute();
}

async function addWilds({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("worlds")
    .addColumn("seed", "integer", key)
    .addColumn("born_at", "text", required)
    .execute();
  await schema
    .createTable("wilds")
    .addColumn("profile_id", "text", (column) => partOf("profiles.id")(column).primaryKey())
    .addColumn("holder", "text", required)
    .addColumn("progress", "text")
    .addColumn("saved_at", "text", required)
    .execute();
}

async function addModeration({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("profiles").addColumn("banned_at", "text").execute();
  // Of the banned alone, or SQLite would go through it to find all the others.
  await schema
    .createIndex("profiles_by_ban")
    .on("profiles")
    .column("banned_at")
    .where("banned_at", "is not", null)
    .execute();
  await schema
    .createTable("withdrawn_names")
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("name", "text", required)
    .addPrimaryKeyConstraint("withdrawn_names_key", ["profile_id", "name"])
    .execute();
  await schema
    .createTable("notices")
    .addColumn("id", "integer", key)
    .addColumn("profile_id", "text", outlivesProfile)
    .addColumn("action", "text", required)
    .execute();
}

async function addRecovery(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("recovery_keys")
    .addColumn("profile_id", "text", (column) => partOf("profiles.id")(column).primaryKey())
    .addColumn("key_hash", "text", (column) => column.notNull().unique())
    .addColumn("created_at", "text", required)
    .execute();
  await db.schema.alterTable("profiles").addColumn("spare_creatures", "text").execute();

  // A few names that show nothing used to be accepted, and a request that carries one is now refused.
  const named = db as Kysely<{ profiles: { id: string; name: string } }>;
  const random = new Random(1);
  for (const { id, name } of await named
    .selectFrom("profiles")
    .select(["id", "name"])
    .orderBy("id")
    .execute())
    if (!printableName(name))
      await named
        .updateTable("profiles")
        .set({ name: generateName(random) })
        .where("id", "=", id)
        .execute();
}

async function addStandings(db: Kysely<unknown>): Promise<void> {
  const profiles = db.schema.alterTable("profiles");
  await profiles.addColumn("seconds_to_establish", "integer", from(600)).execute();
  await profiles.addColumn("opponents_to_place", "integer", from(3)).execute();
  await profiles.addColumn("allowance", "double precision", from(100)).execute();
  for (const reason of ["unpaid", "rating_limit"])
    await db.schema
      .alterTable("rewards")
      .addColumn(reason, "text", (column) => column.notNull().defaultTo(""))
      .execute();
  // Any five rated games gave a place until now. Each counts in full, so nobody is further from one than before.
  await sql`update profiles set seconds_to_establish = 0, opponents_to_place = 0, allowance = 30
    where rated_games >= 5`.execute(db);
  await sql`update profiles set seconds_to_establish = 120 * (5 - rated_games),
    opponents_to_place = case when rated_games > 2 then 5 - rated_games else 3 end
    where rated_games between 1 and 4`.execute(db);
}

async function addRankCounts(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable("rank_counts")
    .addColumn("board", "text", required)
    .addColumn("score", "integer", required)
    .addColumn("entries", "integer", required)
    .addPrimaryKeyConstraint("rank_counts_key", ["board", "score"])
    .execute();

  const placed = sql`seconds_to_establish = 0 and opponents_to_place = 0 and banned_at is null`;
  await schema.dropIndex("profiles_by_rating").execute();
  await sql`create index profiles_on_ladder on profiles (mu desc, created_at) where ${placed}`.execute(db);
  // A half rounds up. Alone, one database would cut the fraction off and the other round a half to even.
  await sql`insert into rank_counts
    select 'ladder', whole + case when mu - whole >= 0.5 then 1 else 0 end, count(*)
    from (select mu, cast(mu as integer) as whole from profiles where ${placed}) as rungs group by 2`.execute(
    db,
  );

  await schema.alterTable("raid_records").addColumn("hidden", "integer", from(0)).execute();
  await sql`update raid_records set hidden = 1 where not exists (
    select 1 from raid_record_heroes join profiles on profiles.id = profile_id
    where record_id = raid_records.id and banned_at is null)`.execute(db);
  await schema.dropIndex("raid_records_by_board").execute();
  await schema
    .createIndex("raid_records_by_board")
    .on("raid_records")
    .columns(["hidden", "difficulty", "party_size", "ms", "set_at"])
    .execute();
  await sql`insert into rank_counts select difficulty || ' ' || party_size, ms / 1000, count(*)
    from raid_records where hidden = 0 group by 1, 2`.execute(db);
}

async function addRanks(db: Kysely<unknown>): Promise<void> {
  await addStandings(db);
  await addRankCounts(db);
  const { schema } = db;
  await schema.createIndex("raid_records_by_match").on("raid_records").column("match_id").execute();
  await schema.createIndex("transfers_by_profile").on("transfers").column("profile_id").execute();
  await schema.createIndex("transfers_by_expiry").on("transfers").column("expires_at").execute();
  await schema.createIndex("notices_by_profile").on("notices").column("profile_id").execute();
}

async function addRecordRules(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  for (const [name, value] of Object.entries({ boss: "yeti", rules: "0.1.0" }))
    await schema
      .alterTable("raid_records")
      .addColumn(name, "text", (column) => column.notNull().defaultTo(value))
      .execute();
  await schema.dropIndex("raid_records_by_board").execute();
  await schema
    .createIndex("raid_records_by_board")
    .on("raid_records")
    .columns(["hidden", "boss", "difficulty", "party_size", "rules", "ms", "set_at"])
    .execute();
  await sql`update rank_counts set board = 'yeti 0.1.0 ' || board where board != 'ladder'`.execute(db);
}

async function addParties({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("parties")
    .addColumn("code", "text", key)
    .addColumn("watch_key", "text", required)
    .addColumn("holder", "text", required)
    .addColumn("screen_id", "text")
    .addColumn("has_played", "integer", required)
    .addColumn("used_at", "text", required)
    .addColumn("state", "text", required)
    .execute();
  await schema
    .createTable("party_members")
    .addColumn("party_code", "text", partOf("parties.code"))
    .addColumn("member_id", "integer", required)
    .addColumn("guest_id", "text", required)
    .addColumn("data", "text", required)
    .addPrimaryKeyConstraint("party_members_key", ["party_code", "member_id"])
    .execute();
  await schema.createIndex("parties_by_use").on("parties").columns(["has_played", "used_at"]).execute();
  await schema.createIndex("parties_by_screen").on("parties").column("screen_id").execute();
  await schema.createIndex("party_members_by_guest").on("party_members").column("guest_id").execute();
}

async function addRuns({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("runs")
    .addColumn("id", "text", key)
    .addColumn("day", "text")
    .addColumn("rung", "integer", required)
    .addColumn("floors", "integer", required)
    .addColumn("score", "integer", required)
    .addColumn("ms", "integer", required)
    .addColumn("party_size", "integer", required)
    .addColumn("party_key", "text")
    .addColumn("is_best", "integer", required)
    .addColumn("code", "text")
    .addColumn("checkpoint", "text")
    .addColumn("saved_at", "text", required)
    .execute();
  await schema
    .createTable("run_heroes")
    .addColumn("run_id", "text", partOf("runs.id"))
    .addColumn("seat", "integer", required)
    .addColumn("profile_id", "text", outlivesProfile)
    .addColumn("hero_class", "text", required)
    .addPrimaryKeyConstraint("run_heroes_key", ["run_id", "seat"])
    .execute();
  const board = ["day", "party_size", "is_best", "score desc", "ms"];
  await schema.createIndex("runs_by_board").on("runs").columns(board).execute();
  await schema.createIndex("runs_by_party").on("runs").columns(["party_key", "day"]).execute();
  await schema.createIndex("runs_by_code").on("runs").column("code").execute();
  await schema.createIndex("run_heroes_by_profile").on("run_heroes").column("profile_id").execute();
}

async function addFeats(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const text = (column: Column) => column.notNull().defaultTo("");
  for (const worn of ["helm", "cloak", "pose", "title"])
    await schema.alterTable("profiles").addColumn(worn, "text", text).execute();
  await schema.alterTable("rewards").addColumn("feats", "text", text).execute();
  await schema
    .createTable("cosmetic_purchases")
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("cosmetic", "text", required)
    .addColumn("price", "integer", required)
    .addColumn("bought_at", "text", required)
    .addPrimaryKeyConstraint("cosmetic_purchases_key", ["profile_id", "cosmetic"])
    .execute();
  await schema
    .createTable("counts")
    .addColumn("profile_id", "text", partOf("profiles.id"))
    .addColumn("counter", "text", required)
    .addColumn("value", "integer", required)
    .addPrimaryKeyConstraint("counts_key", ["profile_id", "counter"])
    .execute();

  // What each profile has already earned, by its paid wins and its records.
  await sql`insert into counts
    select profile_id, case kind when 'raid' then 'bosses' else 'duels' end, count(*)
    from rewards join matches on matches.id = match_id
    where xp > 0 and kind in ('raid', 'duel') group by 1, 2`.execute(db);
  const grade = sql`max(case difficulty when 'normal' then 1 when 'hard' then 2 else 3 end)`;
  const held = sql`raid_record_heroes join raid_records on raid_records.id = record_id
    where profile_id is not null and boss in ('yeti', 'dragon', 'golem', 'tidecoil')`;
  await sql`insert into counts select profile_id, boss, ${grade} from ${held} group by 1, 2`.execute(db);
  await sql`insert into counts select profile_id, 'party', max(party_size) from ${held} group by 1`.execute(
    db,
  );
  await sql`insert into counts select profile_id, 'alone', ${grade} from ${held} and party_size = 1 group by 1`.execute(
    db,
  );
}

/** A database's version is how many of these it has had. Add to the end, and never edit one that is released. */
export const MIGRATIONS = [
  addProfiles,
  addRewardsAndRecords,
  addDuels,
  addReplays,
  addWeatherMachines,
  addWilds,
  addModeration,
  addRecovery,
  addRanks,
  addRecordRules,
  addParties,
  addRuns,
  addFeats,
];

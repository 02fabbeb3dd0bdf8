import { MAX_HEROES } from "../../shared/content/arena.ts";
import type { HeroClass } from "../../shared/content/looks.ts";
import { PARTY_TIMING } from "../../shared/party/options.ts";
import type { RunCheckpoint } from "../../shared/protocol/descent.ts";
import { sha256 } from "../util/secrets.ts";
import { isoTimestamp, type Db, type Tables } from "./tables.ts";

/** A run, as one of its floors has left it. */
export interface RunResult extends Pick<Tables["runs"], "id" | "rung" | "floors" | "score" | "ms"> {
  day?: string;
  people: number;
  hasBots: boolean;
  isWon: boolean;
  /** For a run among strangers that goes on. A party keeps its own. */
  resumable?: { code: string; checkpoint: RunCheckpoint };
}

export interface RunFighter {
  seat: number;
  profileId: string;
  heroClass: HeroClass;
}

/** What a room needs to take a run up again. */
export interface CutRun {
  checkpoint: RunCheckpoint;
  /** By guest id. */
  seats: Record<string, number>;
}

/** A fight may last a while before it is cut, and its heroes then have as long as a party's to come back. */
const RESUMABLE_MS = 3 * PARTY_TIMING.breakMs;

/** A party has one row on a day's board. */
async function markBest(db: Db, day: string, partyKey: string): Promise<void> {
  const own = db.selectFrom("runs").select("id").where("partyKey", "=", partyKey).where("day", "=", day);
  const best = await own
    .orderBy("score", "desc")
    .orderBy("ms")
    .orderBy("savedAt")
    .limit(1)
    .executeTakeFirst();
  await db
    .updateTable("runs")
    .set({ isBest: 0 })
    .where("id", "in", own.where("isBest", "=", 1))
    .execute();
  if (best) await db.updateTable("runs").set({ isBest: 1 }).where("id", "=", best.id).execute();
}

/** Floors may be saved in any order: the latest counts. */
export async function saveRun(
  db: Db,
  run: RunResult,
  fighters: readonly RunFighter[],
  savedAt: string,
): Promise<void> {
  const { id, day = null, rung, floors, score, ms, people, hasBots, resumable } = run;
  const known = await db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();
  if (!known && fighters.length === 0) return;
  if (!known || known.floors < floors) {
    const values = {
      ...{ day, rung, floors, score, ms, savedAt, isBest: 0 as const },
      partySize: Math.min(MAX_HEROES, people),
      code: resumable?.code ?? null,
      checkpoint: resumable ? JSON.stringify(resumable.checkpoint) : null,
    };
    await db
      .insertInto("runs")
      .values({ id, partyKey: null, ...values })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(values))
      .execute();
  }
  if (fighters.length > 0)
    await db
      .insertInto("runHeroes")
      .values(fighters.map((fighter) => ({ ...fighter, runId: id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  if (!day) return;

  const heroes = await db.selectFrom("runHeroes").select("profileId").where("runId", "=", id).execute();
  const partyKey = hasBots
    ? null
    : sha256(
        heroes
          .map(({ profileId }) => profileId ?? "")
          .sort()
          .join(),
      );
  await db.updateTable("runs").set({ partyKey, isBest: 0 }).where("id", "=", id).execute();
  for (const key of new Set([known?.partyKey, partyKey])) if (key) await markBest(db, day, key);
}

/** Whether a profile has beaten a boss of that day's daily. */
export async function hasDescendedOn(db: Db, profileId: string, day: string): Promise<boolean> {
  const run = await db
    .selectFrom("runHeroes")
    .innerJoin("runs", "runs.id", "runId")
    .select("runId")
    .where("profileId", "=", profileId)
    .where("day", "=", day)
    .where("score", ">=", 100)
    .limit(1)
    .executeTakeFirst();
  return run !== undefined;
}

export async function findCutRun(db: Db, code: string, guestId: string): Promise<CutRun | undefined> {
  const run = await db
    .selectFrom("runs")
    .select(["id", "checkpoint"])
    .where("code", "=", code)
    .where("savedAt", ">", isoTimestamp(Date.now() - RESUMABLE_MS))
    .executeTakeFirst();
  if (!run?.checkpoint) return undefined;
  const heroes = await db
    .selectFrom("runHeroes")
    .innerJoin("guests", "guests.profileId", "runHeroes.profileId")
    .select(["guests.id", "seat"])
    .where("runId", "=", run.id)
    .where("revoked", "is", null)
    .execute();
  if (!heroes.some(({ id }) => id === guestId)) return undefined;
  const seats = Object.fromEntries(heroes.map(({ id, seat }) => [id, seat]));
  return { checkpoint: JSON.parse(run.checkpoint) as RunCheckpoint, seats };
}

export const isRunId = async (db: Db, id: string): Promise<boolean> =>
  !!(await db.selectFrom("runs").select("id").where("id", "=", id).executeTakeFirst());

/** For an export. The latest first. */
export const runsOfProfile = (db: Db, profileId: string) =>
  db
    .selectFrom("runHeroes")
    .innerJoin("runs", "runs.id", "runId")
    .select(["runs.id", "day", "rung", "score", "ms", "partySize", "heroClass", "savedAt"])
    .where("profileId", "=", profileId)
    .orderBy("savedAt", "desc")
    .execute();

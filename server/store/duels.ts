import type { AiLevel } from "../../shared/battle/ai/index.ts";
import type { DuelFormatName } from "../../shared/duel/formats.ts";
import {
  displayedRating,
  INITIAL_RATING_STATE,
  REPEAT_WINDOW_MS,
  type RatingState,
} from "../../shared/duel/rating.ts";
import { PAID_WINS_RATE_LIMIT } from "../../shared/duel/rewards.ts";
import type { DuelEnding } from "../../shared/duel/state.ts";
import type { DuelOutcome, Reward } from "../../shared/protocol/profile.ts";
import { duelsWithRewardsQuery } from "./ladder.ts";
import { findGuest, updateProfile, type Guest } from "./profiles.ts";
import { standingAfterRatedGame } from "./rating-update.ts";
import {
  emptyReward,
  findGrantedReward,
  grantReward,
  inLockOrder,
  insertMatchIfNew,
  profileToReward,
  type RewardsByGuest,
} from "./rewards.ts";
import { isoTimestamp, type Db, type ProfileRow } from "./tables.ts";

export interface DuelSideResult {
  /** One or the other. */
  guest?: Guest;
  bot?: AiLevel;
  outcome: DuelOutcome;
  /** The purse, should this be a win that pays. */
  gold: number;
  species: string[];
  /** As the duel began. It stands in for a profile that is gone by the end. */
  rating?: number;
}

export interface DuelResult {
  id: string;
  kind: "duel";
  startedAt: string;
  endedAt: string;
  format: DuelFormatName;
  rated: boolean;
  reason: DuelEnding["reason"];
  /** How long it lasted, or 0 if there was no real fight. */
  fightSeconds: number;
  players: [DuelSideResult, DuelSideResult];
}

/**
 * The profile that fought, if it is still there. One that was brought to this token during the duel did not:
 * or a player could fight as a nobody, and bring in their real hero only when winning.
 */
async function profileThatFought(
  db: Db,
  { guest }: DuelSideResult,
  startedAt: string,
): Promise<ProfileRow | undefined> {
  if (!guest) return undefined;
  const claimedAt = (await findGuest(db, guest.id))?.claimedAt;
  return claimedAt && claimedAt > startedAt ? undefined : profileToReward(db, guest);
}

async function countRecentRematches(
  db: Db,
  own: ProfileRow,
  opponent: ProfileRow,
  endedAt: string,
): Promise<number> {
  const { repeats } = await db
    .selectFrom("duels")
    .select((row) => row.fn.countAll().as("repeats"))
    .where("profileId", "=", own.id)
    .where("opponentId", "=", opponent.id)
    .where("rated", "=", 1)
    .where("endedAt", ">", isoTimestamp(Date.parse(endedAt) - REPEAT_WINDOW_MS))
    .executeTakeFirstOrThrow();
  return Number(repeats);
}

/** Why a win pays nothing, or "" if it does pay. It looks both ways in time, since results may be saved in any order. */
async function whyUnpaid(db: Db, duel: DuelResult, profileId: string): Promise<Reward["unpaid"]> {
  if (duel.fightSeconds === 0) return "no-fight";
  const shifted = (minutes: number) => isoTimestamp(Date.parse(duel.endedAt) + minutes * 60_000);
  const paid = await duelsWithRewardsQuery(db, profileId)
    .select("duels.matchId")
    .where("duels.endedAt", ">", shifted(-PAID_WINS_RATE_LIMIT.minutes))
    .where("duels.endedAt", "<", shifted(PAID_WINS_RATE_LIMIT.minutes))
    .where("xp", ">", 0)
    .execute();
  return paid.length < PAID_WINS_RATE_LIMIT.count ? "" : "too-many";
}

type SideWithProfile = DuelSideResult & { profile: ProfileRow | undefined };

const standingOf = ({ profile, rating = INITIAL_RATING_STATE.mu }: SideWithProfile): RatingState =>
  profile ?? { ...INITIAL_RATING_STATE, mu: rating };

/** One player's half of a duel: their rating, their reward and their line of history. */
async function recordSide(
  db: Db,
  duel: DuelResult,
  own: SideWithProfile,
  opponent: SideWithProfile,
): Promise<void> {
  const { id: matchId, endedAt, format, reason, fightSeconds } = duel;
  const { outcome, gold } = own;
  let { profile } = own;
  if (!profile) return;

  const rated = duel.rated && outcome !== "called-off";
  let ratings = {};
  if (rated) {
    const repeats = opponent.profile ? await countRecentRematches(db, profile, opponent.profile, endedAt) : 0;
    const game = { outcome, fightSeconds, repeats };
    const { standing, limit } = standingAfterRatedGame(profile, standingOf(opponent), game);
    ratings = {
      ratingBefore: displayedRating(profile),
      ratingAfter: displayedRating(standing),
      ratingLimit: limit,
    };
    profile = await updateProfile(db, profile, {
      ...standing,
      ratedGames: profile.ratedGames + 1,
      wins: profile.wins + Number(outcome === "won"),
      losses: profile.losses + Number(outcome === "lost"),
    });
  }
  await db
    .insertInto("duels")
    .values({
      ...{ profileId: profile.id, matchId, endedAt, format, outcome, reason },
      rated: rated ? 1 : 0,
      opponentId: opponent.profile?.id ?? null,
      bot: opponent.bot ?? null,
      species: own.species.join(),
      opponentSpecies: opponent.species.join(),
    })
    .execute();
  const unpaid = outcome === "won" ? await whyUnpaid(db, duel, profile.id) : "";
  const won = outcome === "won" && !unpaid;
  await grantReward(db, matchId, profile, {
    won,
    gold: won ? gold : 0,
    counts: { duels: Number(won) },
    unpaid,
    ...ratings,
  });
}

/** Saves a duel. Given the same one again, it changes nothing and returns the same rewards. */
export async function settleDuel(db: Db, duel: DuelResult): Promise<RewardsByGuest> {
  const isNew = await insertMatchIfNew(db, duel);
  const withProfile = async (side: DuelSideResult) => ({
    ...side,
    profile: await profileThatFought(db, side, duel.startedAt),
  });
  // Both are read before either is changed.
  const sides = [await withProfile(duel.players[0]), await withProfile(duel.players[1])] as const;
  const isAgainstItself = sides[0].profile?.id === sides[1].profile?.id;

  if (isNew && !isAgainstItself)
    for (const own of inLockOrder(sides)) await recordSide(db, duel, own, sides[own === sides[0] ? 1 : 0]);

  const rewards: RewardsByGuest = new Map();
  for (const own of sides) {
    if (!own.guest) continue;
    const holder = await profileToReward(db, own.guest);
    const granted = own.profile && (await findGrantedReward(db, own.profile, duel.id));
    rewards.set(own.guest.id, holder ? (granted ?? emptyReward(holder)) : "profile-deleted");
  }
  return rewards;
}

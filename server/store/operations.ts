import { createHash } from "node:crypto";
import { HISTORY_ROWS } from "../../shared/protocol/limits.ts";
import type { CurrentRules } from "../../shared/replay/rules-version.ts";
import { dailyBoard, dailyWinners } from "./daily-board.ts";
import { settleDuel } from "./duels.ts";
import { duelHistoryOf, ladderFor } from "./ladder.ts";
import type { QueryLane } from "./lanes.ts";
import { bannedGuestIds, latestNoticeId, noticesAfter } from "./moderation-notices.ts";
import { resetName } from "./moderation.ts";
import { forgetUnusedParties, isPartyCodeTaken, mayWakeParty, saveParty, takePartyLease } from "./parties.ts";
import { deleteProfile, exportProfile } from "./personal-data.ts";
import {
  buyCosmetic,
  buyGlow,
  buyMachine,
  changeProfile,
  findGuest,
  profileOrBlank,
  readProfile,
  type Guest,
} from "./profiles.ts";
import { personalBestsOf, topRecords } from "./records.ts";
import { makeRecoveryKey, recoverProfile, revokeRecoveryKey } from "./recovery.ts";
import { deleteReplays, replaysToDelete } from "./replay-retention.ts";
import { replayFile, saveReplay } from "./replays.ts";
import { countTournamentWon, settleRaid } from "./rewards.ts";
import { findCutRun, isRunId } from "./runs.ts";
import type { Db } from "./tables.ts";
import { claimTransfer, offerTransfer } from "./transfers.ts";
import { applyJournalledWildsSave, saveWilds, takeWildsLease } from "./wilds.ts";
import { ensureWorldClock } from "./world-clock.ts";

/**
 * All that a running server asks of its database, by the queue in which it waits. These run on worker threads, so
 * their arguments and answers are plain data.
 */
export const DATABASE_OPERATIONS = {
  lookUp: { findGuest, readProfile, noticesAfter, isPartyCodeTaken, mayWakeParty, findCutRun },

  /** What can be large comes back as bytes, ready to send. */
  browse: {
    topRecords,
    dailyBoard,
    dailyWinners,
    replaysToDelete,
    ladder: async (db: Db, guest: Guest) => ladderFor(db, await profileOrBlank(db, guest)),
    ownRecords: async (db: Db, guest: Guest, current: CurrentRules) =>
      personalBestsOf(db, (await profileOrBlank(db, guest)).id, current, HISTORY_ROWS),
    ownDuels: async (db: Db, guest: Guest) =>
      duelHistoryOf(db, (await profileOrBlank(db, guest)).id, HISTORY_ROWS),
    exportJson: async (db: Db, guest: Guest, current: CurrentRules) =>
      new TextEncoder().encode(JSON.stringify(await exportProfile(db, guest, current))),
    async replay(db: Db, id: string) {
      const file = await replayFile(db, id);
      if (!file) return undefined;
      return {
        file,
        tag: createHash("sha1").update(file).digest("base64url"),
        mayGrow: await isRunId(db, id),
      };
    },
  },

  change: {
    ...{ changeProfile, buyGlow, buyCosmetic, buyMachine, deleteProfile, takeWildsLease },
    ...{ offerTransfer, claimTransfer, makeRecoveryKey, revokeRecoveryKey, recoverProfile },
    ...{ takePartyLease, saveParty, resetName },
  },

  settle: { settleRaid, settleDuel, countTournamentWon, saveWilds, recoverWilds: applyJournalledWildsSave },

  upkeep: {
    ...{ saveReplay, deleteReplays, forgetUnusedParties },
    start: async (db: Db) => ({
      world: await ensureWorldClock(db),
      notice: await latestNoticeId(db),
      banned: await bannedGuestIds(db),
    }),
  },
} satisfies Record<QueryLane, object>;

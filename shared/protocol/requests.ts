import { z } from "zod";
import { AI_LEVEL_NAMES } from "../battle/ai/levels.ts";
import { MAX_HEROES, QUICK_PLAY_PARTY } from "../content/arena.ts";
import { COSMETIC_NAMES, cosmeticsFor } from "../content/cosmetics.ts";
import { MAX_DESCENT_CONTENT } from "../content/descent/types.ts";
import { DIFFICULTY_NAMES } from "../content/difficulties.ts";
import { FEAT_NAMES } from "../content/feats.ts";
import { GLOW_NAMES, HERO_CLASSES, RACES } from "../content/looks.ts";
import { DUEL_FORMAT_NAMES, TEAM_CHOICES } from "../duel/formats.ts";
import { MACHINE_LEVELS } from "../weather/machine.ts";
import { BOSS_ID_PATTERN } from "./bosses.ts";
import { GUEST_TOKEN_PATTERN, normaliseCode } from "./codes.ts";
import { cleanName } from "./player-name.ts";
import { DEFAULT_BOSS } from "./profile.ts";

const playerName = z
  .string()
  .transform(cleanName)
  .pipe(z.string({ error: "bad-name" }));

/** Who is asking. In every request, a field that is not listed is an error. */
export const guestRequest = z.strictObject({
  protocol: z.int(),
  /** The visitor's secret. Its hash is their guest id. */
  token: z.string().regex(GUEST_TOKEN_PATTERN),
  /** Used in place of the profile's name, while there is no profile or it cannot be read. */
  name: playerName,
});

export const seatRequest = guestRequest.extend({
  /** Tells one session in a room from another by the same guest, in a second tab or after a reload. */
  visit: z.string().regex(/^[\w-]{1,64}$/),
  /** Asks only for the seat that this visit already has. */
  resume: z.boolean().optional(),
  /** The name is new, and replaces the profile's. */
  rename: z.boolean().optional(),
});

const bossId = z.string().regex(BOSS_ID_PATTERN).default(DEFAULT_BOSS);

export const raidRequest = seatRequest.extend({ boss: bossId });
export type RaidRequest = z.infer<typeof raidRequest>;

export const practiceRequest = raidRequest.extend({
  /** From 0. One that the boss lacks stands for its last. */
  phase: z.int().min(0).default(0),
  difficulty: z.enum(DIFFICULTY_NAMES).default("normal"),
  /** The host, and the bots that come with them. */
  heroes: z.int().min(1).max(MAX_HEROES).default(QUICK_PLAY_PARTY),
});
export type PracticeRequest = z.infer<typeof practiceRequest>;

/** Without `daily`, it is the daily unless there are handicaps. */
export const RUN_CHOICE_FIELDS = {
  daily: z.boolean().optional(),
  handicaps: z.array(z.string().max(40)).max(MAX_DESCENT_CONTENT.handicaps).optional(),
};

export const descentRequest = seatRequest.extend(RUN_CHOICE_FIELDS);
export type DescentRequest = z.infer<typeof descentRequest>;

export const duelRequest = seatRequest.extend({
  /** A bot's level; `friend` for a private challenge; `anyone` for an open table. */
  opponent: z.enum([...AI_LEVEL_NAMES, "friend", "anyone"]),
  format: z.enum(DUEL_FORMAT_NAMES).default("singles"),
  teams: z.enum(TEAM_CHOICES).default("own"),
});
export type DuelRequest = z.infer<typeof duelRequest>;

const glow = z.enum(GLOW_NAMES);
const build = z.strictObject({ nature: z.string(), moves: z.array(z.string()) });
const creatures = z.array(build.extend({ species: z.string() }));
/** Only its shape: shared/duel/team-rules.ts has the rules. */
const team = z.strictObject({ hero: z.partialRecord(z.enum(HERO_CLASSES), build), creatures });

const changes = z
  .strictObject({
    name: playerName,
    race: z.enum(RACES),
    heroClass: z.enum(HERO_CLASSES),
    glow,
    helm: z.enum(["", ...cosmeticsFor("helm")]),
    cloak: z.enum(["", ...cosmeticsFor("cloak")]),
    pose: z.enum(["", ...cosmeticsFor("pose")]),
    title: z.enum(["", ...FEAT_NAMES]),
    team,
    spareCreatures: creatures,
  })
  .partial();
export type ProfileChanges = z.infer<typeof changes>;

export const profileChangeRequest = guestRequest.extend({ changes });
export const glowPurchaseRequest = guestRequest.extend({ glow });
export const cosmeticPurchaseRequest = guestRequest.extend({ cosmetic: z.enum(COSMETIC_NAMES) });
export const machinePurchaseRequest = guestRequest.extend({
  machine: z.int().min(1).max(MACHINE_LEVELS.length),
});
export const profileClaimRequest = guestRequest.extend({
  /** A transfer code or a recovery key. */
  code: z.string().transform(normaliseCode),
  /** Agrees to lose the progress that this token has now. */
  replace: z.boolean().optional(),
});

export const leaderboardQuery = z.object({
  /** Any id, since times outlive their boss. */
  boss: bossId,
  difficulty: z.enum(DIFFICULTY_NAMES),
  partySize: z.coerce.number(`Give a number from 1 to ${MAX_HEROES}`).int().min(1).max(MAX_HEROES),
  /** Asks only for the board of these rules, however old they are. */
  rules: z
    .string()
    .regex(/^[\w.-]{1,64}$/)
    .optional(),
});

export const dailyQuery = z.object({ day: z.iso.date().optional() });
export const dailyBoardQuery = dailyQuery.extend({ partySize: leaderboardQuery.shape.partySize });

/** What a browser's cookie holds, if anything. */
export interface CookieIdentity {
  token?: string;
  /** Of its profile, if it has one. */
  name?: string;
}

export interface SeatGrant {
  /** For the SDK's `consumeSeatReservation`. */
  reservation: { name: string; sessionId: string; roomId: string; processId: string };
  /** Absent for a spectator, and for a party's member who is not playing. */
  seat?: number;
  /** Only in a party, whose `code` and `watchKey` these are. `isScreen` is for the TV that opened it. */
  party?: { member?: number; isScreen?: true };
  /** Absent for a spectator who came with the watch key. */
  code?: string;
  watchKey: string;
  /** Where other phones can reach the server, if that is not where this page is. */
  origin?: string;
  /** By the server's clock, as a past duel's `endedAt` is. */
  grantedAt?: string;
}

import { z } from "zod";
import { MAX_PARTY_SIZE, MAX_SLOTS } from "../battle/state.ts";
import { DIFFICULTY_NAMES } from "../content/difficulties.ts";
import { DUEL_FORMAT_NAMES, TEAM_CHOICES } from "../duel/formats.ts";
import type { PrivateDuelView } from "../duel/snapshot.ts";
import { MACHINE_WEATHERS } from "../weather/machine.ts";
import type { WildsRefusal } from "../wilds/state.ts";
import { BOSS_ID_PATTERN } from "./bosses.ts";
import type { BRAWL_MESSAGES } from "./brawl.ts";
import { CHEERS, type Cheer } from "./live.ts";
import { voteSchema, type PARTY_MESSAGES } from "./party.ts";
import type { MessageRefusal } from "./refusals.ts";
import { RUN_CHOICE_FIELDS } from "./requests.ts";
import { EMOTES, PINGS, type PlayerSignal } from "./signals.ts";

const nothing = z.strictObject({}).optional();
const callWeather = z.strictObject({ weather: z.enum(MACHINE_WEATHERS) });

/** What a player can send in a room of any type. */
export const ROOM_MESSAGES = {
  signal: z.strictObject({ signal: z.enum([...PINGS, ...EMOTES]) }),
  /** In a public raid, for or no longer for sending a player away. */
  voteOut: z.strictObject({ seat: z.int(), agrees: z.boolean() }),
  /** The page has gone into the background, or is in front. The latter also keeps a seat that sends no inputs. */
  away: z.strictObject({ away: z.boolean() }),
};

/** What a spectator can send. */
export const AUDIENCE_MESSAGES = {
  cheer: z.strictObject({ cheer: z.enum(CHEERS) }),
  /** From a TV that has a private room's code. */
  music: z.strictObject({ playing: z.boolean() }),
};

export const RAID_MESSAGES = {
  difficulty: z.strictObject({ difficulty: z.enum(DIFFICULTY_NAMES) }),
  /** While the boss sleeps, it takes that boss's place. Once the fight is over, it is for the next round. */
  boss: z.strictObject({ boss: z.string().regex(BOSS_ID_PATTERN) }),
  /** Starts a practice again, at any time. `phase` is from 0, and stays as it is if left out. */
  practice: z.strictObject({ phase: z.int().min(0).optional() }).optional(),
  addBot: nothing,
  removeBot: nothing,
  /** Sends away the bots that have filled an open raid. */
  dismissBots: nothing,
  start: nothing,
  openChest: nothing,
  again: nothing,
  /** From the audience of a party. */
  vote: voteSchema,
  callWeather,
};

/** Besides those of a raid that make sense in a run. */
export const DESCENT_MESSAGES = {
  /** From the host, until the first boss wakes, and once the run is over. */
  descent: z.strictObject(RUN_CHOICE_FIELDS),
  way: z.strictObject({ way: z.literal([0, 1]) }),
  pick: z.strictObject({ boon: z.string().max(40) }),
};

const choice = z.discriminatedUnion("type", [
  z.strictObject({ slot: z.int(), type: z.literal("move"), move: z.string(), target: z.int() }),
  z.strictObject({ slot: z.int(), type: z.literal("switch"), member: z.int() }),
]);

export const DUEL_MESSAGES = {
  format: z.strictObject({ format: z.enum(DUEL_FORMAT_NAMES) }),
  teams: z.strictObject({ teams: z.enum(TEAM_CHOICES) }),
  /** At the table, and for a rematch. */
  ready: z.strictObject({ ready: z.boolean() }),
  /** Answered with a `hand` that has the choice in it. */
  choose: z.strictObject({ step: z.int(), choices: z.array(choice).max(MAX_SLOTS) }),
  hand: nothing,
  forfeit: nothing,
  callWeather,
};

const fleeing = z.strictObject({ slot: z.int(), type: z.literal("flee") });

export const WILDS_MESSAGES = {
  throw: z.strictObject({ member: z.string(), target: z.string() }),
  arrange: z.strictObject({ party: z.array(z.string()).max(MAX_PARTY_SIZE) }),
  answer: z.strictObject({
    battle: z.string(),
    step: z.int(),
    choices: z.array(z.union([choice, fleeing])).max(MAX_SLOTS),
  }),
  /** Back to the valley, from a battle that is over or from a trial. */
  proceed: z.strictObject({ battle: z.string() }),
  /** Stops the frost meter while the player reads. Walking restarts it. */
  pause: z.strictObject({ paused: z.boolean() }),
  trial: z.strictObject({ encounter: z.string(), level: z.int().optional() }),
  callWeather,
};

type Payloads<Schemas> = { [Type in keyof Schemas]: z.input<Schemas[Type]> };
export type ClientMessages = Payloads<
  typeof ROOM_MESSAGES &
    typeof AUDIENCE_MESSAGES &
    typeof PARTY_MESSAGES &
    typeof RAID_MESSAGES &
    typeof DESCENT_MESSAGES &
    typeof DUEL_MESSAGES &
    typeof BRAWL_MESSAGES &
    typeof WILDS_MESSAGES
>;

export interface ServerMessages {
  signal: { seat: number; signal: PlayerSignal };
  cheers: Partial<Record<Cheer, number>>;
  hand: PrivateDuelView;
  happened: { type: "rested" | "herb_picked" | "frozen" };
  declined: { reason: WildsRefusal };
  refused: { type: string; reason: MessageRefusal };
}

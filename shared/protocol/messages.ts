import { z } from "zod";
import { DIFFICULTY_NAMES } from "../content/difficulties.ts";
import type { MessageRefusal } from "./refusals.ts";
import { EMOTES, PINGS, type Signal } from "./signals.ts";

const nothing = z.strictObject({}).optional();

/** What a player can send in a room of any type. */
export const ROOM_MESSAGES = {
  signal: z.strictObject({ signal: z.enum([...PINGS, ...EMOTES]) }),
  lock: z.strictObject({ locked: z.boolean() }),
  hideCode: z.strictObject({ hidden: z.boolean() }),
  remove: z.strictObject({ seat: z.int() }),
};

export const RAID_MESSAGES = {
  difficulty: z.strictObject({ difficulty: z.enum(DIFFICULTY_NAMES) }),
  addBot: nothing,
  removeBot: nothing,
  start: nothing,
  openChest: nothing,
  again: nothing,
};

type Payloads<Schemas> = { [Type in keyof Schemas]: z.input<Schemas[Type]> };
export type ClientMessages = Payloads<typeof ROOM_MESSAGES & typeof RAID_MESSAGES>;

export interface ServerMessages {
  signal: { seat: number; signal: Signal };
  refused: { type: string; reason: MessageRefusal };
}

import { z } from "zod";
import { GUEST_TOKEN } from "./codes.ts";
import { cleanName } from "./player-name.ts";

export const playerName = z
  .string()
  .transform(cleanName)
  .pipe(z.string({ error: "bad-name" }));

/** A bad name is the one mistake that a person, and not a program, can make: it gets a refusal of its own. */
export const nameRefusal = (error: z.ZodError): "bad-name" | undefined =>
  error.issues.some((issue) => issue.message === "bad-name") ? "bad-name" : undefined;

/** The body of every request about a seat. A field that is not listed here is an error. */
export const seatRequest = z.strictObject({
  protocol: z.int(),
  /** The visitor's secret. Its hash is their guest id. */
  token: z.string().regex(GUEST_TOKEN),
  /** Tells one stay in a room from another by the same guest, in a second tab or after a reload. */
  visit: z.string().regex(/^[\w-]{1,64}$/),
  name: playerName,
  /** Asks only for the seat that this visit already has. */
  resume: z.boolean().optional(),
});
export type SeatRequest = z.infer<typeof seatRequest>;

export interface SeatGrant {
  /** For the SDK's `consumeSeatReservation`. */
  reservation: { name: string; sessionId: string; roomId: string; processId: string };
  /** Absent for a spectator. */
  seat?: number;
  /** Absent for a spectator who came with the watch key. */
  code?: string;
  watchKey: string;
  /** Where other phones can reach the server, if that is not where this page is. */
  origin?: string;
}

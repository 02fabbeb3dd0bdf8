import type { Request, RequestHandler } from "express";
import { z } from "zod";
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { guestRequest } from "../../shared/protocol/requests.ts";
import { Refusal } from "../errors.ts";
import type { Guest } from "../store/profiles.ts";
import { sha256 } from "../util/secrets.ts";

const versioned = guestRequest.pick({ protocol: true }).loose();

function requireProtocolFrom(oldest: number, body: unknown): void {
  const protocol = versioned.safeParse(body).data?.protocol ?? PROTOCOL_VERSION;
  if (protocol < oldest || protocol > PROTOCOL_VERSION)
    throw new Refusal("outdated", `This server speaks protocol ${PROTOCOL_VERSION}.`);
}

/**
 * For a route whose answer an older release's page would show wrongly. Only pages send an origin. Never use it on a
 * route that saves something, which the reload would lose.
 */
export const refuseOlderPages: RequestHandler = ({ headers, body }, _response, next) => {
  if (headers.origin !== undefined) requireProtocolFrom(PROTOCOL_VERSION, body);
  next();
};

export function parseOrRefuse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  // A bad name is the one mistake that a person, and not a program, can make: it gets a refusal of its own.
  const isName = error.issues.some((issue) => issue.message === "bad-name");
  throw new Refusal(isName ? "bad-name" : "bad-request", z.prettifyError(error));
}

/** A request's checked body. The token goes no further than this. */
export function readGuestBody<Body extends z.infer<typeof guestRequest>>(
  schema: z.ZodType<Body>,
  { body }: Request,
): Omit<Body, "token"> & { guest: Guest } {
  // First, since another version's request may differ in any other way.
  requireProtocolFrom(OLDEST_PROTOCOL_VERSION, body);
  const { token, ...fields } = parseOrRefuse(schema, body);
  return { ...fields, guest: { id: sha256(token), name: fields.name } };
}

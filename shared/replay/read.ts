import { cleanName } from "../protocol/player-name.ts";
import { readDuelReplay } from "./duel/read.ts";
import { damagedReplayError, ReplayError } from "./error.ts";
import { unpackBody, type ReplayBody } from "./file/body.ts";
import { unpackReplayFile, type Inflate } from "./file/envelope.ts";
import { objectOf, parseOrRefuse, recordOf, stringMatching, uint32Schema } from "./file/schema.ts";
import { readRaidReplay } from "./raid/read.ts";
import { RULES_VERSION } from "./rules-version.ts";
import { readRunReplay } from "./run/read.ts";
import { nameSchema, SEAT_KEY_PATTERN } from "./schemas.ts";
import type { Replay, ReplayMetadata, RulesStamp } from "./types.ts";

const namesSchema = recordOf(SEAT_KEY_PATTERN, nameSchema);

const metadataSchema = objectOf<ReplayMetadata>({
  id: stringMatching(/^[A-Z\d]{1,32}$/),
  endedAt: stringMatching(
    /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}\.\d{3}Z$/,
  ),
  rules: objectOf<RulesStamp>({ version: uint32Schema, content: stringMatching(/^[\da-f]{1,64}$/) }),
});

/** Both the replay and what it was made of, for a caller that goes on to verify it. */
export function unpackReplay(
  file: Uint8Array,
  inflate: Inflate,
  nameless = "?",
): { replay: Replay; body: ReplayBody } {
  const opened = unpackReplayFile(file, inflate);
  const names = parseOrRefuse(namesSchema, opened.names, ["names"]);
  const nameOf = (seat: number) => cleanName(names[seat] ?? "") ?? nameless;
  const body = unpackBody(opened.body);
  const metadata = parseOrRefuse(metadataSchema, body.head);
  if (!metadata.id || !metadata.endedAt) throw damagedReplayError("it has no label");
  try {
    if (body.head.kind === "raid") return { replay: readRaidReplay(body, metadata, nameOf), body };
    if (body.head.kind === "descent") return { replay: readRunReplay(body, metadata, nameOf), body };
    if (body.head.kind === "duel") return { replay: readDuelReplay(body, metadata, nameOf), body };
    throw damagedReplayError("it is neither a raid nor a duel");
  } catch (error) {
    // Later rules may have a class, an attack or an event that cannot be drawn here.
    throw error instanceof ReplayError && metadata.rules.version > RULES_VERSION
      ? new ReplayError("newer-format")
      : error;
  }
}

/** Throws a `ReplayError`, and nothing else. A player whose profile has been deleted is called `nameless`. */
export const readReplay = (file: Uint8Array, inflate: Inflate, nameless?: string): Replay =>
  unpackReplay(file, inflate, nameless).replay;

import { cleanName } from "../protocol/player-name.ts";
import { readDuelReplay } from "./duel/read.ts";
import { damagedReplayError, ReplayError } from "./error.ts";
import { unpackBody, type ReplayBody } from "./file/body.ts";
import { unpackReplayFile, type Inflate } from "./file/envelope.ts";
import { count, inField, object, table, text } from "./file/shape.ts";
import { readRaidReplay } from "./raid/read.ts";
import { RULES_VERSION } from "./rules.ts";
import { name, SEAT_KEY } from "./schemas.ts";
import type { Replay, ReplayMetadata, RulesStamp } from "./types.ts";

const labelShape = object<ReplayMetadata>({
  id: text(/^[A-Z\d]{1,32}$/),
  endedAt: text(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}\.\d{3}Z$/),
  rules: object<RulesStamp>({ version: count, content: text(/^[\da-f]{1,64}$/) }),
});

/** Both the replay and what it was made of, for a caller that goes on to verify it. */
export function openReplay(
  file: Uint8Array,
  inflate: Inflate,
  nameless = "?",
): { replay: Replay; body: ReplayBody } {
  const opened = unpackReplayFile(file, inflate);
  const names = inField("names", () => table(SEAT_KEY, name).read(opened.names));
  const nameOf = (seat: number) => cleanName(names[seat] ?? "") ?? nameless;
  const body = unpackBody(opened.body);
  const label = labelShape.read(body.head);
  if (!label.id || !label.endedAt) throw damagedReplayError("it has no label");
  try {
    if (body.head.kind === "raid") return { replay: readRaidReplay(body, label, nameOf), body };
    if (body.head.kind === "duel") return { replay: readDuelReplay(body, label, nameOf), body };
    throw damagedReplayError("it is neither a raid nor a duel");
  } catch (error) {
    // Later rules may have a class, an attack or an event that cannot be drawn here.
    throw error instanceof ReplayError && label.rules.version > RULES_VERSION
      ? new ReplayError("newer-format")
      : error;
  }
}

/** Throws a `ReplayError`, and nothing else. A player whose profile has been deleted is called `nameless`. */
export const readReplay = (file: Uint8Array, inflate: Inflate, nameless?: string): Replay =>
  openReplay(file, inflate, nameless).replay;

import * as z from "zod/mini";
import { damagedReplayError, ReplayError } from "../error.ts";
import { MAX_REPLAY_BYTES, TRACK_READ_LIMITS } from "../limits.ts";
import { concatBytes, encodeJsonBlock, readJsonBlock } from "./bytes.ts";
import { arrayOf, integerIn, objectOf, parseOrRefuse, recordOf, stringMatching } from "./schema.ts";
import type { Track, TrackIndex } from "./track-format.ts";

/** What is compressed in a file: some JSON, and tracks by name. */
export interface ReplayBody {
  head: Record<string, unknown>;
  tracks: Partial<Record<string, Track>>;
}

const word = stringMatching(/^.{0,200}$/su);
const trackIndexes = recordOf(
  /^[a-z]{1,32}$/,
  objectOf<TrackIndex>({
    rows: integerIn(0, TRACK_READ_LIMITS.rows),
    words: arrayOf(word, TRACK_READ_LIMITS.columns),
    columns: arrayOf(
      objectOf({
        parent: integerIn(0, TRACK_READ_LIMITS.columns),
        key: word,
        length: integerIn(0, MAX_REPLAY_BYTES),
      }),
      TRACK_READ_LIMITS.columns,
    ),
  }),
);
const headSchema = z.looseObject({ tracks: trackIndexes });

export function packBody({ head, tracks }: ReplayBody): Uint8Array {
  const present = Object.entries(tracks).flatMap(([name, track]) => (track ? [{ name, ...track }] : []));
  return concatBytes([
    encodeJsonBlock({ ...head, tracks: Object.fromEntries(present.map(({ name, index }) => [name, index])) }),
    ...present.map(({ bytes }) => bytes),
  ]);
}

export function unpackBody(body: Uint8Array): ReplayBody {
  const { json, rest } = readJsonBlock(body);
  const { tracks: indexes, ...head } = parseOrRefuse(headSchema, json);
  const tracks: ReplayBody["tracks"] = {};
  let offset = 0;
  for (const [name, index] of Object.entries(indexes)) {
    const size = index.columns.reduce((sum, { length }) => sum + length, 0);
    if (size > TRACK_READ_LIMITS.bytes) throw new ReplayError("too-large");
    tracks[name] = { index, bytes: rest.subarray(offset, (offset += size)) };
  }
  if (offset !== rest.length) throw damagedReplayError("its tracks are not as long as it says");
  return { head, tracks };
}

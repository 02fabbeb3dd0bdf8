import { damaged, ReplayError } from "../error.ts";
import { MAX_REPLAY_BYTES, TRACK } from "../limits.ts";
import { joinBytes, jsonBlock, readJsonBlock } from "./bytes.ts";
import { asObject, inField, list, object, table, text, whole } from "./shape.ts";
import type { Track, TrackIndex } from "./track-format.ts";

/** What is compressed in a file: some JSON, and tracks by name. */
export interface Body {
  head: Record<string, unknown>;
  tracks: Partial<Record<string, Track>>;
}

const word = text(/^.{0,200}$/su);
const indexes = table(
  /^[a-z]{1,32}$/,
  object<TrackIndex>({
    rows: whole(0, TRACK.rows),
    words: list(word, TRACK.columns),
    columns: list(
      object({ parent: whole(0, TRACK.columns), key: word, length: whole(0, MAX_REPLAY_BYTES) }),
      TRACK.columns,
    ),
  }),
);

export function packBody({ head, tracks }: Body): Uint8Array {
  const present = Object.entries(tracks).flatMap(([name, track]) => (track ? [{ name, ...track }] : []));
  return joinBytes([
    jsonBlock({ ...head, tracks: Object.fromEntries(present.map(({ name, index }) => [name, index])) }),
    ...present.map(({ bytes }) => bytes),
  ]);
}

export function unpackBody(body: Uint8Array): Body {
  const { json, rest } = readJsonBlock(body);
  const { tracks: listed, ...head } = asObject(json);
  const tracks: Body["tracks"] = {};
  let offset = 0;
  for (const [name, index] of Object.entries(inField("tracks", () => indexes.read(listed)))) {
    const size = index.columns.reduce((sum, { length }) => sum + length, 0);
    if (size > TRACK.bytes) throw new ReplayError("too-large");
    tracks[name] = { index, bytes: rest.subarray(offset, (offset += size)) };
  }
  if (offset !== rest.length) throw damaged("its tracks are not as long as it says");
  return { head, tracks };
}

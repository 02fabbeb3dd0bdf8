import { deflateRawSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readReplayInBrowser as readInBrowser } from "../../../client/net/read-replay.ts";
import { createHudContext } from "../../../client/widgets/battle/hud-context.ts";
import { inflate } from "../../../server/util/inflate.ts";
import { Random } from "../../../shared/math/random.ts";
import { packBody, unpackBody } from "../../../shared/replay/file/body.ts";
import { concatBytes, crc32, encodeUint32 } from "../../../shared/replay/file/bytes.ts";
import { packReplayFile, unpackReplayFile } from "../../../shared/replay/file/envelope.ts";
import { arrayOf, integerIn, objectOf, parseOrRefuse, recordOf } from "../../../shared/replay/file/schema.ts";
import { readTrack } from "../../../shared/replay/file/track-reader.ts";
import { TrackWriter } from "../../../shared/replay/file/track-writer.ts";
import { MAX_REPLAY_BYTES, readReplay, ReplayError } from "../../../shared/replay/index.ts";
import { RECORDING_LIMITS } from "../../../shared/replay/limits.ts";
import { readInputLog, toInputLogRow } from "../../../shared/replay/raid/input-log.ts";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import {
  anyRowSchema,
  duelReplayFile,
  raidReplayFile,
  tamperedFile,
  tamperedTrack,
  storedRow,
} from "../../support/replays.ts";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";

const raid = raidReplayFile({ mostTicks: 150 });
const duel = duelReplayFile({ forfeitTurn: 4 });
const frame = storedRow(raid, 60);

/** Any other error fails the test. */
function refusalOf(read) {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof ReplayError) return error.reason;
    throw error;
  }
}

const withBody = (body) => packReplayFile({}, deflateRawSync(body));
const withHead = (text) => withBody(concatBytes([encodeUint32(text.length), Buffer.from(text)]));
const withFrame = (change) =>
  tamperedFile(raid, ({ tracks }) => (tracks.shown = tamperedTrack([frame], ([row]) => change(row))));
const withIndex = (change) => tamperedFile(raid, ({ tracks }) => change(tracks.shown.index));
const withEncounter = (change) => tamperedFile(raid, ({ head }) => change(head.content.encounter));
const withRecap = (recap) => tamperedFile(raid, ({ head }) => (head.recap = recap));
const withByte = (file, offset, byte) => Uint8Array.from(file).fill(byte, offset, offset + 1);
const own = (key) => JSON.parse(`{"${key}": {"polluted": 1}}`);

describe.each([
  ["the browser", readInBrowser],
  ["the server", (file) => readReplay(file, inflate)],
])("%s", (_reader, read) => {
  test("says that a file cut anywhere is truncated", () => {
    for (let length = 0; length < duel.length; length += length < 40 ? 1 : 97)
      expect(refusalOf(() => read(duel.subarray(0, length)))).toBe("truncated");
  });

  test.each([
    ["foreign", "an error page", () => Buffer.from("<!doctype html><title>404</title>")],
    ["foreign", "a profile's export", () => Buffer.from('{"format":"downworld-profile"}')],
    ["foreign", "a replay, gzipped", () => gzipSync(raid)],
    [
      "foreign",
      "a replay after a byte order mark",
      () => concatBytes([Uint8Array.of(0xef, 0xbb, 0xbf), raid]),
    ],
    ["foreign", "a film", () => new Uint8Array(MAX_REPLAY_BYTES + 1)],
    [
      "too-large",
      "a replay that goes on and on",
      () => concatBytes([raid, new Uint8Array(MAX_REPLAY_BYTES)]),
    ],
    ["too-large", "a zip bomb", () => withBody(new Uint8Array(4 * MAX_REPLAY_BYTES))],
    ["too-large", "two megabytes of brackets", () => withHead("[".repeat(2e6))],
    ["too-large", "a track of five megabytes", () => withIndex((index) => (index.columns[3].length = 5e6))],
    ["newer-format", "a later format", () => withByte(raid, 8, 2)],
    [
      "newer-format",
      "a later event",
      () => tamperedFile(duel, ({ head }) => head.rules.version++ && head.log.push({ type: "eclipse" })),
    ],
    ["damaged", "a flipped byte", () => withByte(raid, 500, raid[500] ^ 1)],
    ["damaged", "a newline at the end", () => concatBytes([raid, Buffer.from("\n")])],
    ["damaged", "a body that is not DEFLATE", () => packReplayFile({}, new Uint8Array(50).fill(255))],
    ["damaged", "an empty body", () => withBody(new Uint8Array())],
    ["damaged", "deep JSON", () => withHead("[".repeat(4e5) + "]".repeat(4e5))],
    ["damaged", "no kind", () => tamperedFile(raid, ({ head }) => delete head.kind)],
    [
      "damaged",
      "a date that is none",
      () => tamperedFile(raid, ({ head }) => (head.endedAt = "2026-13-45T00:00:00.000Z")),
    ],
    ["damaged", "a name that is a list", () => tamperedFile(raid, ({ names }) => (names[0] = ["x"]))],
    [
      "damaged",
      "a name under __proto__",
      () => tamperedFile(raid, (draft) => (draft.names = own("__proto__"))),
    ],
    [
      "damaged",
      "a move called constructor",
      () => tamperedFile(duel, ({ head }) => (head.content.moves = own("constructor"))),
    ],
    [
      "damaged",
      "a kit under __proto__",
      () => tamperedFile(raid, ({ head }) => (head.content.kits = own("__proto__"))),
    ],
    ["damaged", "a billion rows", () => withIndex((index) => (index.rows = 1e9))],
    ["damaged", "fewer rows than it has", () => withIndex((index) => (index.rows = 2))],
    ["damaged", "a column longer than the file", () => withIndex((index) => (index.columns[3].length = 1e6))],
    ["damaged", "no words", () => withIndex((index) => (index.words = []))],
    ["damaged", "nine heroes", () => withFrame((row) => (row.heroes = Array(9).fill(row.heroes[0])))],
    ["damaged", "a class that is none", () => withFrame((row) => (row.heroes[0].heroClass = "toString"))],
    ["damaged", "a place that is text", () => withFrame((row) => (row.yeti.x = "far"))],
    ["damaged", "an endless telegraph", () => withFrame((row) => (row.telegraphs = [{ reach: Infinity }]))],
    [
      "damaged",
      "a blow to nobody",
      () => tamperedFile(duel, ({ head }) => head.log.push({ type: "faint", fighter: 5 })),
    ],
    [
      "damaged",
      "a move that is not in it",
      () => tamperedFile(duel, ({ head }) => head.log.push({ type: "move", move: "x" })),
    ],
    [
      "damaged",
      "thousands of deaths",
      () =>
        tamperedFile(duel, ({ head }) => head.log.push(...Array(9000).fill({ type: "faint", fighter: 0 }))),
    ],
    ["damaged", "one team", () => tamperedFile(duel, ({ head }) => head.views[0].view.teams.pop())],
    [
      "damaged",
      "a combo of two swings",
      () => tamperedFile(raid, ({ head }) => head.content.heroKits[0].combo.pop()),
    ],
    ["damaged", "a kit's index below 0", () => withFrame((row) => (row.heroes[0].kit = -1))],
    ["damaged", "a kit's index that is a name", () => withFrame((row) => (row.heroes[0].kit = "length"))],
    ["damaged", "a boss of no species", () => withEncounter(({ boss }) => (boss.species = "constructor"))],
    ["damaged", "a boss with no phase", () => withEncounter((encounter) => (encounter.phases = []))],
    [
      "damaged",
      "a cast that is not in it",
      () => withEncounter(({ phases }) => (phases[0].casts = ["constructor"])),
    ],
    [
      "damaged",
      "a mechanic under __proto__",
      () => withEncounter((encounter) => (encounter.mechanics = own("__proto__"))),
    ],
    [
      "damaged",
      "mechanics that start each other",
      () =>
        withEncounter(({ mechanics: { swipe, leap } }) => ((swipe.onFail = "leap"), (leap.with = ["swipe"]))),
    ],
    [
      "damaged",
      "a mechanic of 50,000 parts",
      () =>
        withEncounter(
          ({ mechanics }) => (mechanics.swipe.with = Array.from({ length: 50_000 }, (_, part) => `m${part}`)),
        ),
    ],
    [
      "damaged",
      "a million circles",
      () => withEncounter(({ mechanics }) => (mechanics.spell.repeat = { count: 1e6 })),
    ],
    [
      "damaged",
      "a boss's name with a control character",
      () => withEncounter(({ names }) => (names.en = "\u001b[2J")),
    ],
    ["damaged", "a recap that is text", () => withRecap("won")],
    ["damaged", "a recap of a hundred heroes", () => withRecap({ heroes: Array(100).fill({}) })],
    ["damaged", "a recap with damage below 0", () => withRecap({ heroes: [{ damage: -1 }] })],
    ["damaged", "a recap whose cause is markup", () => withRecap({ costs: [{ cause: "<b>" }] })],
    ["damaged", "no views", () => tamperedFile(duel, ({ head }) => (head.views = []))],
  ])("says %s of %s", (reason, _what, make) => {
    expect(refusalOf(() => read(make()))).toBe(reason);
    expect({}.polluted).toBeUndefined();
  });
});

test("a hero whose kit is not in the file is shown with its class's", () => {
  const [hero] = readInBrowser(withFrame((row) => (row.heroes[0].kit = 200))).frameAt(0).heroes;
  expect(hero.kit).toEqual(CLASS_KITS[hero.heroClass]);
});

describe("forged bulk is refused before the rest of it is read", () => {
  const unread = {
    get n() {
      throw new Error("It was read");
    },
  };
  const item = objectOf({ n: integerIn(0, 9) });

  test.each([
    ["a list that is too long", arrayOf(item, 2), [unread, unread, unread]],
    ["a list with a bad item", arrayOf(item, 2), [{ n: 10 }, unread]],
    ["a record with a bad key", recordOf(/^[a-z]$/, item), { a: unread, B: unread }],
    ["a record with a bad item", recordOf(/^[a-z]$/, item), { a: { n: 10 }, b: unread }],
  ])("%s", (_what, schema, value) => {
    expect(refusalOf(() => parseOrRefuse(schema, value))).toBe("damaged");
  });
});

test("a proof with thousands of empty columns is refused unread", () => {
  const inputs = Object.fromEntries(Array.from({ length: 8000 }, (_, seat) => [seat, undefined]));
  const file = tamperedFile(raid, ({ tracks }) => {
    tracks.proof = tamperedTrack([{ inputs, orders: [] }], () => {});
    tracks.proof.index.rows = RECORDING_LIMITS.ticks;
  });
  expect(verifyReplay(file, inflate)).toMatchObject({ status: "tampered", part: "its inputs" });
});

test("the proof with the most seats that a recorder keeps is read", () => {
  const writer = new TrackWriter();
  const input = (seat) => ({
    type: "input",
    seat,
    heading: 0,
    throttle: 0,
    buttons: 0,
    clockLag: 0,
    renderLag: 0,
  });
  while (!writer.isFull) writer.add(toInputLogRow([input(writer.rows)]));
  const last = writer.rows - 1;
  expect(readInputLog(writer.finish())(last)).toEqual([input(last)]);
});

test("of a row, only what has changed is read again, in whatever order rows are asked for", () => {
  const rows = [1, 1, 2, 2, 1].map((still, moving) => ({ moving, still: { deep: [still] } }));
  const rowAt = readTrack(
    tamperedTrack(rows, () => {}),
    anyRowSchema,
  );
  expect(rowAt(1).still).toBe(rowAt(0).still);
  for (const row of [4, 2, 3, 0, 2, 1]) expect(rowAt(row)).toEqual(rows[row]);
});

test("the checksum is the standard CRC-32", () => {
  expect(crc32(Buffer.from("123456789"))).toBe(0xcbf43926);
});

test("whatever is done to its content, a file is refused, or can be played to its end and judged", () => {
  const random = new Random(1);
  const ODD_VALUES = [
    undefined,
    null,
    -1,
    0,
    1,
    5,
    0.5,
    1e99,
    "",
    "strike",
    "constructor",
    true,
    [],
    {},
    [[]],
  ];
  function spoil(branch) {
    const key = random.pick(Object.keys(branch));
    const goesDeeper = typeof branch[key] === "object" && branch[key] !== null && random.chance(90);
    if (goesDeeper) spoil(branch[key]);
    else branch[key] = random.pick(ODD_VALUES);
  }
  function play(replay) {
    if (replay.kind === "raid") {
      for (let step = 0; step < 20; step++)
        eventsBetweenFrames(replay.frameAt(250 * step), replay.frameAt(250 * step + 250));
      return;
    }
    new BattlePlayback(replay.cast, replay.bestiary).advance(replay.log, Infinity);
    for (const length of [0, 9, Infinity]) {
      const { nameOf } = createHudContext(replay.viewAt(length), replay.bestiary, { language: "en" });
      for (const { id } of replay.cast.members) nameOf(id);
    }
  }

  const refusals = [];
  for (let round = 0; round < 500; round++) {
    const { body: bytes } = unpackReplayFile(round % 2 ? raid : duel, inflate);
    const body = unpackBody(bytes);
    const track = body.tracks[random.pick(["shown", "proof"])];
    if (track && random.chance(50)) track.bytes[random.below(track.bytes.length)] = random.below(256);
    else spoil(track && random.chance(50) ? track.index : body.head);
    const file = withBody(packBody(body));
    refusals.push(
      refusalOf(() => {
        const { replay } = verifyReplay(file, inflate);
        play(replay);
      }),
    );
  }
  const refused = refusals.filter(Boolean).length;
  expect(Math.min(refused, refusals.length - refused)).toBeGreaterThan(100);
});

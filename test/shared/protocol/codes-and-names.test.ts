import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTypedRoom } from "../../../client/widgets/room/typed-code.ts";
import { generateName } from "../../../shared/content/name-generator.ts";
import { Random } from "../../../shared/math/random.ts";
import {
  CODE_ALPHABET,
  findCodeInText,
  formatCode,
  normaliseCode,
  RECOVERY_KEY_LENGTH,
} from "../../../shared/protocol/codes.ts";
import { parsePagePath } from "../../../shared/protocol/pages.ts";
import { cleanName } from "../../../shared/protocol/player-name.ts";
import { parsePracticeQuery, practicePath } from "../../../shared/protocol/practice-link.ts";

test.each(["Zoé", "<img src=x onerror=alert(1)>", "أميرة", "雪男", "👨‍👩‍👧 family", "🧊".repeat(32)])(
  "%s is a name",
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

test.each([
  ["  Ar \t\n wen\u00a0", "Ar wen"],
  ["Zoe\u0301", "Zoé"],
  ["Ayla\ufffc", "Ayla"],
  ["a\u202eb\u0000c\ud800", "abc"],
])("%j is tidied to %j", (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each([
  "",
  "   ",
  "\u200b\u200d",
  "\u3164",
  "\u0301",
  "\ufffc",
  "\ufff9\ufffb",
  "\u{1d159}",
  "\u{13430}",
  "x".repeat(33),
])("%j is no name", (typed) => {
  expect(cleanName(typed)).toBeUndefined();
});

test("every generated name is a name", () => {
  for (let seed = 0; seed < 500; seed++) {
    const name = generateName(new Random(seed));
    expect(cleanName(name)).toBe(name);
  }
});

test.each(["bc3df", " BC3DF\n", "bc-3 df", "ＢＣ３ＤＦ"])("%j is the code BC3DF", (typed) => {
  expect(normaliseCode(typed)).toBe("BC3DF");
});

test.each([
  ["/", { page: "home" }],
  ["/r/bc3df/", { page: "room", kind: "join", code: "BC3DF" }],
  ["/watch/BC3DF", { page: "room", kind: "watch", code: "BC3DF" }],
  ["/screen", { page: "big-screen" }],
  ["/screen/live", { page: "big-screen", code: "LIVE" }],
  ["/replay/", { page: "replay" }],
  ["/replay/bc2dfbc5dfbc", { page: "replay", id: "BC2DFBC5DFBC" }],
  ["/leaderboard/", { page: "leaderboard" }],
  ["/Leaderboard).", { page: "leaderboard" }],
  ["/).", { page: "home" }],
  ["/replay/BC2DFBC5DFBC.", { page: "replay", id: "BC2DFBC5DFBC" }],
  ["/r/BC3DF%E2%80", { page: "room", kind: "join", code: "BC3DF" }],
  ["/r/BC3D", { page: "room", kind: "join", code: "BC3D" }],
  ["/practice", { page: "practice" }],
  ["/Practice/Bog-Witch2).", { page: "practice", boss: "bog-witch2" }],
  ["/practice/yeti/more", undefined],
  ["/duel.js", undefined],
  ["/leaderboard/more", undefined],
  ["/r/", undefined],
  ["/r/BC3DF/more", undefined],
])("the page at %s", (path, page) => {
  expect(parsePagePath(path)).toEqual(page);
});

test("a practice link counts phases from 1, and opens whatever is wrong with its query", () => {
  const read = (query) => parsePracticeQuery(new URLSearchParams(query));
  const choice = { phase: 1, difficulty: "hard", heroes: 3 };
  expect(practicePath({ boss: "golem", ...choice })).toBe("/practice/golem?phase=2&difficulty=hard&heroes=3");
  expect(practicePath({ boss: "golem", phase: 0 })).toBe("/practice/golem");
  expect(read("phase=2&difficulty=Hard&heroes=3).")).toEqual(choice);
  expect(read("phase=0&difficulty=easy&heroes=-1")).toEqual({});
  expect(read("phase=x&heroes=99")).toEqual({ heroes: 8 });
});

test("no code has a character that looks like another, and one that is misread still leads to it", () => {
  for (const pair of ["Z2", "S5", "G6", "B8"])
    expect([...pair].filter((each) => CODE_ALPHABET.includes(each))).toHaveLength(1);
  expect(normaliseCode("2586L")).toBe("ZSBGL");
});

test("a code is found whatever a chat puts around it, in a link and in the code box alike", () => {
  const code = fc.string({ unit: fc.constantFrom(...CODE_ALPHABET), minLength: 5, maxLength: 5 });
  const noise = fc.string({
    unit: fc.constantFrom(...`.,!)(]>*_"'«»“”… \u00a0\u200b\u200e\u2060\ufeff\ufe0f🎉`),
    maxLength: 3,
  });
  fc.assert(
    fc.property(code, noise, noise, fc.boolean(), (code, before, after, isLower) => {
      const typed = isLower ? code.toLowerCase() : code;
      const link = new URL(`http://host:2567/${isLower ? "r" : "R"}/${typed}${after}`);
      expect(parsePagePath(link.pathname)).toEqual({ page: "room", kind: "join", code });
      for (const text of [
        before + typed + after,
        `Viens ! ${before}${link}`,
        `Le code : ${before}${typed}${after} à ce soir`,
      ])
        expect(parseTypedRoom(text, "join")).toEqual({ kind: "join", code });
    }),
    { seed: 1 },
  );
});

test("a recovery key is found in the file that it was saved as, and is never taken for a room's code", () => {
  const key = "BCDFGHJKLMNPQRST3479";
  const file = `downWorld: the recovery key of Ayla\r\n\r\n${formatCode(key)}\r\n\r\nWhoever has it can take your hero.`;
  expect(findCodeInText(file, RECOVERY_KEY_LENGTH)).toBe(key);
  for (const text of [file, key, formatCode(key)]) expect(parseTypedRoom(text, "join")).toBeUndefined();
});

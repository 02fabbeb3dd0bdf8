import { expect, test } from "vitest";
import { generateName } from "../../shared/content/names.ts";
import { Random } from "../../shared/math/random.ts";
import { tidyCode } from "../../shared/protocol/codes.ts";
import { pageAt } from "../../shared/protocol/pages.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";

test.each(["Zoé", "<img src=x onerror=alert(1)>", "أميرة", "雪男", "👨‍👩‍👧 family", "🧊".repeat(32)])(
  "%s is a name",
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

test.each([
  ["  Ar \t\n wen\u00a0", "Ar wen"],
  ["Zoe\u0301", "Zoé"],
  ["a\u202eb\u0000c\ud800", "abc"],
])("%j is tidied to %j", (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each(["", "   ", "\u200b\u200d", "\u3164", "\u0301", "x".repeat(33)])("%j is no name", (typed) => {
  expect(cleanName(typed)).toBeUndefined();
});

test("every generated name is a name", () => {
  for (let seed = 0; seed < 500; seed++) {
    const name = generateName(new Random(seed));
    expect(cleanName(name)).toBe(name);
  }
});

test.each(["bc2df", " BC2DF\n", "bc-2 df", "ＢＣ２ＤＦ"])("%j is the code BC2DF", (typed) => {
  expect(tidyCode(typed)).toBe("BC2DF");
});

test.each([
  ["/", { page: "home" }],
  ["/r/bc2df/", { page: "room", kind: "join", code: "BC2DF" }],
  ["/watch/BC2DF", { page: "room", kind: "watch", code: "BC2DF" }],
  ["/screen", { page: "big-screen" }],
  ["/screen/live", { page: "big-screen", code: "LIVE" }],
  ["/replay/", { page: "replay" }],
  ["/replay/bc2dfbc2dfbc", { page: "replay", id: "BC2DFBC2DFBC" }],
  ["/leaderboard/", { page: "leaderboard" }],
  ["/leaderboard/more", undefined],
  ["/r/", undefined],
  ["/r/BC2DF/more", undefined],
])("the page at %s", (path, page) => {
  expect(pageAt(path)).toEqual(page);
});

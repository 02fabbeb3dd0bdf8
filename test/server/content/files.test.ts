import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { knownIdsIn, MAX_IDS_PER_SECTION } from "../../../server/content/catalogue.ts";
import { FOLDER_LIMITS } from "../../../server/content/folder.ts";
import { loadContentFolder } from "../../../server/content/load.ts";
import { formatProblem } from "../../../server/content/problems.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { contentJsonSchema } from "../../../shared/content/wilds/schema.ts";
import { createFolderWith, loadContentFiles, loadValidContent } from "../../support/content.ts";

const NAME = "Zoé l’œil";
const CLEAN = `{\n  "trainers": {\n    "zoe": { "names": "${NAME}", "party": [{ "species": "golem" }] }\n  }\n}\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");
const saidOf = (folder) => loadContentFolder(folder).problems.map(formatProblem);

test.each([
  ["a BOM", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["UTF-16 LE", utf16(`\ufeff${CLEAN}`)],
  ["UTF-16 BE", utf16(`\ufeff${CLEAN}`).swap16()],
  ["UTF-16 LE and no BOM", utf16(CLEAN)],
  ["UTF-16 BE and no BOM", utf16(CLEAN).swap16()],
  ["Windows-1252", Buffer.from(CLEAN.replace("’", "\x92").replace("œ", "\x9c"), "latin1")],
  ["comments", `// Mine\n${CLEAN.replace('"party"', '/* few */ "party"')}`],
  ["trailing commas", CLEAN.replace("}] }", ",},],},")],
])("a file with %s loads like a clean one", (_, bytes) => {
  const { content, problems } = loadContentFolder(createFolderWith({ "zoe.json": bytes }));
  expect(problems).toEqual([]);
  expect(content.trainers.zoe).toMatchObject({
    names: { en: NAME, fr: NAME },
    party: [{ species: "golem" }],
  });
});

test("subfolders are read, system and editor files are not, and a misnamed file is pointed out", () => {
  const droppings = [
    "._a.json",
    "a.json~",
    "#a.json#",
    "~$a.json",
    "a.json.bak",
    "a.orig.json",
    ".git/a.json",
  ];
  const folder = createFolderWith({
    ...Object.fromEntries([...droppings, "content.schema.json", "notes.md"].map((name) => [name, "junk"])),
    "people/ZOE.JSONC": CLEAN,
    "empty.json": "// Nothing yet",
    "more.json.txt": "{}",
  });
  symlinkSync(folder, join(folder, "people/loop"));
  symlinkSync("nowhere", join(folder, "broken"));
  expect(loadContentFolder(folder).content.trainers.zoe).toBeDefined();
  expect(saidOf(folder)).toEqual([expect.stringMatching(/more.json.txt: warning: it is not read/)]);
});

test("a folder that is missing, empty or too large says so", () => {
  const folder = createFolderWith({ "big.json": " ".repeat(FOLDER_LIMITS.fileBytes + 1) });
  expect(saidOf(folder)).toEqual([expect.stringContaining("1 MB at most")]);
  expect(saidOf(join(folder, "none"))).toEqual([expect.stringContaining("does not exist")]);
  expect(saidOf(join(folder, "big.json"))).toEqual([expect.stringContaining("not a folder")]);
  expect(saidOf(createFolderWith({}))).toEqual([expect.stringContaining("warning: it holds no .json file")]);
  expect(loadContentFiles("").said).toEqual(["a.json: warning: it is empty. Was it saved?"]);
  const many = (count, suffix, value) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${index}${suffix}`, value]));
  expect(saidOf(createFolderWith(many(FOLDER_LIMITS.files + 1, ".json", {})))).toEqual([
    expect.stringContaining("at most 500 content files"),
  ]);
  expect(loadContentFiles({ natures: many(MAX_IDS_PER_SECTION, "", { names: "N" }) }).said).toEqual([
    expect.stringContaining("500 natures at most"),
  ]);
});

test("every mistake is reported at once, with its place, its path and the nearest valid word", () => {
  const { content, said } = loadContentFiles(
    `{
  "trainers": { "zoe": { "names": "Zoé", "party": [
    { "species": "Dragoon", "levle": 3 },
    { "species": "golem", "level": "3", "nature": "fierse", "moves": ["Rime Bite"] }
  ] } },
  "encounters": { "duel": { "trainer": "zoé", "ai": "hrad", "dialogue": { "PLAYER_WON": "Oh" } } },
  "target": {}
}`.replaceAll("\n", "\r\n"),
    { targets: { spot: { at: "marhs", encounter: "dual", beatFirst: ["mad"] } } },
  );
  expect(content).toBeUndefined();
  expect(said).toEqual([
    'a.json:3:18: error: trainers.zoe.party[0].species: there is no species "Dragoon". Did you mean "dragon"?',
    'a.json:3:29: error: trainers.zoe.party[0].levle: there is no key "levle" here. Did you mean "level"?',
    'a.json:4:36: error: trainers.zoe.party[1].level: this must be a number, not "3". Remove the quotes.',
    'a.json:4:51: error: trainers.zoe.party[1].nature: there is no nature "fierse". Did you mean "fierce"?',
    'a.json:4:71: error: trainers.zoe.party[1].moves[0]: there is no move "Rime Bite". Did you mean "rime-bite"?',
    'a.json:6:40: error: encounters.duel.trainer: there is no trainer "zoé". Did you mean "zoe"?',
    'a.json:6:53: error: encounters.duel.ai: "hrad" is not a choice here. Did you mean "hard"?',
    'a.json:6:75: error: encounters.duel.dialogue.PLAYER_WON: there is no key "PLAYER_WON" here. Did you mean "won"?',
    'a.json:7:3: error: target: there is no key "target" here. Did you mean "targets"?',
    'b.json:1:26: error: targets.spot.at: "marhs" is not a choice here. Did you mean "marsh"?',
    'b.json:1:46: error: targets.spot.encounter: there is no encounter "dual". Did you mean "duel"?',
    'b.json:1:66: error: targets.spot.beatFirst[0]: there is no target "mad". Did you mean "maud"?',
  ]);
});

const wild = (entry, more = {}) => ({
  encounters: { e: { wild: [{ species: "golem", ...entry }], ...more } },
});
const target = (fields) => ({ targets: { t: { at: "marsh", encounter: "golem", ...fields } } });
const move = (fields) => ({ moves: { m: { names: "M", target: "foe", power: 1, ...fields } } });

test.each([
  ['{ "trainers": {}\n "targets": {} }', /^a.json:2:2: error: a comma is missing/],
  ["{ “trainers”: {} }", /1:3: .*straight "double quotes"/],
  ['{ "trainers": {', /closing } is missing/],
  ['{ "format":\u00a01 }', /special space/],
  ["[".repeat(100_000), /nested too deeply/],
  ["[]", /must be keys in { }/],
  ['{ "targets": {},\n"targets": {} }', /2:1: error: targets: "targets" is already on line 1/],
  ['{ "natures": { "__proto__": { "names": "N" } } }', /an id is up to 40/],
  [{ format: 2 }, /needs a later downWorld/],
  [{ trainers: [] }, /must be ids in { }/],
  [{ natures: { "Very Calm": { names: "N" } } }, /natures.Very Calm: an id is up to 40/],
  [{ natures: { n: {} } }, /names: this key is missing/],
  [{ natures: { n: { names: {} } } }, /needs "en", "fr" or both/],
  [{ natures: { n: { names: { en: "N", FR: "N" } } } }, /Did you mean "fr"/],
  [{ natures: { "\u001b[2J": { names: "N" } } }, /natures.\?\[2J/],
  [{ species: { hero: { basedOn: "golem" } } }, /keeps the id "hero"/],
  [{ species: { s: { basedOn: "gollem" } } }, /Did you mean "golem"/],
  [{ species: { s: { basedOn: "golem", colour: "red" } } }, /like "#ff8800"/],
  [{ species: { s: { basedOn: "golem", learnset: [{ level: 1, move: "take-off" }] } } }, /only a flyer/],
  [move({ effects: [{ type: "heel", percent: 5 }] }), /effects\[0].type: .*Did you mean "heal"/],
  [wild({ species: "Loup-garou" }), /Did you mean "werewolf"/],
  [wild({ moves: ["Coup vif"] }), /Did you mean "jab"/],
  [target({ at: "col" }), /Did you mean "pass"/],
  [wild({ level: 31 }), /level: this must be 30 at most/],
  [wild({ level: 1.5 }), /a whole number/],
  [wild({ moves: ["jab", "guard", "feint", "flurry", "strike"] }), /moves: this must be 4 items at most/],
  [wild({ moves: ["jab", "jab"] }), /listed twice/],
  [wild({ moves: ["take-off"] }), /only a flyer/],
  [wild({ species: "constructor" }), /there is no species "constructor"/],
  [wild({}, { wild: Array(4).fill({ species: "golem" }) }), /3 wild entries at most/],
  [wild({}, { trainer: "maud" }), /not both/],
  [wild({}, { trainerSlots: 2 }), /its own slot/],
  [wild({}, { playerSlots: 4 }), /3 at most/],
  [wild({}, { playerSlots: 0 }), /at least 1/],
  [target({ at: [1, 2] }), /at: this must be a text in "quotes" or keys in { }/],
  [target({ at: { x: 1e300 } }), /outside the valley.*"x": 35, "y": 0/],
  [target({ at: { x: 10, y: 31 } }), /inside a rock/],
  [target({ at: { x: -20, y: -47 } }), /walled off from the camp/],
  [target({ beatFirst: ["t"] }), /wait for each other.*t → t/],
  [
    { targets: { maud: { at: "marsh", encounter: "golem", beatFirst: ["yeti"] } } },
    /^a.json.*maud → yeti → /,
  ],
])("%j is one mistake", (file, message) => {
  const { content, said } = loadContentFiles(file);
  expect(said).toEqual([expect.stringMatching(message)]);
  expect(content).toBeUndefined();
});

test("a file with no end of problems lists 200, and says that there are more", () => {
  const { content, said } = loadContentFiles({
    trainers: { zoe: { names: "Zoé", party: Array(1000).fill({}) } },
  });
  expect([content, said.length]).toEqual([undefined, 201]);
  expect(said[0]).toContain("more than these 200 problems");
});

test("a folder with no end of warnings lists a thousand, and still loads", () => {
  const file = (index) => ({ trainers: { [`t${index}`]: { names: "Zoé", party: Array(190).fill({}) } } });
  const { content, said } = loadContentFiles(...[0, 1, 2, 3, 4, 5].map(file));
  expect([said.length, said.at(-1)]).toEqual([1001, "warning: only the first 1000 warnings are listed."]);
  expect(content.trainers.t5).toBeDefined();
});

test("the spot that a message offers is free", () => {
  const [, spot] = /spot is (.*)\. See/.exec(
    loadContentFiles(target({ at: { place: "camp", x: 10, y: -11 } })).said[0],
  );
  expect(
    loadValidContent(target({ at: { place: "camp", ...JSON.parse(`{${spot}}`) } })).targets.t,
  ).toBeDefined();
});

test("an id in two files is a mistake, and a broken file does not spoil what refers to it", () => {
  expect(loadContentFiles(CLEAN, CLEAN).said).toEqual([
    expect.stringMatching(/^b.json:3:5: .*in a.json, line 3/),
  ]);
  expect(
    loadContentFiles(CLEAN.replace(', "party', ' "party'), { encounters: { e: { trainer: "zoe" } } }).said,
  ).toEqual([expect.stringContaining("a comma is missing")]);
});

test("no value anywhere makes the loader throw, or fall back on zod's own words", () => {
  const files = (value) => [
    ...[value, { species: value }, { species: { s: value } }, { species: { s: { basedOn: value } } }],
    ...[wild({ species: value }), wild({}, { wild: value }), target({ at: value, beatFirst: value })],
    move({ effects: [value], names: value }),
  ];
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 2 }), fc.nat(7), (value, index) => {
      expect(loadContentFiles(JSON.stringify(files(value)[index])).said.join()).not.toMatch(
        /Invalid|undefined/,
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a host's file replaces what is built in, and takes targets away with the gates that they were", () => {
  const content = loadValidContent({
    species: { golem: { basedOn: "golem", size: 2 } },
    targets: { brann: null },
  });
  expect(content.bestiary.species.golem).toEqual({ ...BESTIARY.species.golem, size: 2 });
  expect(BESTIARY.species.golem.size).toBeUndefined();
  expect(content.targets.brann).toBeUndefined();
  expect(content.targets.yeti.beatFirst).toEqual(["bog-mother"]);
  expect(loadContentFiles({ targets: { bran: null } }).said).toEqual([
    expect.stringMatching(/warning: .*mean "brann"/),
  ]);
});

test("the published schema is current, and describes every key", () => {
  const published = JSON.parse(readFileSync("schemas/content.schema.json", "utf8"));
  expect(published, "Run: npm run schemas").toEqual(
    contentJsonSchema(knownIdsIn(loadContentFolder(undefined).catalogue)),
  );
  const bare = [];
  JSON.stringify(published, (key, value) => {
    if (key === "properties") bare.push(...Object.keys(value).filter((name) => !value[name].description));
    return value;
  });
  expect(bare).toEqual([]);
});

test("texts lose their control and invisible characters, and a name that shows nothing still loads", () => {
  const party = ["\x1b[31mBis\u200bcuit\x1b[0m\0\ndoré\u202e", "\ufffc\u3164", "👩‍🔧"].map((nickname) => ({
    species: "golem",
    nickname,
  }));
  const { content, said } = loadContentFiles({
    trainers: { zoe: { names: "\u200b\x07", party } },
    encounters: {
      duel: {
        names: { en: "\u2060", fr: "Le\tduel" },
        trainer: "zoe",
        dialogue: { intro: "Halte\u00a0!\x08\r\nQui va là\u202f?", won: "\u200e" },
      },
    },
  });
  expect(content.trainers.zoe.party.map(({ nickname }) => nickname)).toEqual(["Biscuit doré", "", "👩‍🔧"]);
  expect(content.trainers.zoe.names).toEqual({ en: "zoe", fr: "zoe" });
  expect(content.encounters.duel.names).toEqual({ en: "Le duel", fr: "Le duel" });
  const intro = "Halte\u00a0! Qui va là\u202f?";
  expect(content.encounters.duel.dialogue).toEqual({ intro: { en: intro, fr: intro } });
  expect(said).toEqual([
    expect.stringContaining("warning: trainers.zoe.names: nothing of this name would show"),
  ]);
});

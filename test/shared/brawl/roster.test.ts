import fc from "fast-check";
import { expect, test } from "vitest";
import { ROSTER_LIMITS } from "../../../shared/brawl/fighter.ts";
import { formatRoster } from "../../../shared/brawl/roster/print.ts";
import { problemText } from "../../../shared/brawl/roster/problem-texts.ts";
import { PROBLEM_SEVERITIES } from "../../../shared/brawl/roster/problems.ts";
import { readRoster, readRosterFile } from "../../../shared/brawl/roster/read.ts";
import { printableName } from "../../../shared/text/printable.ts";
import { LARGEST_ROSTER } from "../../support/rosters.ts";

const FIGHTERS = [
  { name: "Mélusine", class: "sorcerer", lives: 5, strength: 10 },
  { name: "Arsène Lupin", class: "thief", lives: 1, strength: 5, skill: "B" },
  { name: "Cœur d’Acier", class: "warrior", lives: 1200, strength: 7 },
];
const CLEAN = "Sorcière 5 10 Mélusine\nVoleur 1 5 B Arsène Lupin\nGuerrier 1200 7 Cœur d’Acier\n";
const CELLS = [
  ["Sorcière", "5", "10", "", "Mélusine"],
  ["Voleur", "1", "5", "B", "Arsène Lupin"],
  ["Guerrier", "1200", "7", "", "Cœur d’Acier"],
];
const sheet = (separator, shape = (cells) => cells) =>
  CELLS.map((cells) => shape(cells).join(separator)).join("\r\n");
const quoted = (cells) => cells.map((cell) => `"${cell}"`);
const classes = (...words) => CLEAN.replace(/^\S+/gm, () => words.shift());
const utf16 = (text) => Buffer.from(text, "utf16le");

const read = (file) => readRosterFile(Buffer.from(file));
const found = (text) => readRoster(text).problems.map(({ line, cause }) => `${line} ${cause}`);

const SHEETS = Object.entries({
  tabs: "\t",
  semicolons: ";",
  commas: ",",
  "commas and spaces": ", ",
}).flatMap(([name, separator]) => [
  [name, sheet(separator)],
  [`${name}, quoted`, sheet(separator, quoted)],
  [`${name}, with no empty cell`, sheet(separator, (cells) => cells.filter(Boolean))],
  [
    `${name}, padded`,
    `${separator.repeat(6)}\n${sheet(separator, (cells) => ["", ...cells, "", ""])}\n0${separator}\nend`,
  ],
  [`${name}, with empty quoted columns`, sheet(separator, (cells) => quoted(["", ...cells, ""]))],
]);

const VARIANTS = {
  clean: CLEAN,
  "a comment": `${CLEAN}0\nSee you at 8, 9 or 10.\n"`,
  "a comment on the line of its 0": `${CLEAN} 0 fin\nGuerrier`,
  "capitals and small letters": classes("SORCIÈRE", "voleuse", "gUERRIÈRE").replace(" B ", " b "),
  "no accents": classes("Sorciere", "Voleur", "Guerriere"),
  English: classes("Sorcerer", "thief", "WARRIOR"),
  "decomposed accents": CLEAN.normalize("NFD"),
  "blank lines": `\n \n${CLEAN.replaceAll("\n", "\n\t\n\n")}`,
  "extra spaces": ` ${CLEAN.replaceAll(" ", "   ").replaceAll("\n", "  \n ")}`,
  "no-break spaces": CLEAN.replaceAll(" ", "\u00a0").replace("\u00a0", "\u202f"),
  "invisible characters": `${CLEAN.replaceAll("\n", "\u200b\n\ufeff")}\x1a`,
  "tabs that line things up": CLEAN.replace(/^(\S+) (\d+) /gm, "$1\t\t$2 \t"),
  "a tab after the class alone": CLEAN.replace(/^(\S+) /gm, "$1\t"),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "Unicode line ends": CLEAN.replace("\n", "\u2028").replace("\n", "\u0085").trim(),
  "a BOM": `\ufeff${CLEAN}`,
  "UTF-16 LE": utf16(`\ufeff${CLEAN}`),
  "UTF-16 BE": utf16(`\ufeff${CLEAN}`).swap16(),
  "UTF-16 LE with no BOM": utf16(CLEAN),
  "UTF-16 BE with no BOM": utf16(CLEAN).swap16(),
  "Windows-1252": Buffer.from(CLEAN.replace("œ", "\x9c").replace("’", "\x92"), "latin1"),
  "spaces, quoted": sheet(" ", quoted),
  "a dash for no skill": sheet(";", (cells) => cells.map((cell) => cell || "-")),
  "formatted numbers": sheet(";")
    .replace("1200", "1\u202f200")
    .replace(";10;", ";10,00;")
    .replace(";7;", ";07.0;"),
  "whole lines in one column": quoted(CLEAN.trim().split("\n")).join(";;\n"),
};

test.each([...Object.entries(VARIANTS), ...SHEETS])("%s reads as the clean file", (_name, file) => {
  expect(read(file)).toEqual({ fighters: FIGHTERS, problems: [] });
});

test.each([
  ["Guerrier 1 1 Conan, le Barbare; fils de Crom", "Conan, le Barbare; fils de Crom"],
  ['Guerrier,1,1,,"Conan, dit ""le Barbare"""', 'Conan, dit "le Barbare"'],
  ['Guerrier;1;1;;"Conan" le Barbare', '"Conan" le Barbare'],
  ['Guerrier 1 1 Conan "le Barbare"', 'Conan "le Barbare"'],
  ["Guerrier 1 1 007", "007"],
  ["Guerrier 1 1 D Artagnan", "D Artagnan"],
  ["Guerrier\t1\t1\t\tA Team", "A Team"],
  ["Voleur 1 1 A B C", "B C"],
  ["Guerrier 1 1 <b>👨‍💻</b>\u202e\x1b", "<b>👨‍💻</b>"],
])("%j is named %s, and so may another be", (line, name) => {
  const { fighters, problems } = readRoster(`${line}\n${line}`);
  expect([fighters.map((each) => each.name), problems]).toEqual([[name, name], []]);
});

test.each([
  ["Tournoi 2026", "title"],
  ["Tournoi du 12 mars 2026", "title"],
  ["March 3, 2026", "title"],
  ["Brawl night, March 3, 2026", "title"],
  ["01/02/2026", "title"],
  ["classe;vies;talent", "title"],
  ["sep=;", "title"],
  ["Warrior Cup 2026", "class-in-title"],
])("%s above the first fighter is skipped, and said to be", (title, cause) => {
  expect(readRoster(`${title}\n\n${CLEAN}`).fighters).toEqual(FIGHTERS);
  expect(found(`\n${title}\n${CLEAN}`)).toEqual([`2 ${cause}`]);
  expect(readRoster(CLEAN + title.replace(/^0/, "")).fighters).toBeUndefined();
});

test.each([
  ["Sorcer 5 10 Merlin", "class"],
  ["Sorcer;5;10;;Merlin", "class"],
  ["Grand Sorcier,5,10,,Merlin", "class"],
  ["constructor 5 10 Merlin", "class"],
  ["Voleur 1 5 Arsène", "skill"],
  ["Voleur 1 5 D Arsène", "skill"],
  ["Voleur\t1\t5\t\tB Arsène", "skill"],
  ["Voleur 1 5 B", "name"],
  ["Guerrier 1 5", "name"],
  ["Guerrier 1 5 \ufffc\u3164", "name"],
  ["Guerrier;1;5;;", "name"],
  ["Guerrier 0 5 Conan", "lives"],
  ["Guerrier -1 5 Conan", "lives"],
  ["Guerrier cinq 5 Conan", "lives"],
  ["Guerrier;;5;;Conan", "lives"],
  ["Guerrier 1 2,5 Conan", "strength"],
  ["Guerrier;1;1.000;;Conan", "strength"],
  ["Guerrier 1 1e3 Conan", "strength"],
  ["Guerrier 5 Conan", "strength"],
  [`Guerrier 1 ${"9".repeat(16)} Conan`, "too-strong"],
  ['Guerrier;1;5;;"Conan', "open-quote"],
])("%j is refused (%s), on the first line as on any other", (line, cause) => {
  expect(found(`${line}\n${CLEAN}\n${line}`)).toEqual([`1 ${cause}`, `6 ${cause}`]);
  expect(readRoster(`${line}\n${CLEAN}`).fighters).toBeUndefined();
});

test("every mistake is given at once, with its line and what was found, in both languages", () => {
  const { problems } = readRoster("Liste\r\nSorcer 5 0 Merlin\r\n\r\nVoleur 0 5 D");
  expect(problems.map((problem) => problemText(problem, "en"))).toEqual([
    "line 1: notice: “Liste” is skipped as a title.",
    expect.stringMatching(/^line 2: error: “Sorcer” is not a class/),
    "line 2: error: Strength must be a whole number from 1, not “0”.",
    "line 4: error: Lives must be a whole number from 1, not “0”.",
    "line 4: error: A thief’s skill is A, B or C, not “D”.",
    "line 4: error: The name is missing, at the end of the line.",
  ]);
  expect(problemText(problems[5], "fr")).toBe("ligne 4: erreur: Il manque le nom, en fin de ligne.");
  const texts = Object.entries(PROBLEM_SEVERITIES).flatMap(([cause, severity]) =>
    ["en", "fr"].map((language) => problemText({ cause, severity, found: "x" }, language)),
  );
  expect(new Set(texts).size).toBe(texts.length);
});

test.each([
  ["Guerrier 1 5 A Conan", "A Conan", "skill-in-name"],
  ["Sorcier;1;5;C;Merlin", "C Merlin", "skill-in-name"],
  ["Guerrier\t1\t5\tConan\tCrom", "Conan Crom", "cells-in-name"],
  ["Guerrier,1,5,,Conan, le Barbare", "Conan, le Barbare", "cells-in-name"],
])("%s is kept whole, with a warning", (line, name, cause) => {
  const { fighters, problems } = readRoster(CLEAN + line);
  expect(fighters[3]).toEqual({ name, class: expect.any(String), lives: 1, strength: 5 });
  expect(problems).toMatchObject([{ line: 4, severity: "warning", cause }]);
});

test("a line of 100,000 cells loses none of them", () => {
  const { fighters } = readRoster(`${CLEAN}Voleur;1;1;${";".repeat(100_000)}\t"B";x; "y;z"`);
  expect(fighters[3]).toEqual({ name: "x y;z", class: "thief", lives: 1, strength: 1, skill: "B" });
});

test("fighters below a 0 are not dropped in silence", () => {
  expect(readRoster(`${CLEAN}0\n\nGuerrier 1 1 Conan`)).toMatchObject({
    fighters: FIGHTERS,
    problems: [{ line: 4, severity: "notice", found: "6" }],
  });
});

test("a roster at every limit is read, and one past any of them is refused", () => {
  const full = LARGEST_ROSTER.padEnd(ROSTER_LIMITS.bytes);
  expect(read(full).fighters).toHaveLength(1000);
  expect(read(`${full} `).problems).toMatchObject([{ cause: "too-large" }]);
  expect(found(full.replace("x", "é"))).toEqual(["undefined too-large"]);
  expect(found(LARGEST_ROSTER.replace(" 100 ", " 101 "))).toEqual(["1000 too-many-lives"]);
  expect(found("Guerrier 1 1 Conan\n".repeat(9000))).toEqual(["1001 too-many-fighters"]);
  expect(found("Guerrier 1 1 Conan")).toEqual(["undefined too-few-fighters"]);
  expect(found("PK\x03\x04\0\0")).toEqual(["undefined not-text"]);
});

const awkward = (...more) =>
  fc.string({
    maxLength: 12,
    unit: fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...'  "";,\tAb0-é', ...more) },
      { weight: 1, arbitrary: fc.string({ unit: "binary", minLength: 1, maxLength: 1 }) },
    ),
  });

test("any roster, printed and read again, comes back the same", () => {
  const name = awkward()
    .map((typed) => printableName(typed.replace(/\p{Cf}/gu, "")))
    .filter(Boolean);
  const kind = fc.constantFrom(
    ...["warrior", "sorcerer"].map((heroClass) => ({ class: heroClass })),
    ...[..."ABC"].map((skill) => ({ class: "thief", skill })),
  );
  const fighter = fc
    .tuple(name, kind, fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 1, max: ROSTER_LIMITS.strength }))
    .map(([name, kind, lives, strength]) => ({ name, ...kind, lives, strength }));
  fc.assert(
    fc.property(fc.array(fighter, { minLength: 2, maxLength: 10 }), (fighters) => {
      expect(read(formatRoster(fighters)).fighters).toEqual(fighters);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("any bytes give a sound roster or an error, and never a throw", () => {
  const line = fc.tuple(
    fc.constantFrom("Guerrier 1 2 ", "Voleur;1;2;B;", "sorcier\t3\t4\t", ""),
    awkward("\r", "7"),
  );
  const nearly = fc
    .array(line, { maxLength: 4 })
    .map((lines) => lines.map((parts) => parts.join("")).join("\n"));
  let accepted = 0;
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), nearly), (file) => {
      const { fighters, problems } = read(file);
      expect(problems.some(({ severity }) => severity === "error")).toBe(!fighters);
      if (!fighters) return;
      accepted++;
      expect(read(formatRoster(fighters)).fighters).toEqual(fighters);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(20);
});

// A reader that went back over its input would take minutes on these.

import { expect, test } from "vitest";
import { Brawl } from "../../../shared/brawl/brawl.ts";
import { randomFightersFor } from "../../../shared/brawl/random-fighters.ts";
import { formatRoster } from "../../../shared/brawl/roster/print.ts";
import { readRoster } from "../../../shared/brawl/roster/read.ts";

const NAMES = ["Alice", "Bob Martin", "Chloé"];
const listed = (mark) => NAMES.map((name, index) => `${mark(index + 1)}${name}`).join("\n");
const numbered = (count) => Array.from({ length: count }, (_, index) => `Player ${index}`);

test.each([
  NAMES.join("\r\n\r\n"),
  "Alice, Bob Martin, Chloé",
  "Alice; Bob Martin et Chloé",
  '"Alice",\n"Bob Martin",\n"Chloé"\n0\nSee you at 8',
  ...["- ", "* ", "•\t", "- [ ] "].map((bullet) => listed(() => bullet)),
  ...[". ", ") ", " - ", " ", "\t", ";"].map((end) => listed((number) => `0${number}${end}`)),
  `Birthday\n${listed(() => "- ")}`,
  "# Guests\nGirls:\nAlice\nOthers :\nBob Martin\nChloé",
  `Prénom\n${NAMES.join("\n")}`,
  "Prénom;Nom;Classe;Note 1;Note 2\nAlice;;3B;12;14\nBob;Martin;3A;9;11\nChloé;;3B;15;8\nTotal;;;36;33",
  "| Name |\n|---|\n| Alice |\n| Bob Martin |\n| Chloé |",
  "email,name\na@x.fr,Alice\nb@x.fr,Bob Martin\nc@x.fr,Chloé",
])("%j is a list of names", (text) => {
  const { fighters, problems } = readRoster(text, 7);
  expect(fighters).toEqual(randomFightersFor(NAMES, 7));
  expect(problems.at(-1).cause).toBe("drawn");
});

test("a name keeps its number, its comma and a word that is a class", () => {
  const names = ["50 Cent", "Dupont, Jean", "Sorcier Noir", "🐙", "007 Bond"];
  expect(readRoster(names.join("\n"), 1).fighters.map(({ name }) => name)).toEqual(names);
});

test.each([
  "Alice",
  "Sorcer 5 10 Merlin\nGuerier 3 4 Conan",
  "Alice\nBob\nChloé\nwarrior 3 10 Conan",
  "warrior Conan\nthief Magpie",
  "name,class\nAlice,warrior\nBob,thief",
  "name,lives\nAlice,3\nBob,4",
  '{\n"a": 1,\n"b": 2\n}',
  `Dear all,\n${"the brawl is tonight ".repeat(5)}`,
])("%j is not: what is wrong with it is said instead", (text) => {
  expect(readRoster(text, 1)).toEqual(readRoster(text));
  expect(readRoster(text, 1).fighters).toBeUndefined();
});

test("a list holds as many names as a roster, and its draw can be written out and read again", () => {
  const { fighters } = readRoster(numbered(1000).join("\n"), 1);
  expect(fighters).toHaveLength(1000);
  expect(readRoster(formatRoster(fighters, "fr"), 2)).toEqual({ fighters, problems: [] });
  expect(readRoster(numbered(1001).join("\n"), 1).problems).toMatchObject([
    { cause: "too-many-fighters", line: 1001 },
  ]);
});

test("every place in a list wins about as often, and so does every class", () => {
  const wins = {};
  for (let seed = 0; seed < 3000; seed++) {
    const brawl = new Brawl(randomFightersFor(numbered(6), seed), seed);
    brawl.fightUntil(Infinity);
    for (const key of [brawl.winner.index, brawl.winner.fighter.class]) wins[key] = (wins[key] ?? 0) + 1;
  }
  for (let place = 0; place < 6; place++) expect(Math.abs(wins[place] - 500)).toBeLessThan(70);
  for (const kind of ["warrior", "sorcerer", "thief"]) expect(Math.abs(wins[kind] - 1000)).toBeLessThan(250);
});

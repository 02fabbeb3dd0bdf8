import fc from "fast-check";
import { expect, test } from "vitest";
import { problemText } from "../../../shared/brawl/roster/problem-texts.ts";
import { readRoster } from "../../../shared/brawl/roster/read.ts";

const FIGHTERS = [
  { name: "Old Gorm", class: "warrior", lives: 2, strength: 50 },
  { name: "Arsène Lupin", class: "thief", lives: 1, strength: 5, skill: "B" },
];
const USUAL = "warrior 2 50 Old Gorm\nthief 1 5 B Arsène Lupin";

const said = (text, language = "en") => readRoster(text).problems.map((each) => problemText(each, language));

const LAYOUTS = {
  tabs: (cells) => cells.join("\t"),
  semicolons: (cells) => `${cells.join(";")};;`,
  commas: (cells) => cells.map((cell) => `"${cell}"`).join(","),
  bars: (cells) => cells.map((cell) => cell || "-").join(" | "),
  Markdown: (cells, row) => `| ${cells.join(" | ")} |${row === 0 ? `\n|${":--|".repeat(cells.length)}` : ""}`,
  spaces: (cells) => cells.filter(Boolean).join(" "),
};

test.each(Object.keys(LAYOUTS))(
  "a header decides the columns, in any order and either language, with %s",
  (layout) => {
    const columns = [
      ["class", "Classe", "warrior", "thief"],
      ["lives", "Vies", "2", "1"],
      ["Strength", "FORCE", "50", "5"],
      ["skill", "Talent", "", "B"],
      ["name", "Nom", "Old Gorm", "Arsène Lupin"],
      ...(layout === "spaces"
        ? []
        : [
            ["#", "N°", "0", "01"],
            ["Team name", "Remarques", "", "A"],
          ]),
    ];
    fc.assert(
      fc.property(
        fc.shuffledSubarray(columns, { minLength: columns.length }),
        fc.nat(1),
        (order, language) => {
          const lines = [language, 2, 3].map((at, row) =>
            LAYOUTS[layout](
              order.map((column) => column[at]),
              row,
            ),
          );
          const { fighters, problems } = readRoster(lines.join("\n"));
          expect([fighters, problems.map(({ cause }) => cause)]).toEqual([FIGHTERS, ["header"]]);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  },
);

test.each([
  "class,strength,lives,skill,name\nwarrior,50,2,,Old Gorm\nthief,5,1,B,Arsène Lupin",
  "class,strength,lives,name\nwarrior 50 2 Old Gorm\nthief 5 1 B Arsène Lupin",
  ",class,lives,strength,skill,name\n0,warrior,2,50,,Old Gorm\n1,thief,1,5,B,Arsène Lupin\n0\nThe end",
  "Nom du combattant;Type;Force (max);Points de vie;Compétence\nOld Gorm;Guerrier;50;2\nArsène Lupin;Voleur;5;1;b",
  "Prénom;Nom;Classe;Vies;Force;Talent\nOld;Gorm;Guerrier;2;50;\nArsène;Lupin;Voleur;1;5;B",
  "# Cup\n```\n| **Class** | Lives | Strength | Skill | Name |\n|-|-|-|-|-|\n| warrior | 2 | 50 | - | **Old Gorm** |\n| thief | 1 | 5 | B | Arsène Lupin |\n```",
  "| warrior | 2 | 50 | | Old Gorm |\nthief | 1 | 5 | B | Arsène Lupin",
  "01. warrior 2 50 Old Gorm\n02. thief 1 5 B Arsène Lupin",
  "name,class,lives,strength\nOld Gorm,warrior,2,50\nskill;strength;lives;class;name\nB;5;1;thief;Arsène Lupin",
  'name,notes,class,lives,strength,skill\n"Old\nGorm",,warrior,2,50\nArsène Lupin,"a\n\n""b""",thief,1,5,B',
  USUAL.replace("warrior", "\x1b[1;32mwarrior\x1b[0m"),
  // These were read rightly when a header was only a title.
  `name, class, lives, strength\n${USUAL}`,
  `One fighter a line: class, lives, strength, skill, name\n${USUAL}`,
  `Classe de 3e, tournoi de force, nom du prof\n${USUAL}`,
  "class;lives;strength;skill;name\nwarrior;2;50;Old Gorm\nthief;1;5;B Arsène Lupin",
  "class;lives;strength;name\nwarrior;2;50;Old Gorm\nthief;1;5;B;Arsène Lupin",
  "class;lives;strength;letter;name\nwarrior;2;50;;Old Gorm\nthief;1;5;B;Arsène Lupin",
  "class;lives;strength\nwarrior;2;50;;Old Gorm\nthief;1;5;B;Arsène Lupin",
])("%j is read", (text) => expect(readRoster(text).fighters).toEqual(FIGHTERS));

test("the columns that are passed over or guessed are named, and so is one that is missing", () => {
  expect(said("class;strength;Cœurs;name;Club\nwarrior;5;1;Al;x\nwarrior;5;1;Bo;y")).toEqual([
    "line 1: notice: This header gives the order of the columns. Passed over: Club.",
    expect.stringMatching(/^line 1: warning: “Cœurs” is not a known heading/),
  ]);
  expect(said("nom;vies;force\nAlice;3;10\nBob;2;12", "fr")[0]).toBe(
    "ligne 1: erreur: Cet en-tête n’a pas de colonne «\u00a0classe\u00a0».",
  );
});

test("under a header, a mistake is found in its column, and a fighter below the 0 is told of", () => {
  const rows = ["id,name,strength,lives,class", "01,Al,5,1,warior", "02,Bo,5,x,warrior", "03,,5,1,warrior"];
  const { problems } = readRoster([...rows, "0", "04,Cy,5,1,warrior"].join("\n"));
  expect(problems.map(({ line, cause, found }) => `${line} ${cause} ${found}`)).toEqual([
    "1 header id",
    "2 class warior",
    "3 lives x",
    "4 name ",
    "5 fighter-in-comment 6",
  ]);
});

test("a bar may be part of a name", () => {
  const { fighters } = readRoster("warrior 1 1 Al | Bo\n| warrior | 1 | 1 | Al \\| Bo |");
  expect(fighters.map(({ name }) => name)).toEqual(["Al | Bo", "Al | Bo"]);
});

test.each(["", "Tournoi", "class,lives,strength,name"])(
  "%j, with no fighter, shows a line's format",
  (text) => {
    expect(said(text).at(-1)).toContain("“warrior 3 10 Brunhild”");
    expect(said(text, "fr").at(-1)).toContain("Guerrière 3 10 Brunehaut");
  },
);

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { randomFightersFor } from "../../../shared/brawl/random-fighters.ts";
import { runNode, temporaryFolder } from "../../support/process.ts";
import { LARGEST_ROSTER, SMALL_ROSTER } from "../../support/rosters.ts";

const start = (...args) => runNode(["bin/downworld.js", "brawl", ...args]);

function piping(input, ...args) {
  const run = start("-", ...args);
  // The command may stop reading first.
  Readable.from(input).pipe(run.child.stdin.on("error", () => {}));
  return run;
}

test("--json prints the fighters, the fights and the winner, and a notice goes to standard error", async () => {
  const path = join(temporaryFolder(), "ma liste.txt");
  writeFileSync(path, "Tournoi\nSorcier 5 10 Merlin\nVoleur 1 5 B Arsène Lupin\n0\nThe end", "latin1");
  const { code, out, err } = await start(path, "--seed", "1", "--json").ended;
  expect([code, err]).toEqual([0, `${path}: line 1: notice: “Tournoi” is skipped as a title.\n`]);
  expect(out).toBe(
    '{"fighters":[{"name":"Merlin","class":"sorcerer","lives":5,"strength":10},' +
      '{"name":"Arsène Lupin","class":"thief","lives":1,"strength":5,"skill":"B"}],' +
      '"fights":[{"attacker":0,"defender":1,"winner":0}],"winner":0}\n',
  );
});

test("the log explains each fight, and the seed that it prints gives it again", async () => {
  const { out } = await piping([SMALL_ROSTER], "--lang", "fr").ended;
  expect(out).toMatch(
    /^Graine \d+\n\n1\. .+ attaque .+ et (gagne|perd)\. [^]+\nrang +nom[^]+ l’emporte après \d+ combats/,
  );
  const again = await piping([SMALL_ROSTER], "--lang", "fr", "--seed", /\d+/.exec(out)[0]).ended;
  expect(again).toEqual({ code: 0, out, err: "" });
});

test("a plain list of names fights with classes and numbers that the seed draws", async () => {
  const { code, out, err } = await piping(["- Alice\n- Bob\n- Chloé"], "--seed", "4", "--json").ended;
  expect([code, JSON.parse(out).fighters]).toEqual([0, randomFightersFor(["Alice", "Bob", "Chloé"], 4)]);
  expect(err).toMatch(/^stdin: notice: This is a list of names/);
});

test("the largest roster runs to its end", async () => {
  const { code, out } = await piping([LARGEST_ROSTER], "--seed", "1", "--json").ended;
  const { fighters, fights, winner } = JSON.parse(out);
  const lives = fighters.map((fighter) => fighter.lives);
  for (const fight of fights) lives[fight.attacker + fight.defender - fight.winner]--;
  expect([code, lives.length]).toEqual([0, 1000]);
  expect(lives.flatMap((left, index) => (left === 0 ? [] : [index]))).toEqual([winner]);
});

test("a reader that hangs up ends it quietly", async () => {
  const { child, ended } = piping([LARGEST_ROSTER]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, err: "" });
});

test("what cannot be fought gets its reasons, and nothing on standard output", async () => {
  function* endless() {
    for (;;) yield SMALL_ROSTER.repeat(100);
  }
  const runs = [
    piping(endless(), "--json"),
    piping(["Sorcer 5 10 Merlin\nVoleur 1 5 Arsène"]),
    start("absent.txt"),
  ];
  expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual(
    [
      "stdin: error: A roster holds 256 kB at most.\n",
      expect.stringMatching(
        /^stdin: line 1: error: “Sorcer”.*\nstdin: line 2: error: A thief needs a skill.*\n$/,
      ),
      '"absent.txt" cannot be read: there is no such file.\n',
    ].map((err) => ({ code: 1, out: "", err })),
  );
});

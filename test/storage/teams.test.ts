import { expect, test } from "vitest";
import { createFighterSetup } from "../../shared/battle/party-entry.ts";
import { HERO_CLASSES } from "../../shared/content/looks.ts";
import { DEFAULT_TEAM, TEAM_PRESETS } from "../../shared/duel/presets.ts";
import { learnableMoves, teamError } from "../../shared/duel/team-rules.ts";
import { duelParty } from "../../shared/duel/team.ts";
import { newGuest } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const buildFor = (species) => ({ nature: "stubborn", moves: learnableMoves(species).slice(-4) });
const FULLEST = {
  hero: Object.fromEntries(HERO_CLASSES.map((heroClass) => [heroClass, buildFor(heroClass)])),
  creatures: ["berserker", "assassin", "yeti", "dragon"].map((species) => ({
    species,
    ...buildFor(species),
  })),
};
const withFirst = (changes) => ({
  ...FULLEST,
  creatures: FULLEST.creatures.with(0, { ...FULLEST.creatures[0], ...changes }),
});

test("every preset is legal", () => {
  expect(Object.values(TEAM_PRESETS).map(teamError).filter(Boolean)).toEqual([]);
});

test("a team is saved, and a bad one is told why and changes nothing", async () => {
  const { ask } = await startServerWithDatabase();
  const guest = newGuest();
  const saved = await ask(guest, "/change", { changes: { team: FULLEST } });
  expect([saved.status, saved.team]).toEqual([200, FULLEST]);

  for (const [team, error, words] of [
    [{ ...FULLEST, creatures: FULLEST.creatures.slice(1) }, "bad-team", "this one has 3"],
    [withFirst({ species: "thief" }), "bad-team", '"thief" is not a creature'],
    [withFirst({ species: "constructor" }), "bad-team", "is not a creature"],
    [withFirst({ species: "" }), "bad-team", "is not a creature"],
    [withFirst({ species: "yeti" }), "bad-team", "in the team twice"],
    [withFirst({ nature: "__proto__" }), "bad-team", "does not exist"],
    [withFirst({ moves: ["sky-dive"] }), "bad-team", 'cannot learn "sky-dive"'],
    [withFirst({ moves: ["strike", "strike"] }), "bad-team", '"strike" twice'],
    [withFirst({ moves: learnableMoves("berserker").slice(0, 5) }), "bad-team", "has 5 moves"],
    [{ ...FULLEST, hero: { thief: buildFor("warrior") } }, "bad-team", "The thief cannot learn"],
    [{ ...FULLEST, hero: { yeti: buildFor("yeti") } }, "bad-request", "yeti"],
    [withFirst({ level: 30 }), "bad-request", "level"],
    [null, "bad-request", "team"],
  ])
    expect(await ask(guest, "/change", { changes: { team, race: "elf" } })).toMatchObject({
      status: 400,
      error,
      detail: expect.stringContaining(words),
    });
  expect(await ask(guest, "/change", { changes: { race: "humans" } })).toEqual(saved);

  const { code } = await ask(newGuest(), "/transfer");
  expect((await ask(guest, "/claim", { code })).error).toBe("has-progress");
  const claim = { code: (await ask(guest, "/transfer")).code };
  expect((await ask(newGuest(), "/claim", claim)).team).toEqual(FULLEST);
});

test("a team from an older bestiary opens, with all of it that still exists", async () => {
  const { ask, store } = await startServerWithDatabase();
  const guest = newGuest();
  await ask(guest, "/change", { changes: { team: FULLEST } });
  const [, assassin, yeti, dragon] = FULLEST.creatures;
  const older = {
    hero: { warrior: { nature: "grumpy", moves: ["lost-art", "guard"] }, bard: buildFor("thief") },
    creatures: [{ ...yeti, species: "mammoth" }, { ...assassin, moves: ["lost-art"] }, yeti, dragon],
  };
  await store.write((db) =>
    db
      .updateTable("profiles")
      .set({ team: JSON.stringify(older) })
      .execute(),
  );

  const { team, look } = await ask(guest);
  expect(team).toEqual({
    hero: { warrior: { nature: "calm", moves: ["guard"] } },
    creatures: [
      { ...assassin, moves: [] },
      yeti,
      dragon,
      DEFAULT_TEAM.creatures.find(({ species }) => species !== "dragon"),
    ],
  });
  expect(duelParty(team, look, "triples", false).map((entry) => createFighterSetup(entry))).toHaveLength(5);
});

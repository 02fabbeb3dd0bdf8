import { expect, test } from "vitest";
import { buyCosmetic, changeProfile, readProfile } from "../../server/store/profiles.ts";
import { countTournamentWon, settleRaid } from "../../server/store/rewards.ts";
import { COSMETICS } from "../../shared/content/cosmetics.ts";
import { DIFFICULTIES } from "../../shared/content/difficulties.ts";
import { FEAT_NAMES } from "../../shared/content/feats.ts";
import { countsOfFight } from "../../shared/raid/counts.ts";
import { scaleByWeatherTurnout } from "../../shared/weather/effects.ts";
import { createDatabase } from "../support/database.ts";
import { encounterOf } from "../support/families.ts";
import { newGuest, raidVictory, saveDuelResult, setProfileFields } from "../support/guests.ts";
import { startScriptedFight } from "../support/raid.ts";

async function open() {
  const [store, guest] = [await (await createDatabase()).open(), newGuest()];
  const run = (operation, ...details) => store.write((db) => operation(db, guest, ...details));
  function victory(counts) {
    const result = raidVictory([guest]);
    result.players[0].counts = counts;
    return result;
  }
  const save = async (result) => (await store.write((db) => settleRaid(db, result))).get(guest.id).feats;
  return { store, guest, run, victory, save };
}

test("a fight counts what the server saw of each hero, and a host's boss counts nothing", () => {
  function won(setup) {
    const raid = startScriptedFight(
      [
        { x: 0, y: 9000 },
        { x: 0, y: -9000 },
      ],
      { difficulty: "hard", ...setup },
    );
    Object.assign(raid.hero(), { damage: 1, perfects: 11, revives: 2, played: 3 });
    raid.boss.fighter.die();
    raid.tick();
    return [0, 1].map((seat) => countsOfFight(raid.state, raid.hero(seat)));
  }
  const counts = {
    bosses: 1,
    yeti: 2,
    noFall: 2,
    alone: 2,
    party: 1,
    breaks: 0,
    perfects: 11,
    revives: 2,
    mechanics: 3,
  };
  expect(won({})).toEqual([counts, {}]);
  expect([won({ encounter: encounterOf() })[0], won({ practice: { phase: 0 } })[0]]).toEqual([{}, {}]);
});

test("each feat is granted once, by the match that reaches its count", async () => {
  const { store, guest, run, victory, save } = await open();
  const first = victory({ bosses: 1, perfects: 9, revives: 3 });
  expect([await save(first), await save(first)]).toEqual(["blooded", "blooded"]);
  expect(await save(victory({ bosses: 1, perfects: 9, revives: 2 }))).toBe("helping-hand");
  await setProfileFields(store, guest, { level: 9, xp: 8 });
  const together = await Promise.all([1, 2, 3].map(() => save(victory({ perfects: 10 }))));
  expect(together.toSorted()).toEqual(["", "", "nimble,seasoned"]);
  await run(countTournamentWon);
  await run(countTournamentWon);
  await saveDuelResult(store, [guest, newGuest()]);
  expect(await run(readProfile)).toMatchObject({
    feats: ["blooded", "nimble", "helping-hand", "champion", "seasoned"],
    counts: { bosses: 2, perfects: 10, revives: 5, tournament: 1, duels: 1 },
    cosmetics: ["crown", "salute", "leap"],
  });
  expect(FEAT_NAMES.length).toBeGreaterThanOrEqual(30);
});

test("only what is owned can be worn, and a purchase is paid once", async () => {
  const { store, guest, run } = await open();
  for (const changes of [{ helm: "plume" }, { cloak: "banner" }, { pose: "leap" }, { title: "legend" }])
    await expect(run(changeProfile, changes)).rejects.toThrow("not-owned");
  await setProfileFields(store, guest, { gold: 700 });
  await expect(run(buyCosmetic, "wings")).rejects.toThrow("level-too-low");
  await expect(run(buyCosmetic, "crown")).rejects.toThrow("not-owned");
  await Promise.all([run(buyCosmetic, "bow"), run(buyCosmetic, "bow")]);
  await run(buyCosmetic, "plume");
  await expect(run(buyCosmetic, "fur")).rejects.toThrow("not-enough-gold");
  expect(await run(readProfile)).toMatchObject({ gold: 220, look: { helm: "plume", pose: "bow" } });
  expect((await run(changeProfile, { helm: "" })).look).not.toHaveProperty("helm");
});

test("the poorest first win buys something, and no four levels go by after the tenth with nothing to unlock", () => {
  const terms = Object.values(COSMETICS);
  const poorest = scaleByWeatherTurnout(DIFFICULTIES.normal.gold, "storm");
  expect(terms.some(({ price, level }) => price <= poorest && !level)).toBe(true);
  for (let from = 11; from <= 27; from++)
    expect(
      terms.some(({ level }) => level >= from && level < from + 4),
      `${from}`,
    ).toBe(true);
});

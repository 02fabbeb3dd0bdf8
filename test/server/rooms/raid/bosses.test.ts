import { describe, expect, test } from "vitest";
import { inflate } from "../../../../server/util/inflate.ts";
import { ENCOUNTERS } from "../../../../shared/content/bosses/index.ts";
import { SOCKET_RATE_LIMITS } from "../../../../shared/protocol/limits.ts";
import { verifyReplay } from "../../../../shared/replay/verify.ts";
import { hostsBoss, withBosses } from "../../../support/bosses.ts";
import { newGuest } from "../../../support/guests.ts";
import { downloadReplay } from "../../../support/replays.ts";
import { startTestServer } from "../../../support/test-server.ts";

const start = () => withBosses(startTestServer, { stepMs: 11 });
const planOf = (player) => player.room.state.plan.toJSON();
const partyOf = ({ frame }) => frame.heroes.map(({ seat, name }) => `${seat} ${name}`).sort();
const read = (world, path, headers?) => fetch(`${world.origin}/api${path}`, { headers });

async function refusalOf(world, player, type, payload?) {
  const before = player.refusals.length;
  player.send(type, payload);
  await world.until(() => player.refusals.length > before);
  return player.refusals.at(-1);
}

async function wake(world, host) {
  host.send("start");
  await world.until(() => host.frame.stage === "fighting");
}

async function win(world, host) {
  await wake(world, host);
  world.raidOf(host).boss.fighter.die();
  await world.until(() => host.frame.recap);
}

/** Returns once the player sees the round that `cause` leads to. */
async function nextRound(world, player, cause) {
  const { round } = player.frame;
  cause();
  await world.until(() => player.frame.round > round && player.hero);
}

describe("the list of bosses", () => {
  test("has the built-in ones first, and changes its tag only with a boss", async () => {
    const world = await start();
    const first = await read(world, "/bosses");
    const { bosses } = await first.json();
    expect(bosses.map(({ id, builtIn }) => [id, builtIn])).toEqual(
      Object.keys(ENCOUNTERS).map((id) => [id, true]),
    );
    const { names, about, look, jobs, boss, phases } = ENCOUNTERS.dragon;
    expect(bosses[1]).toMatchObject({ names, about, look, jobs, species: boss.species, height: boss.height });
    expect(bosses[1].phases).toEqual(phases.map((phase) => ({ names: phase.names })));

    // Without `Cache-Control`, fetch asks for a fresh copy whatever the tag.
    const cached = { "If-None-Match": first.headers.get("ETag"), "Cache-Control": "max-age=0" };
    expect((await read(world, "/bosses", cached)).status).toBe(304);
    world.setBosses({ ogre: { encounter: hostsBoss() }, broken: { problems: ["no phases"] } });
    const later = await (await read(world, "/bosses", cached)).json();
    expect(later.bosses.slice(bosses.length)).toMatchObject([{ id: "ogre", builtIn: false }]);
  });

  test("gives each attack once, with the least difficulty on which it can be met", async () => {
    const world = await start();
    const ogre = hostsBoss();
    const attack = (en, more?) => ({ ...ogre.mechanics.area, names: { en, fr: en }, ...more });
    const mechanics = {
      area: attack("Slam", { with: ["echo", "prize"], next: "hard" }),
      echo: attack("Slam"),
      prize: { names: { en: "Prize", fr: "Prix" }, warning: 0, gauge: 10 },
      hard: attack("Huddle", { difficulty: "hard", judge: "share", onFail: "penalty" }),
      penalty: attack("Penalty"),
      unused: attack("Unused"),
    };
    world.setBosses({ ogre: { encounter: { ...ogre, mechanics } } });
    const { attacks } = (await (await read(world, "/bosses")).json()).bosses.at(-1);
    expect(attacks.map(({ id, marker, difficulty }) => `${id} ${marker} ${difficulty}`)).toEqual([
      "area avoid normal",
      "hard gather hard",
      "penalty avoid hard",
    ]);
  });
});

test("every route refuses a boss that the server lacks, and says why a broken one is missing", async () => {
  const world = await start();
  world.setBosses({ broken: { problems: ["no phases", "no sky"] } });
  for (const route of ["", "/quick", "/screen", "/practice"])
    for (const boss of ["nobody", "constructor", "__proto__"])
      expect(await world.askFor(route, { boss })).toMatchObject({ status: 404, error: "no-such-boss" });
  expect((await world.askFor("/practice", { boss: "broken" })).detail).toBe("no phases\nno sky");
  for (const fields of [{ boss: "a b" }, { phase: -1 }, { heroes: 9 }, { difficulty: "easy" }])
    expect((await world.askFor("/practice", fields)).error).toBe("bad-request");
});

test("quick play matches only those who chose the same boss, and the live list names it", async () => {
  const world = await start();
  const guest = newGuest();
  const codeFor = async (fields?) => (await world.askFor("/quick", fields)).code;
  const yeti = await codeFor({ token: guest.token });
  const player = await world.enterRaid("/quick", { boss: "dragon" }, guest);
  expect([player.code === yeti, player.frame.encounter.id]).toEqual([false, "dragon"]);
  expect([await codeFor({ boss: "dragon" }), await codeFor({ boss: "yeti" })]).toEqual([player.code, yeti]);
  expect(await codeFor({ token: guest.token })).toBe(yeti);
  expect(await refusalOf(world, player, "boss", { boss: "golem" })).toBe("not-host");

  await world.enterRaid("/practice", {});
  await world.advance(1100);
  expect((await (await read(world, "/live")).json()).matches).toMatchObject([
    { code: player.code, boss: "dragon", bossNames: ENCOUNTERS.dragon.names, yetiPercent: 100 },
  ]);
});

describe("a private raid's host", () => {
  test("changes a sleeping boss for the same party, whose replay then verifies", async () => {
    const world = await start();
    world.setBosses({ ogre: { encounter: hostsBoss() } });
    const host = await world.enterRaid("", { boss: "golem" });
    const friend = await world.join(host.code, { name: "Brand" });
    host.send("addBot");
    host.send("difficulty", { difficulty: "hard" });
    await world.until(() => host.frame.difficulty === "hard" && partyOf(host).length === 3);
    const party = partyOf(host);
    expect(await refusalOf(world, friend, "boss", { boss: "ogre" })).toBe("not-host");
    expect(await refusalOf(world, host, "boss", { boss: "nobody" })).toBe("no-such-boss");
    expect(await refusalOf(world, host, "practice")).toBe("not-now");

    // All within one tick.
    for (const boss of ["dragon", "ogre", "ogre"]) host.send("boss", { boss });
    await wake(world, host);
    expect(host.frame).toMatchObject({ round: 2, difficulty: "hard", encounter: { id: "ogre" } });
    expect([partyOf(host), world.heroOf(friend).inFight]).toEqual([party, true]);
    expect(await refusalOf(world, host, "boss", { boss: "yeti" })).toBe("not-now");

    world.setBosses({});
    await world.advance(500);
    const room = world.roomOf(host);
    await world.settle(room.disconnect());
    await world.until(() => room.state.room.replayId);
    expect(verifyReplay(await downloadReplay(world, room.state.room.replayId), inflate)).toMatchObject({
      status: "verified",
      boss: { names: hostsBoss().names, isBuiltIn: false },
    });
  });

  test("chooses the next boss after a fight, and attempts are compared only against the same one", async () => {
    const world = await start();
    const host = await world.host();
    const again = () => nextRound(world, host, () => host.send("again"));
    await win(world, host);
    host.send("boss", { boss: "dragon" });
    await world.until(() => planOf(host).nextBoss === "dragon");
    host.send("boss", { boss: "yeti" });
    await world.until(() => planOf(host).nextBoss === "");
    await again();
    await win(world, host);
    expect(host.frame.recap.earlier.count).toBe(1);

    host.send("boss", { boss: "tidecoil" });
    await world.until(() => planOf(host).nextBoss === "tidecoil");
    expect(host.frame).toMatchObject({ stage: "won", encounter: { id: "yeti" } });
    await again();
    expect([host.frame.encounter.id, planOf(host).nextBoss]).toEqual(["tidecoil", ""]);
    await win(world, host);
    expect(host.frame.recap.earlier).toBeUndefined();
  });

  test("cannot flood the room with encounters", async () => {
    const world = await start();
    const host = await world.host();
    const { burst } = SOCKET_RATE_LIMITS.newRounds;
    for (let sent = 0; sent < burst; sent++) host.send("boss", { boss: sent % 2 ? "yeti" : "golem" });
    expect(await refusalOf(world, host, "boss", { boss: "golem" })).toBe("too-fast");
  });
});

test("a raid takes a changed boss at its next round, and keeps one that is removed", async () => {
  const world = await start();
  world.setBosses({ ogre: { encounter: hostsBoss() } });
  const host = await world.enterRaid("", { boss: "ogre" });
  const taller = hostsBoss({ height: 7 });
  world.setBosses({ ogre: { encounter: taller } });
  await win(world, host);
  expect([host.frame.round, host.frame.encounter]).toEqual([0, hostsBoss()]);
  await nextRound(world, host, () => host.send("again"));
  await win(world, host);
  expect([host.frame.encounter, host.frame.recap.earlier]).toEqual([taller, undefined]);

  world.setBosses({});
  await nextRound(world, host, () => host.send("again"));
  expect(host.frame.encounter).toEqual(taller);
  expect(planOf(host)).toEqual({ nextBoss: "", practicePhase: -1, problems: "" });
});

describe("a practice", () => {
  test("begins as its link says, and its host can begin it again from any phase at any time", async () => {
    const world = await start();
    const host = await world.enterRaid("/practice", {
      boss: "dragon",
      phase: 1,
      difficulty: "hard",
      heroes: 4,
    });
    const friend = await world.join(host.code, { name: "Brand" });
    await wake(world, host);
    expect(host.frame).toMatchObject({ phase: 1, difficulty: "hard", encounter: { id: "dragon" } });
    const party = partyOf(host);
    expect([party.length, planOf(friend).practicePhase]).toEqual([5, 1]);
    expect(await refusalOf(world, friend, "practice")).toBe("not-host");

    await nextRound(world, host, () => host.send("practice"));
    expect([host.frame.stage, planOf(host).practicePhase, partyOf(host)]).toEqual(["sleeping", 1, party]);
    host.send("practice", { phase: 99 });
    await wake(world, host);
    expect([host.frame.phase, planOf(host).practicePhase]).toEqual([2, 2]);
    expect(host.room.state.room.replayId).toBe("");

    await nextRound(world, host, () => host.send("practice"));
    await nextRound(world, host, () => host.send("boss", { boss: "golem" }));
    expect(planOf(host).practicePhase).toBe(0);
  });

  test("follows its boss's file, and goes on with the last good one while that is broken or gone", async () => {
    const world = await start();
    world.setBosses({ ogre: { encounter: hostsBoss() } });
    const host = await world.enterRaid("/practice", { boss: "ogre", phase: 1 });
    await wake(world, host);
    world.setBosses({ ogre: { problems: ["no sky"] }, other: { encounter: hostsBoss({}, "other") } });
    await world.until(() => planOf(host).problems === "no sky");
    world.setBosses({ ogre: { encounter: hostsBoss() } });
    await world.until(() => planOf(host).problems === "");
    expect(host.frame).toMatchObject({ round: 0, stage: "fighting" });

    const shorter = { ...hostsBoss(), phases: hostsBoss().phases.slice(0, 1) };
    await nextRound(world, host, () => world.setBosses({ ogre: { encounter: shorter } }));
    expect([host.frame.encounter, planOf(host).practicePhase, partyOf(host).length]).toEqual([shorter, 0, 3]);
    world.setBosses({});
    await nextRound(world, host, () => host.send("practice"));
    expect([host.frame.encounter, planOf(host).problems]).toEqual([shorter, "The boss's file is gone."]);
  });
});

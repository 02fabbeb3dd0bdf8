import { describe, expect, test } from "vitest";
import { inflate } from "../../server/util/inflate.ts";
import { verifyReplay } from "../../shared/replay/verify.ts";
import { MACHINE_LEVELS } from "../../shared/weather/machine.ts";
import { duelHelpers } from "../support/duel-client.ts";
import { newGuest, setProfileFields } from "../support/guests.ts";
import { downloadReplay, tamperedFile } from "../support/replays.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const [FIRST, SECOND] = MACHINE_LEVELS;

async function replayOf(world, player) {
  await world.until(() => player.room.state.room.replayId);
  return downloadReplay(world, player.room.state.room.replayId);
}
const statusOf = (file) => verifyReplay(file, inflate).status;

describe("the weather machine is sold", () => {
  test("for its gold and its level, and in order", async () => {
    const { ask, store } = await startServerWithDatabase();
    const guest = newGuest();
    async function refusal(machine, holdings) {
      await setProfileFields(store, guest, holdings);
      const { error } = await ask(guest, "/machine", { machine });
      expect(await ask(guest)).toMatchObject(holdings);
      return error;
    }
    const rich = { level: 30, gold: 9999, machine: 0 };
    expect(await refusal(1, { ...rich, level: FIRST.level - 1 })).toBe("level-too-low");
    expect(await refusal(1, { ...rich, gold: FIRST.price - 1 })).toBe("not-enough-gold");
    expect(await refusal(2, rich)).toBe("not-owned");
    expect(await refusal(2, { ...rich, machine: 1, level: SECOND.level - 1 })).toBe("level-too-low");
    expect(await refusal(2, { ...rich, machine: 1, gold: SECOND.price - 1 })).toBe("not-enough-gold");
    for (const machine of [0, 3, 1.5, "1"]) expect(await refusal(machine, rich)).toBe("bad-request");
  });

  test("once for each level, however many taps come at once", async () => {
    const { ask, store } = await startServerWithDatabase();
    const guest = newGuest();
    await setProfileFields(store, guest, { level: SECOND.level, gold: FIRST.price + SECOND.price });
    const buy = (...levels) => Promise.all(levels.map((machine) => ask(guest, "/machine", { machine })));
    expect(await buy(1, 1, 1)).toMatchObject(Array(3).fill({ machine: 1, gold: SECOND.price }));
    expect(await buy(2, 2)).toMatchObject(Array(2).fill({ machine: 2, gold: 0 }));
    expect(await buy(1)).toMatchObject([{ machine: 2, gold: 0 }]);
    expect((await ask(guest, "/export")).profile.machine).toBe(2);
  });
});

test("in a raid it works once, for its owner, in the fight, which then sets no record", async () => {
  const world = await startServerWithDatabase();
  const host = await world.host();
  const friend = await world.join(host.code);
  async function refused(player, weather) {
    const { length } = player.refusals;
    player.send("callWeather", { weather });
    await world.until(() => player.refusals.length > length);
  }
  // It is bought without leaving the room.
  await setProfileFields(world.store, newGuest("Ayla", host.token), {
    level: FIRST.level,
    gold: FIRST.price,
  });
  await world.ask(host, "/machine", { machine: 1 });
  await refused(host, "rain");
  await world.fight(host, friend);
  await refused(friend, "rain");
  await refused(host, "sunny");
  await refused(host, "storm");
  expect([world.raidOf(host).weather, world.raidOf(host).unchangedParty]).toEqual(["snow", true]);

  host.send("callWeather", { weather: "rain" });
  await world.until(() => friend.frame.sky.weather === "rain");
  await refused(host, "rain");
  await world.slay(host);
  await world.until(() => host.reward);
  expect([host.reward.recordRank, await world.board(2)]).toEqual([0, []]);
});

describe("in a duel", () => {
  async function startDuels() {
    const world = await startServerWithDatabase({ duel: { seed: 2 } });
    const owner = newGuest("Brand");
    await setProfileFields(world.store, owner, { machine: 1 });
    const duels = duelHelpers(world);
    /** Returns once the call has been refused, or shown. */
    async function call(player, weather) {
      const said = () => player.refusals.length + player.view.log.length;
      const before = said();
      player.send("callWeather", { weather });
      await world.until(() => said() > before);
    }
    return { world, owner, call, ...duels };
  }

  test("it works once, leaves a foe's secret choice standing, and is part of the replay's proof", async () => {
    const { world, owner, call, challenge, playOut, duelOf } = await startDuels();
    const [foe, caller] = await challenge("singles", { token: owner.token });
    expect(caller.view.battle.sky.weather).not.toBe("rain");
    expect(foe.duel.players.map(({ machine }) => machine)).toEqual([0, 1]);
    await call(foe, "rain");
    await call(caller, "sunny");
    expect([foe.refusals, caller.refusals]).toEqual([["not-now"], ["not-now"]]);

    const { step, choices } = foe.option();
    foe.send("choose", { step, choices });
    await world.until(() => foe.view.pending && !caller.duel.players[0].choosing);
    const [known, { deadline }] = [structuredClone(caller.view), caller.duel];
    await call(caller, "rain");
    await world.until(() => [foe, caller].every(({ view }) => view.battle.sky.next === "rain"));
    const forecast = { type: "forecast", weather: "rain", by: 1 };
    expect([foe.view.log, caller.view.log]).toEqual(Array(2).fill([...known.log, forecast]));
    expect(caller.view.battle.teams).toEqual(known.battle.teams);
    expect([foe.view.pending, caller.isAsked]).toEqual([choices, true]);
    expect(caller.duel).toMatchObject({ step, deadline, players: [{ machine: 0 }, { machine: 0 }] });
    await call(caller, "rain");
    expect(caller.refusals).toHaveLength(2);

    await playOut(foe, caller);
    const { log } = duelOf(foe).currentRound.battle;
    expect(log.find(({ fighter, move }) => move && fighter === 0).move).toBe(choices[0].move);
    const change = log.findIndex(({ type }) => type === "weather");
    expect([log[change].weather, log[change + 1].turn]).toEqual(["rain", 3]);

    const file = await replayOf(world, foe);
    expect(statusOf(file)).toBe("verified");
    const forgeries = [
      ({ proof }) => (proof.calls = []),
      ({ proof }) => (proof.calls[0].weather = "sunny"),
      ({ proof }) => (proof.calls[0].side = 0),
      ({ proof }) => proof.calls.push(proof.calls[0]),
      ({ duel }) => (duel.kind = "ranked"),
    ];
    for (const forge of forgeries)
      expect(statusOf(tamperedFile(file, ({ head }) => forge(head)))).toBe("tampered");
  });

  test("it never works in ranked play", async () => {
    const { owner, call, ranked, pastLeads } = await startDuels();
    const [, caller] = await pastLeads(await ranked({}, { token: owner.token }));
    expect(caller.view.battle.sky.weather).not.toBe("rain");
    await call(caller, "rain");
    expect([caller.refusals, caller.view.battle.sky.next]).toEqual([["not-now"], undefined]);
    expect(caller.duel.players.map(({ machine }) => machine)).toEqual([0, 0]);
  });
});

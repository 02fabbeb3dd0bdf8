import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { saveWilds, takeWildsLease } from "../../../../server/store/wilds.ts";
import { inflate } from "../../../../server/util/inflate.ts";
import { verifyReplay } from "../../../../shared/replay/verify.ts";
import saved from "../../../fixtures/wilds/hard-battle-0.1.0.json";
import { interceptBotSearches } from "../../../support/bot-searches.ts";
import { createFolderWith } from "../../../support/content.ts";
import { createDatabase } from "../../../support/database.ts";
import { duelHelpers } from "../../../support/duel-client.ts";
import { newGuest } from "../../../support/guests.ts";
import { downloadReplay } from "../../../support/replays.ts";
import { startTestServer } from "../../../support/test-server.ts";
import { wildsHelpers } from "../../../support/wilds-client.ts";

async function start(options = {}) {
  const world = await startTestServer({
    stepMs: 20,
    wilds: { seed: 1 },
    contentDir: createFolderWith({ "a.json": saved.content }),
    ...options,
  });
  const duels = duelHelpers(world);
  const againstBot = (details?, format = "singles") =>
    duels.enter({ kind: "duel", opponent: "hard", format }, details);
  return { ...wildsHelpers(world), duels, againstBot, bots: interceptBotSearches() };
}

const isBotChoosing = (player) => player.duel.players[1].choosing;

test("the bot chooses while the player does, on a thread that is let go once idle, and the replay verifies", async () => {
  const world = await start({ stepMs: 100 });
  const player = await world.againstBot(undefined, "triples");
  await world.until(() => player.isAsked && !isBotChoosing(player));
  expect([world.bots.searches.length, world.bots.pool.threads.length]).toEqual([1, 1]);

  await world.duels.playOut(player);
  await world.until(() => player.room.state.room.replayId);
  const file = await downloadReplay(world, player.room.state.room.replayId);
  expect(verifyReplay(file, inflate).status).toBe("verified");
  await world.until(() => world.bots.pool.threads.length === 0, 61_000);
});

test("a player who is quicker than the bot waits for it, and gets the same battle, weather call and all", async () => {
  const world = await start();
  const logs = [];
  for (const isQuicker of [false, true]) {
    const player = await world.againstBot();
    const { currentRound } = world.duels.duelOf(player);
    currentRound.fighters[0].machine = 2;
    await world.until(() => player.isAsked && !isBotChoosing(player));
    world.bots.isHeld = isQuicker;
    await world.duels.pastLeads([player]);
    await world.until(() => isBotChoosing(player) === isQuicker);
    const { step } = player.duel;
    player.send("callWeather", { weather: currentRound.battle.sky.weather === "rain" ? "sunny" : "rain" });
    player.send("choose", player.option());
    if (isQuicker) {
      await world.until(() => player.view.pending);
      expect([player.duel.step, isBotChoosing(player)]).toEqual([step, true]);
      world.bots.release();
    }
    await world.until(() => player.duel.step > step);
    await world.duels.playOut(player);
    expect([currentRound.calls.length, player.refusals]).toEqual([1, []]);
    logs.push(currentRound.battle.log);
  }
  expect(logs[1]).toEqual(logs[0]);
});

test("a plan that comes after forfeits and rematches is dropped, and a room never has two searches waiting", async () => {
  const world = await start();
  world.bots.isHeld = true;
  const player = await world.againstBot();
  for (let round = 1; round < 4; round++) {
    player.send("forfeit");
    player.send("ready", { ready: true });
    await world.until(() => player.duel.round > round);
  }
  const { currentRound } = world.duels.duelOf(player);
  const { search } = currentRound;
  world.bots.release();
  await world.until(() => !isBotChoosing(player));
  expect([world.bots.searches.length, currentRound.choices.length]).toEqual([2, 1]);
  expect(world.bots.searches[1]).toBe(search);
});

test("guests take turns, and the searches of rooms that have closed are not made", async () => {
  const world = await start();
  world.bots.isHeld = true;
  const { token } = newGuest();
  const greedy = [];
  for (let count = 0; count < 12; count++) greedy.push(await world.againstBot({ token }));
  const other = await world.againstBot();
  const [kept, left] = [greedy.slice(0, -2), greedy.slice(-2)];
  const { search } = world.duels.duelOf(other).currentRound;
  const running = world.bots.searches.length;
  // A room that has not yet noticed its player would wait for them to arrive.
  await world.advance(300);
  for (const { link } of left) link.leave();
  await world.until(() => left.every((player) => !world.roomOf(player)));

  world.bots.release();
  await world.until(() => ![...kept, other].some(isBotChoosing));
  expect(world.bots.searches.indexOf(search)).toBe(running + 1);
  expect(world.bots.searches).toHaveLength(kept.length + 1);
});

test("the guests of one address have one turn between them", async () => {
  const world = await start({ trustedProxies: ["loopback"] });
  world.bots.isHeld = true;
  const crowd = [];
  for (let count = 0; count < 10; count++) crowd.push(await world.againstBot());
  const { fetch } = globalThis;
  vi.spyOn(globalThis, "fetch").mockImplementationOnce((url, request) =>
    fetch(url, { ...request, headers: { ...request.headers, "X-Forwarded-For": "192.0.2.1" } }),
  );
  const other = await world.againstBot();
  const { search } = world.duels.duelOf(other).currentRound;
  const running = world.bots.searches.length;
  world.bots.release();
  await world.until(() => ![...crowd, other].some(isBotChoosing));
  expect(world.bots.searches.indexOf(search)).toBe(running + 1);
});

test("when its thread dies in mid-search, the bot still answers, and its next search has a new one", async () => {
  const world = await start();
  const player = await world.againstBot(undefined, "triples");
  await world.until(() => player.isAsked && !isBotChoosing(player));
  const [thread] = world.bots.pool.threads;
  const { run } = world.bots.pool;
  vi.spyOn(world.bots.pool, "run").mockImplementationOnce(function (...details) {
    void thread.terminate();
    return run.apply(this, details);
  });
  await world.duels.playOut(player);
  expect(world.faults.splice(0)).toMatchObject([{ err: { message: "worker exited with code: 1" } }]);
  expect(world.bots.pool.threads).toHaveLength(1);
});

test("when its threads are stuck, every bot answers within twenty seconds", async () => {
  const world = await start({ stepMs: 100 });
  world.bots.isHeld = true;
  const players = [];
  for (let count = 0; count < 10; count++) players.push(await world.againstBot());
  await world.until(() => !players.some(isBotChoosing), 20_000);
  expect(world.faults.splice(0).length).toBe(world.bots.searches.length);
});

test("in the Wilds, an answer that waits for the foe's search counts once, and outlasts the room", async () => {
  const world = await start();
  const { token } = newGuest();
  let walker = await world.visit({ token });
  world.bots.isHeld = true;
  await world.start(walker, "t");
  const answer = { battle: walker.battle.id, step: 0, choices: [{ slot: 0, type: "switch", member: 1 }] };
  expect(walker.battle.waitsForFoes).toBe(false);
  for (const step of [0, 0, 1]) walker.send("answer", { ...answer, step });
  await world.until(() => walker.refusals.length === 2);
  expect(walker.battle).toMatchObject({ step: 0, waitsForFoes: true, view: { turn: 1 } });

  await world.leave(walker);
  walker = await world.visit({ token });
  expect(walker.battle).toMatchObject({ step: 0, waitsForFoes: true });
  world.bots.release();
  await world.until(() => walker.battle.step === 1);
  expect(walker.battle.log.map(JSON.parse)).toContainEqual({ type: "enter", fighter: 1, slot: 0 });
});

test("a trial that is ended while its foe searches leaves nothing behind", async () => {
  const world = await start();
  const walker = await world.visit();
  world.bots.isHeld = true;
  walker.send("trial", { encounter: "e" });
  await world.until(() => walker.battle);
  walker.send("proceed", { battle: walker.battle.id });
  await world.until(() => !walker.battle);
  walker.send("trial", { encounter: "e", level: 30 });
  await world.until(() => walker.battle);
  const { search } = world.wildsOf(walker).fight;
  world.bots.release();
  await world.playOut(walker);
  expect(world.bots.searches[1]).toBe(search);
  expect(walker.battle.ending.outcome).toBe("PLAYER_WON");
});

test("a battle that version 0.1.0 saved half way goes on as it would have there, and is searched again only once", async () => {
  const digest = ({ log }) => createHash("sha256").update(JSON.stringify(log)).digest("hex").slice(0, 16);
  const database = await createDatabase();
  const guest = newGuest();
  await (
    await database.open()
  ).write(async (db) =>
    saveWilds(db, (await takeWildsLease(db, guest)).hold, { progress: JSON.stringify(saved.progress) }),
  );
  const world = await start({ ...database.config, realTime: true, stepMs: undefined });
  let walker = await world.visit(guest);
  await world.until(() => walker.battle?.step === 5 && !world.wildsOf(walker).fight.search);
  expect(digest(world.wildsOf(walker).fight.state)).toBe(saved.logs.soFar);

  await world.leave(walker);
  world.bots.searches.length = 0;
  walker = await world.visit(guest);
  const { state } = world.wildsOf(walker).fight;
  expect([digest(state), world.bots.searches]).toEqual([saved.logs.soFar, []]);
  await world.playOut(walker);
  expect(digest(state)).toBe(saved.logs.playedOut);
});

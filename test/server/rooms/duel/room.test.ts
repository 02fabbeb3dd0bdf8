import { expect, test, vi } from "vitest";
import { DUEL_TIMING } from "../../../../shared/duel/formats.ts";
import { duelHelpers } from "../../../support/duel-client.ts";
import { startTestServer } from "../../../support/test-server.ts";

async function start() {
  const world = await startTestServer({ stepMs: 10 });
  return { ...world, ...duelHelpers(world) };
}

test.each(["singles", "doubles", "triples"])(
  "one request starts %s against a bot, which plays to its end",
  async (format) => {
    const world = await start();
    const player = await world.enter({ kind: "duel", opponent: "hard", format });
    expect(player.duel).toMatchObject({
      stage: "battle",
      rated: false,
      players: [{ name: "Ayla" }, { bot: "hard" }],
    });
    await world.playOut(player);
    expect([player.view.log, player.refusals]).toEqual([world.duelOf(player).currentRound.battle.log, []]);

    player.send("ready", { ready: true });
    await world.asked(player);
    expect([player.duel.round, player.view.log]).toMatchObject([2, [{ type: "sky" }]]);
  },
);

test("forfeits and rematches cannot follow each other for ever", async () => {
  const world = await start();
  const player = await world.enter({ kind: "duel", opponent: "easy", format: "singles" });
  for (let round = 1; round <= 5; round++) {
    player.send("forfeit");
    player.send("ready", { ready: true });
    await world.until(() => player.refusals.length > 0 || player.duel.round > round);
    await world.advance(300);
  }
  expect([player.duel.round, player.refusals]).toEqual([5, ["too-fast"]]);
  await world.advance(5000);
  player.send("ready", { ready: true });
  await world.until(() => player.duel.round === 6);
});

test("a table starts when both are ready; the host sets its format, and a change clears readiness", async () => {
  const world = await start();
  const [host, guest] = await world.table();
  guest.send("ready", { ready: true });
  guest.send("format", { format: "triples" });
  await world.until(() => host.duel.players[1].ready && guest.refusals.length > 0);
  expect(guest.refusals).toEqual(["not-host"]);

  host.send("format", { format: "doubles" });
  host.send("ready", { ready: true });
  await world.until(() => guest.duel.players[0].ready);
  expect(guest.duel).toMatchObject({ stage: "table", format: "doubles", players: [{}, { ready: false }] });
  guest.send("ready", { ready: true });
  await world.asked(host, guest);
  expect(guest.view.battle.teams.map(({ party, slots }) => [party.length, slots.length])).toEqual([
    [4, 2],
    [4, 2],
  ]);
});

test("a third player joins the party in its hall, or watches; nobody else can take a bot's opponent's chair", async () => {
  const world = await start();
  const [host] = await world.challenge();
  expect(await world.post(`/api/rooms/${host.code}/join`)).toMatchObject({
    reservation: { name: "hall" },
    party: { member: 2 },
  });
  const spectator = await world.enter({ kind: "watch", code: host.code });
  expect([spectator.view.side, spectator.view.log]).toEqual([undefined, host.view.log]);

  const solo = await world.enter({ kind: "duel", opponent: "easy", format: "singles" });
  expect((await world.enter({ kind: "join", code: solo.code })).failure).toBe("full");
});

test("before the reveal, the bytes that the opponent and a spectator get do not depend on the choice", async () => {
  const world = await start();
  const [host, guest] = await world.challenge("doubles");
  const spectator = await world.enter({ kind: "watch", code: host.code });
  // The same instant is played twice, with the room's clock held and the first choice taken back.
  vi.spyOn(world.roomOf(host).clock, "tick").mockImplementation(() => {});
  let heard = [[], []];
  [guest, spectator].forEach(({ room }, index) =>
    room.connection.transport.ws.addEventListener("message", ({ data }) =>
      heard[index].push(Buffer.from(data).toString("latin1")),
    ),
  );

  async function bytesAfter(option) {
    world.roomOf(host).apply(() => (world.duelOf(host).currentRound.battle.teams[0].choices = undefined));
    await world.advance(500);
    heard = [[], []];
    const sent = host.option(option);
    host.send("choose", sent);
    await world.advance(300);
    guest.send("hand");
    await world.advance(300);
    expect(host.view.pending).toEqual(sent.choices);
    const forLatecomers = JSON.stringify(world.roomOf(host).state);
    return [sent.choices[0].type, { heard: structuredClone(heard), forLatecomers }];
  }
  const { move, switch: swap } = Object.fromEntries([await bytesAfter(0), await bytesAfter(-1)]);
  expect(move.heard[1].join()).toContain('"choosing":false');
  expect(swap).toEqual(move);
});

test("a choice sent twice, for an old turn, for the other side or by a spectator changes nothing, and is answered", async () => {
  const world = await start();
  const [host, guest] = await world.challenge();
  const spectator = await world.enter({ kind: "watch", code: host.code });
  const first = host.option();
  host.send("choose", first);
  await world.until(() => host.view.pending);
  const stateOf = () => JSON.stringify(world.duelOf(host));
  const before = stateOf();

  const { step } = first;
  host.send("choose", first);
  host.send("choose", host.option(-1));
  host.send("choose", { ...guest.option(), side: 1 });
  guest.send("choose", { ...guest.option(), step: step - 1 });
  guest.send("choose", { ...guest.option(), step: step + 1 });
  guest.send("choose", { step, choices: [{ slot: 0, type: "move", move: "horrid-spell", target: 0 }] });
  guest.send("choose", { step, choices: [] });
  guest.send("choose", { step, choices: [{ slot: 0, type: "flee" }] });
  host.send("remove", { seat: guest.grant.seat });
  host.send("format", { format: "triples" });
  for (const type of ["choose", "forfeit", "hand"])
    spectator.send(type, type === "choose" ? guest.option() : undefined);
  await world.advance(500);

  expect(host.refusals).toEqual(["already-chosen", "already-chosen", "bad-message", "not-now", "not-now"]);
  expect(guest.refusals).toEqual([
    "stale-choice",
    "not-now",
    "illegal-choice",
    "illegal-choice",
    "bad-message",
  ]);
  expect(spectator.refusals).toEqual(["not-seated", "not-seated", "not-seated"]);
  expect(stateOf()).toBe(before);
});

test("a choice that comes after the deadline is stale: the turn was played without it", async () => {
  const world = await start();
  const [host, guest] = await world.challenge();
  const late = host.option();
  guest.send("choose", guest.option());
  await world.until(() => host.duel.step > late.step, 40_000);
  const before = JSON.stringify(world.duelOf(host));
  host.send("choose", late);
  await world.until(() => host.refusals.length > 0);
  expect([host.refusals, JSON.stringify(world.duelOf(host))]).toEqual([["stale-choice"], before]);
  expect(host.duel.players.map(({ missed }) => missed)).toEqual([1, 0]);
});

test("a seat and its pending choice survive a drop and a reload, and nothing moves the deadline", async () => {
  const world = await start();
  const relay = await world.relay();
  const [host, guest] = await world.challenge("singles", { via: relay });
  const { deadline } = host.duel;
  const sent = guest.option(-1);
  guest.send("choose", sent);
  await world.until(() => guest.view.pending);

  relay.cut();
  await world.until(() => guest.status === "reconnecting");
  await world.until(() => guest.status === "playing" && guest.view.pending);
  guest.unload();
  await world.until(() => host.duel.players[1].awaySince !== undefined);
  await world.advance(5000);
  const back = await world.enter({ kind: "join", code: host.code }, { token: guest.token, name: "Brand" });
  await world.enter({ kind: "watch", code: host.code });
  await world.until(() => back.view.pending);

  expect([back.view.pending, back.duel, back.view.log]).toEqual([sent.choices, host.duel, host.view.log]);
  expect(back.duel.deadline).toBe(deadline);
  expect(Math.abs(back.feed.now() - world.roomOf(host).clock.elapsedTime)).toBeLessThan(1300);
  host.send("choose", host.option());
  await world.until(() => back.view.log.some(({ type, fighter }) => type === "withdraw" && fighter === 6));
});

test("showing the page again keeps a socket that is alive, however rarely its room speaks", async () => {
  const world = await start();
  const players = [...(await world.challenge()), await world.enter({ kind: "queue" })];
  const sockets = players.map(({ room }) => room);
  for (let time = 0; time < 10; time++) {
    for (const { link } of players) link.checkSocket();
    await world.advance(1130);
  }
  expect(players.map(({ room }, index) => room === sockets[index])).toEqual([true, true, true]);
});

test("a minute away is a forfeit, and so is leaving", async () => {
  const world = await start();
  const [host, guest] = await world.challenge();
  guest.unload();
  host.autoplay = true;
  host.play();
  const waited = await world.until(() => host.duel.stage === "over", 70_000);
  expect(host.duel.ending).toEqual({ winner: 0, reason: "away" });
  expect(Math.abs(waited - DUEL_TIMING.awayMs)).toBeLessThan(1000);

  const [leaver, stayer] = await world.challenge();
  leaver.link.leave();
  await world.until(() => stayer.duel.stage === "over");
  expect(stayer.duel).toMatchObject({
    ending: { winner: 1, reason: "forfeit" },
    players: [{ name: "Ayla", gone: true }, {}],
  });
});

test("the lobby lists open tables and running duels, and no private one", async () => {
  const world = await start();
  const lobby = async () => {
    await world.advance(1500);
    return world.settle(fetch(`${world.origin}/api/duels`).then((response) => response.json()));
  };
  expect(await lobby()).toEqual({ open: [], running: [], queued: 0 });

  await world.challenge();
  await world.enter({ kind: "duel", opponent: "easy", format: "singles" });
  await world.enter({ kind: "queue" });
  const host = await world.enter(
    { kind: "duel", opponent: "anyone", format: "doubles" },
    { name: "<b>Zoé</b>" },
  );
  expect(await lobby()).toMatchObject({
    open: [{ code: host.code, format: "doubles", players: [{ name: "<b>Zoé</b>" }] }],
    running: [],
    queued: 1,
  });

  const guest = await world.enter({ kind: "join", code: host.code });
  for (const player of [host, guest]) player.send("ready", { ready: true });
  const { open, running } = await lobby();
  expect([open, running]).toMatchObject([[], [{ watchKey: host.grant.watchKey, turn: 1, ranked: false }]]);
  expect(JSON.stringify(running)).not.toContain(host.code);

  guest.link.leave();
  expect(await lobby()).toMatchObject({ open: [{ code: host.code }], running: [] });
});

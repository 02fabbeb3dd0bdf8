import { expect, test } from "vitest";
import { callProfileApi, newGuest } from "../../../support/guests.ts";
import { PartyClient, partyHelpers, QUICK_KNOCKOUT } from "../../../support/party-client.ts";
import { partyAt } from "../../../support/rooms.ts";
import { startTestServer } from "../../../support/test-server.ts";

async function start() {
  const world = await startTestServer({ stepMs: 33 });
  return { ...world, ...partyHelpers(world) };
}
const heard = (visitor, type) => visitor.messages.filter(([sent]) => sent === type);

const HOST_TOOLS = {
  ...{
    lock: { locked: true },
    hideCode: { hidden: true },
    approval: { required: true },
    audience: { plays: false },
  },
  ...{
    remove: { seat: 2 },
    readmit: { seat: 2 },
    mute: { seat: 2, muted: true },
    resetName: { seat: 2 },
    makeHost: { seat: 1 },
  },
  ...{
    activity: { activity: "duels" },
    callVote: undefined,
    feature: { duel: "hall" },
    tournament: QUICK_KNOCKOUT,
  },
  ...{
    pauseTournament: { paused: true },
    substitute: { place: 0, seat: 1 },
    correct: { match: 0, winner: 0 },
  },
};

test("only the host can use the host's tools: no member, no spectator, and not their own second tab", async () => {
  const world = await start();
  const [host, member] = await world.gather(3);
  const watch = (details?) => world.enter({ kind: "watch", code: host.code }, details);
  const others = [member, await watch(), await watch({ token: host.token })];
  const before = host.party;
  for (const sender of others)
    for (const [type, payload] of Object.entries(HOST_TOOLS)) sender.send(type, payload);
  await world.until(() => others.every(({ refusals }) => refusals.length === Object.keys(HOST_TOOLS).length));
  expect(others.map(({ refusals }) => [...new Set(refusals)])).toEqual([
    ["not-host"],
    ["not-seated"],
    ["not-seated"],
  ]);
  expect(host.party).toEqual(before);
});

test("the TV that opened the party names its host, and no other can", async () => {
  const world = await start();
  const tv = await world.enter({ kind: "screen" });
  const join = (kind) => world.enter({ kind, code: tv.code });
  const [, second, otherTv] = [await join("join"), await join("join"), await join("watch")];
  expect(await world.ask(otherTv, "makeHost", { seat: second.id })).toBe("not-seated");
  await world.ask(tv, "makeHost", { seat: second.id });
  expect([second.room.state.room.hostSeat, await world.ask(second, "start")]).toEqual([second.id, undefined]);
});

test("after a removal, the same player in a fresh window waits for approval, unseen and unheard", async () => {
  const world = await start();
  const [host, rude] = await world.gather(2);
  await world.ask(host, "remove", { seat: rude.id });
  expect(rude.failure).toBe("removed");
  const knock = (name) => world.arrive({ kind: "join", code: host.code }, { name }, PartyClient);
  const [fresh, friend] = [knock("M1"), knock("Friend")];
  await world.advance(30_000);
  const waiting = Object.fromEntries(
    host.party.members.filter(({ status }) => status === "waiting").map(({ name, id }) => [name, id]),
  );
  expect([Object.keys(waiting).sort(), fresh.room, world.roomOf(host).seats.all.length]).toEqual([
    ["Friend", "M1 2"],
    undefined,
    1,
  ]);

  host.send("remove", { seat: waiting["M1 2"] });
  host.send("readmit", { seat: waiting.Friend });
  await world.until(() => fresh.failure && friend.room);
  expect([fresh.failure, friend.seat]).toEqual(["removed", waiting.Friend]);
});

test("a spectator who asks to join goes on watching until the host lets them in", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  await world.ask(host, "approval", { required: true });
  const viewer = await world.enter({ kind: "watch", code: host.code });
  const joining = viewer.link.changeRole({ kind: "join", code: host.code });
  await world.advance(25_000);
  expect([viewer.status, viewer.seat]).toEqual(["playing", undefined]);
  host.send("readmit", { seat: 1 });
  expect([await world.settle(joining), viewer.seat]).toEqual([undefined, 1]);
});

test("a muted member's signals and cheers reach nobody", async () => {
  const world = await start();
  const [host, noisy] = await world.gather(2);
  await world.ask(host, "mute", { seat: noisy.id, muted: true });
  await world.ask(noisy, "signal", { signal: "here" });
  await world.ask(noisy, "sitOut", { out: true });
  await world.ask(noisy, "cheer", { cheer: "clap" });
  expect([heard(host, "signal"), heard(host, "cheers")]).toEqual([[], []]);
  await world.ask(host, "mute", { seat: noisy.id, muted: false });
  await world.ask(noisy, "cheer", { cheer: "clap" });
  await world.until(() => heard(host, "cheers").length === 1);
});

test("a name that the host resets leaves the arena and the records, and does not come back that evening", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  const guest = newGuest("Teacher smells");
  const member = await world.enter({ kind: "join", code: host.code }, guest);
  await world.ask(host, "start");
  for (const hero of world.raidOf(host).heroes) hero.damage = 1;
  world.raidOf(host).boss.fighter.die();
  await world.until(() => member.reward);
  const onRecord = async () =>
    (await callProfileApi(world.origin, host, "/records")).records[0].heroes.map(({ name }) => name);
  expect(await onRecord()).toContain(guest.name);

  await world.ask(host, "resetName", { seat: member.id });
  const { name } = partyAt(host.code).members[1];
  expect([name === guest.name, await onRecord()]).toEqual([false, ["M0", name]]);
  await callProfileApi(world.origin, guest, "/change", { changes: { name: guest.name } });
  await world.advance(600);
  expect(world.heroOf(member).fighter.getName()).toBe(name);
});

test("most of a public raid can vote a player out, and one alone cannot", async () => {
  const world = await start();
  const players = [await world.quick(), await world.quick(), await world.quick()];
  const [first, second, target] = players;
  const against = { seat: target.seat, agrees: true };
  for (const agrees of [true, true, false]) await world.ask(first, "voteOut", { ...against, agrees });
  await world.ask(second, "voteOut", against);
  expect([target.status, first.room.state.room.votesOut.toJSON()]).toEqual([
    "playing",
    { [target.seat]: String(second.seat) },
  ]);
  await world.ask(first, "voteOut", against);
  expect([target.failure, first.room.state.room.votesOut.size]).toEqual(["removed", 0]);
  expect((await world.quick({ token: target.token })).code).not.toBe(first.code);
});

import { expect, test } from "vitest";
import { inflate } from "../../../../server/util/inflate.ts";
import { POINTS } from "../../../../shared/party/options.ts";
import { RAID_VOTES } from "../../../../shared/party/raid-votes.ts";
import { EMPTY_PRIVATE_ROOM_MS, MAX_SPECTATORS, SEAT_GRACE_MS } from "../../../../shared/protocol/limits.ts";
import { verifyReplay } from "../../../../shared/replay/verify.ts";
import { partyHelpers, QUICK_KNOCKOUT } from "../../../support/party-client.ts";
import { downloadReplay } from "../../../support/replays.ts";
import { SMALL_ROSTER } from "../../../support/rosters.ts";
import { startTestServer } from "../../../support/test-server.ts";
import { callProfileApi } from "../../../support/guests.ts";
import { partyAt } from "../../../support/rooms.ts";

async function start(options = {}) {
  const world = await startTestServer({ stepMs: 33, ...options });
  return { ...world, ...partyHelpers(world) };
}
const seated = (members) =>
  members.filter(({ roomType, seat }) => roomType === "raid" && seat !== undefined).map(({ id }) => id);

test("the bench votes, the fight sets no record and verifies, and the bench is in the next one", async () => {
  const world = await start({ raid: { tuning: { bossHealth: 100, bossStrength: 60 } } });
  const members = await world.gather(10);
  const [host, bench] = [members[0], members.slice(8)];
  const secondTab = await world.enter({ kind: "watch", code: host.code }, { token: host.token });
  expect(seated(members)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  host.send("start");
  await world.until(() => bench[0].raidPoll, 20_000);
  const { id: poll, options } = bench[0].raidPoll;
  for (const voter of [...bench, ...bench]) voter.send("vote", { poll, option: 1 });
  for (const raider of [host, secondTab])
    expect(await world.ask(raider, "vote", { poll, option: 0 })).toBe("not-now");
  expect(bench[0].raidPoll.counts.slice(0, 2)).toEqual([0, 2]);

  const raid = world.raidOf(host);
  await world.until(() => raid.audienceChoice, 20_000);
  expect([raid.audienceChoice, raid.noRecord.reason]).toMatchObject([options[1], "audience"]);
  await world.until(() => host.room.state.room.replayId, 120_000);
  const file = await world.settle(downloadReplay(world, host.room.state.room.replayId));
  expect(verifyReplay(file, inflate)).toMatchObject({ status: "verified" });

  for (const raider of members.slice(0, 8)) raider.send("again");
  await world.until(() => seated(members).join() === "0,1,2,3,4,5,8,9", 20_000);
  expect(host.party.members.map(({ points }) => points.tonight)).toEqual([
    ...Array(8).fill(POINTS.loss),
    0,
    0,
  ]);
});

test("the host can turn the audience's votes off, and can lead a raid from the bench", async () => {
  const world = await start();
  const [host, raider] = await world.gather(2);
  host.send("audience", { plays: false });
  host.send("sitOut", { out: true });
  await world.until(() => host.seat === undefined);
  host.send("difficulty", { difficulty: "hard" });
  host.send("start");
  await world.until(() => world.raidOf(raider).fightTicks > RAID_VOTES.first + 10, 20_000);
  expect([host.raidPoll, world.raidOf(raider).difficulty]).toEqual([null, "hard"]);
});

test("everybody follows the host through duels, a brawl, a knockout and back to the raid, as it was set", async () => {
  const world = await start();
  const members = await world.gather(5);
  const [host, second, third] = members;
  const viewer = await world.enter({ kind: "watch", code: host.grant.watchKey });
  const all = [...members, viewer];
  const allIn = (type) => world.until(() => all.every(({ roomType }) => roomType === type));
  await world.ask(host, "boss", { boss: "dragon" });

  host.send("activity", { activity: "duels" });
  await allIn("hall");
  second.send("table", {});
  await world.until(() => third.party.duels.length === 1);
  third.send("table", { duel: third.party.duels[0].key });
  await world.until(() => [second, third, viewer].every(({ duel }) => duel?.players.every(Boolean)));
  expect([
    await world.ask(third, "teams", { teams: "random" }),
    await world.ask(second, "teams", { teams: "random" }),
  ]).toEqual(["not-host", undefined]);
  for (const player of [second, third]) player.send("ready", { ready: true });
  third.concedes = true;
  await world.until(() => host.party.wins[1][2] === 1);

  host.send("activity", { activity: "brawl" });
  await allIn("brawl");
  const roster = `${world.origin}/api/brawls/${host.grant.watchKey}/roster`;
  const { fighters } = await (await fetch(roster)).json();
  expect(fighters.map(({ name }) => name)).toEqual(["M0", "M1", "M2", "M3", "M4"]);
  const replaced = await fetch(roster, {
    method: "PUT",
    headers: { Authorization: `Bearer ${second.token}` },
    body: SMALL_ROSTER,
  });
  expect(replaced.status).toBe(403);
  await world.until(() => viewer.room.state.fights > 0);

  for (const member of members) member.concedes = true;
  host.send("tournament", QUICK_KNOCKOUT);
  await world.until(() => viewer.party.tournament?.awarded.length > 0, 120_000);
  expect(viewer.party.tournament.awarded[0]).toEqual([0]);
  await world.until(() => partyAt(host.code).tournament.recordedChampion === 0);
  expect((await world.settle(callProfileApi(world.origin, host))).feats).toContain("champion");

  await allIn("hall");
  host.send("activity", { activity: "raid" });
  await allIn("raid");
  expect(world.raidOf(host).setup.encounter.id).toBe("dragon");
  expect(all.flatMap(({ failure }) => failure ?? [])).toEqual([]);
  expect(JSON.stringify([viewer.grant, viewer.room.state])).not.toContain(host.code);
});

test("the hall learns nothing from a secret choice, nor a duel's end before its players have seen it", async () => {
  const world = await start();
  const members = await world.gather(3);
  members[0].send("tournament", QUICK_KNOCKOUT);
  await world.until(() => members.filter(({ isAsked }) => isAsked).length === 2, 20_000);
  const players = members.filter(({ isAsked }) => isAsked);
  const waiting = members.find((member) => !players.includes(member));
  await world.advance(1500);
  const before = waiting.party;
  await world.ask(players[0], "choose", players[0].option());
  await world.advance(1500);
  expect(waiting.party).toEqual(before);

  for (const player of players) Object.assign(player, { autoplay: true }).play();
  await world.until(() => players[0].duel.ending, 60_000);
  await world.advance(1200);
  expect(waiting.party.tournament.matches[1].result).toBeUndefined();
  await world.until(() => waiting.party.tournament.matches[1].result, 30_000);
});

test("a bot entrant plays under the name that the bracket gives it", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  host.send("tournament", { ...QUICK_KNOCKOUT, bots: true });
  await world.until(() => host.isFighting, 20_000);
  expect(host.duel.players.map(({ name }) => name)).toEqual(["M0", "Ulfrin"]);
  host.send("forfeit");
  await world.until(() => host.party.tournament.awarded.length > 0, 60_000);
  expect(host.party.tournament.awarded[2]).toContain(0);
});

test("a phone that was off for minutes finds its way back by itself", async () => {
  const world = await start({ stepMs: 100 });
  const [host] = await world.gather(1);
  const relay = await world.relay();
  const sleeper = await world.enter({ kind: "join", code: host.code }, { via: relay });
  relay.goOffline();
  await world.advance(2 * SEAT_GRACE_MS);
  expect(host.party.members[1].status).toBe("gone");
  host.send("activity", { activity: "duels" });
  relay.recover();
  await world.until(() => sleeper.roomType === "hall");
  expect(sleeper.id).toBe(1);
});

test("a challenge waits for its friend while its host is in another app", async () => {
  const world = await start({ stepMs: 200 });
  const host = await world.enter({ kind: "duel", opponent: "friend", format: "doubles" });
  await world.advance(1000);
  host.unload();
  await world.advance(EMPTY_PRIVATE_ROOM_MS - 10_000);
  const join = (details?) => world.enter({ kind: "join", code: host.code }, details);
  const players = [await join(), await join({ token: host.token })];
  await world.until(() => players.every(({ duel }) => duel?.players.every(Boolean)));
  expect(players[0].duel.format).toBe("doubles");
});

test("a member who leaves over HTTP, after their socket has gone, is not waited for", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  const { seats } = world.roomOf(host);
  host.unload();
  await world.advance(3000);
  await world.settle(host.link.giveUpSeat());
  await world.until(() => seats.isEmpty);
  expect(seats.haveAllLeft).toBe(true);
});

test("a full audience keeps no member out", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  for (let count = 0; count < MAX_SPECTATORS; count++) await world.post(`/api/rooms/${host.code}/watch`);
  host.send("sitOut", { out: true });
  await world.until(() => host.failure || (host.sockets === 2 && host.roomType));
  expect([host.failure, host.seat]).toEqual([undefined, undefined]);
});

test("a match's own id leads nowhere", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  for (const way of ["join", "watch"])
    expect((await world.post(`/api/rooms/${host.room.roomId}/${way}`)).error).toBe("no-such-room");
});

import { expect, test } from "vitest";
import { MAX_HEROES } from "../../../shared/content/arena.ts";
import { actingHost } from "../../../shared/party/members.ts";
import {
  PARTY_SIZE,
  PARTY_TIMING,
  POINTS,
  PREDICTIONS_CLOSE_AT_TURN,
} from "../../../shared/party/options.ts";
import { storedParty, wakeParty } from "../../../shared/party/stored.ts";
import { viewOfParty } from "../../../shared/party/view.ts";
import { ABSENCE_MS } from "../../../shared/protocol/absence.ts";
import { partyOf } from "./support.ts";

test.each([9, 12, 17, 24])(
  "among %i, the bench rotates so that nobody has fought two raids more than another",
  (count) => {
    const evening = partyOf(count);
    for (let round = 1; round <= 12; round++) {
      const { bench } = viewOfParty(evening.party, evening.now).raid;
      evening.raid(round);
      const fought = evening.party.members.map(({ raidsTonight }) => raidsTonight);
      expect(Math.max(...fought) - Math.min(...fought)).toBeLessThanOrEqual(1);
      expect(evening.party.raid.lineup).toEqual(expect.arrayContaining(bench.slice(0, MAX_HEROES)));
    }
  },
);

test("whoever sits out gives their place to the bench, and waits for the next rotation", () => {
  const evening = partyOf(9);
  evening.send(3, "sitOut", { out: true });
  evening.send(3, "sitOut", { out: false });
  expect(viewOfParty(evening.party, 0).raid.bench).toEqual([3]);
});

test("a raid gives its points once, and the party keeps its best attempt whoever made it", () => {
  const evening = partyOf(9);
  for (const [round, bossPercent] of [80, 20, 50].entries()) evening.raid(round, { bossPercent });
  expect(evening.party.bests).toMatchObject([{ bossPercent: 20 }]);
  evening.raid(3, { ms: 200 });
  evening.raid(4, { ms: 300 });
  expect(evening.party.bests).toMatchObject([{ bossPercent: 0, ms: 200 }]);
  const points = evening.party.members.reduce((sum, member) => sum + member.points.total, 0);
  expect(points).toBe(MAX_HEROES * (3 * POINTS.loss + 2 * POINTS.win));
});

test("it holds 24, and remembers a bounded number, the host always among them", () => {
  const evening = partyOf(PARTY_SIZE.attending);
  expect(evening.arrive(100)).toBe("full");
  for (let guest = 200; guest < 400; guest++) {
    for (const { id } of evening.party.members) evening.silent.add(id);
    evening.pass(120_000);
    evening.arrive(guest);
  }
  expect([evening.party.members.length, evening.party.members[0].id]).toEqual([PARTY_SIZE.remembered, 0]);
});

test("an absent host lends the role and gets it back, and the stand-in can neither keep it nor remove them", () => {
  const evening = partyOf(3);
  const host = () => actingHost(evening.party, evening.now).id;
  evening.silent.add(0);
  evening.pass(ABSENCE_MS.silent.absent);
  expect([host(), evening.send(1, "remove", { seat: 0 }), evening.send(1, "makeHost", { seat: 2 })]).toEqual([
    1,
    "not-now",
    "not-now",
  ]);
  evening.silent.clear();
  evening.pass();
  expect([host(), evening.send(0, "makeHost", { seat: 2 }), host()]).toEqual([0, undefined, 2]);
});

test("a vote picks the activity, ends once all have voted, and changes nothing if nobody does", () => {
  const evening = partyOf(3);
  evening.send(0, "callVote");
  evening.pass(PARTY_TIMING.pollMs);
  expect([evening.party.poll, evening.party.activity]).toEqual([undefined, "raid"]);
  evening.send(0, "callVote");
  const { id: poll, options } = evening.party.poll;
  for (const [voter, activity] of [
    [0, "brawl"],
    [0, "brawl"],
    [1, "duels"],
    [2, "duels"],
  ])
    evening.send(voter, "choosePlay", { poll, option: options.indexOf(activity) });
  expect(evening.party.activity).toBe("duels");
});

test("a prediction earns a point, but not from a duellist or once the duel is well under way", () => {
  const evening = partyOf(5);
  evening.send(0, "activity", { activity: "duels" });
  evening.send(0, "table");
  const [{ key: duel }] = evening.party.tables;
  evening.send(1, "table", { duel });
  evening.reportDuel(duel, "battle");
  const predict = (member, winner) => evening.send(member, "predict", { duel, winner });
  expect([predict(0, 0), predict(2, 0), predict(3, 1), predict(4, 4)]).toEqual([
    "not-now",
    undefined,
    undefined,
    "not-now",
  ]);
  evening.reportDuel(duel, "battle", undefined, PREDICTIONS_CLOSE_AT_TURN);
  expect(predict(4, 0)).toBe("not-now");
  evening.reportDuel(duel, "over", { round: 1, winner: 0, loser: 1 });
  const { members } = evening.party;
  expect(members.map(({ points }) => points.tonight)).toEqual([
    POINTS.win,
    POINTS.loss,
    POINTS.prediction,
    0,
    0,
  ]);
  expect(members[0].wins).toEqual({ 1: 1 });
});

test("next week, tonight's points start again and the rest is as it was left", () => {
  const evening = partyOf(2);
  evening.raid(1);
  const stored = JSON.stringify(storedParty(evening.party));
  const after = (breakMs) => wakeParty(JSON.parse(stored), breakMs, 0);
  expect(after(60_000).members[1]).toMatchObject({ attends: true, points: { tonight: 3, total: 3 } });
  expect(after(7 * 24 * 3_600_000)).toMatchObject({
    ...{ owner: 0, bests: [{ boss: "yeti" }] },
    members: [{}, { name: "M1", attends: false, points: { tonight: 0, total: 3 } }],
  });
  expect(JSON.stringify(JSON.parse(stored).shared)).not.toMatch(/M1|g1/);
});

test("the evening ends too while a TV keeps the party open, and an absent member's name can no longer be reset", () => {
  const evening = partyOf(2);
  evening.raid(1);
  evening.send(0, "activity", { activity: "brawl" });
  evening.silent = new Set([0, 1]);
  for (const ms of [120_000, PARTY_TIMING.eveningMs]) evening.pass(ms);
  evening.silent.clear();
  expect([evening.arrive(0).points, evening.party.activity]).toEqual([{ tonight: 0, total: 3 }, "raid"]);
  expect(evening.send(0, "resetName", { seat: 1 })).toBe("not-now");
});

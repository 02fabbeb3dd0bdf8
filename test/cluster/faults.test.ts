import { setTimeout as wait } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { expect, onTestFailed, test } from "vitest";
import { callProfileApi } from "../support/guests.ts";
import { eventually, loggedErrors, queryDatabase, startShortFights } from "./support/checks.ts";
import { startPlayers } from "./support/players.ts";

const OUTAGE_MS = 30_000;
/** Nobody who taps this long after a recovery is turned away. */
const RECOVERY_MS = 10_000;

const failuresOf = (sessions) => [...new Set(sessions.map(({ failure }) => failure).filter(Boolean))].sort();
const isPlayedOut = ({ reward, stage }) => reward !== undefined || stage === "unpaid";
const described = ({ guest, process, stage, failure, startedAt }) =>
  `${guest.name}, ${Date.now() - startedAt} ms ago: ${[process, stage, failure].join(" ")}`;
const allEnded = (sessions) =>
  eventually(() => sessions.filter(({ endedAt }) => !endedAt).map(described)).toEqual([]);

/** Returns the matches that are on, at a moment when each process has raids and the two have duels between them. */
async function midMatch(crowd) {
  const fighting = () => crowd.current().filter(({ stage }) => stage === "on");
  const has = (name, isDuel) =>
    fighting().some((session) => session.process === name && session.isDuel === isDuel);
  await eventually(() => ["game-1", "game-2"].every((name) => has(name, false) && has(name, true))).toBe(
    true,
  );
  return fighting();
}

/** Waits until every player has been let into a game since `since`. Returns how long refusals went on after it. */
async function recovery(crowd, since) {
  const later = () => crowd.sessions.filter(({ startedAt }) => startedAt >= since);
  const isBack = (guest) => later().some((session) => session.guest === guest && session.admittedAt);
  const latestOf = (guest) => crowd.sessions.findLast((session) => session.guest === guest);
  await eventually(() =>
    crowd.guests
      .filter((guest) => !isBack(guest))
      .map(latestOf)
      .map(described),
  ).toEqual([]);
  const refused = later().filter(({ failure }) => failure);
  expect(refused.filter(({ startedAt }) => startedAt - since >= RECOVERY_MS).map(described)).toEqual([]);
  return Math.max(0, ...refused.map(({ startedAt }) => startedAt - since));
}

async function killAProcess({ origin, games: [victim] }, crowd) {
  const fighting = await midMatch(crowd);
  await victim.stop("SIGKILL");
  const killedAt = Date.now();
  const lastRefusal = await recovery(crowd, killedAt);
  await allEnded(fighting);

  expect(fighting.filter((session) => session.process !== victim.name && !isPlayedOut(session))).toEqual([]);
  const cut = fighting.filter((session) => session.process === victim.name && !isPlayedOut(session));
  expect(failuresOf(cut)).toEqual(["room-lost"]);
  for (const list of ["live", "duels"]) {
    const isListed = (text) =>
      cut.some(({ grant }) => [grant.code, grant.watchKey].some((name) => text.includes(`"${name}"`)));
    await eventually(async () => isListed(await (await fetch(`${origin}/api/${list}`)).text())).toBe(false);
  }
  expect(loggedErrors(victim)).toEqual([]);
  await victim.start();
  return {
    cut: cut.length,
    lastMenu: Math.max(...cut.map(({ endedAt }) => endedAt - killedAt)),
    lastRefusal,
  };
}

async function stopRedis({ redis }, crowd) {
  const fighting = await midMatch(crowd);
  await redis.stop();
  const stoppedAt = Date.now();
  await Promise.all([wait(OUTAGE_MS), allEnded(fighting)]);
  expect(fighting.filter((session) => !isPlayedOut(session))).toEqual([]);
  const tries = crowd.sessions.filter(({ startedAt, endedAt }) => startedAt > stoppedAt && endedAt);
  expect(new Set(tries.map(({ failure }) => failure))).toEqual(new Set(["rooms-down"]));

  await redis.start();
  return { finished: fighting.length, lastRefusal: await recovery(crowd, Date.now()) };
}

async function stopPostgres({ postgres }, crowd) {
  const fighting = await midMatch(crowd);
  await postgres.stop();
  const stoppedAt = Date.now();
  await wait(OUTAGE_MS);
  // A second's margin, for a result that was committed just before and seen just after.
  const unsaved = crowd.sessions.filter(({ overAt }) => overAt > stoppedAt + 1000);
  expect(new Set(unsaved.map(({ isDuel }) => isDuel))).toEqual(new Set([true, false]));
  expect(unsaved.filter(({ reward }) => reward)).toEqual([]);

  await postgres.start();
  const lastRefusal = await recovery(crowd, Date.now());
  await allEnded([...fighting, ...unsaved]);
  expect([...fighting, ...unsaved].filter((session) => !isPlayedOut(session))).toEqual([]);
  expect(["storage-down"]).toEqual(
    expect.arrayContaining(failuresOf(crowd.sessions.filter(({ endedAt }) => endedAt > stoppedAt))),
  );
  return { savedLater: unsaved.length, lastRefusal };
}

async function drainAProcess({ games: [, leaver] }, crowd) {
  const fighting = await midMatch(crowd);
  const toldAt = Date.now();
  leaver.child.kill("SIGTERM");
  expect(await leaver.ended).toMatchObject({ code: 0 });
  const goneAfter = Date.now() - toldAt;
  const lastRefusal = await recovery(crowd, toldAt);
  await allEnded(fighting);

  expect(fighting.filter((session) => !isPlayedOut(session))).toEqual([]);
  const since = crowd.sessions.filter(({ endedAt }) => !endedAt || endedAt > toldAt);
  expect(since.filter(({ failure, stage }) => failure && stage && stage !== "waiting")).toEqual([]);
  expect(
    since.filter((session) => session.process === leaver.name && session.startedAt > toldAt + 2000),
  ).toEqual([]);
  return { goneAfter, lastRefusal, menus: failuresOf(since) };
}

const REWARDS = `select guests.id as guest, gold, xp, rating_before as "ratingBefore", rating_after as "ratingAfter"
  from rewards join guests using (profile_id) join matches on matches.id = match_id order by ended_at`;

/** If a fault holds up a player's leaving, quick play leads back to their seat, where the same reward still shows. */
const withoutReturns = (sessions) =>
  sessions.filter(({ grant, reward }, index) => {
    const isSame = (earlier) =>
      earlier.grant?.code === grant.code && isDeepStrictEqual(earlier.reward, reward);
    return !reward || !sessions.slice(0, index).some(isSame);
  });

/** Each reward that was shown is stored, once and in order. One more is stored only for a match whose end was not seen. */
async function checkRewards(topology, crowd) {
  const rows = await queryDatabase(topology, REWARDS);
  let shown = 0;
  for (const guest of crowd.guests) {
    const stored = rows.filter((row) => row.guest === guest.id);
    const unread = [...stored];
    const sessions = withoutReturns(crowd.sessions.filter((session) => session.guest === guest));
    const history = sessions.map(({ grant, reward }) => [grant?.code, reward?.gold, reward?.xpBefore]);
    for (const { reward } of sessions.filter((session) => session.reward)) {
      shown++;
      const at = unread.findIndex((row) =>
        ["gold", "xp", "ratingBefore", "ratingAfter"].every((column) => row[column] === reward[column]),
      );
      expect(
        at,
        `${guest.name} was shown ${JSON.stringify({ reward, history, stored })}`,
      ).toBeGreaterThanOrEqual(0);
      unread.splice(0, at + 1);
    }
    const mayHavePaid = sessions.filter(
      ({ reward, failure, stage }) => reward ?? (stage && failure === "room-lost"),
    );
    expect(stored.length).toBeLessThanOrEqual(mayHavePaid.length);

    const rated = stored.filter(({ ratingAfter }) => ratingAfter > 0);
    expect(rated.slice(1).map((row) => row.ratingBefore)).toEqual(
      rated.slice(0, -1).map((row) => row.ratingAfter),
    );
    expect(await callProfileApi(topology.origin, guest)).toMatchObject({
      gold: stored.reduce((sum, { gold }) => sum + gold, 0),
      ratedGames: rated.length,
      ...(rated.length > 0 && { rating: rated.at(-1).ratingAfter }),
    });
  }
  return { shown, stored: rows.length };
}

test("100 players lose nothing to a killed process, outages of Redis and PostgreSQL, and a drain", async () => {
  const topology = await startShortFights();
  const crowd = startPlayers(topology.origin, { raiders: 60, duellists: 40 });
  const report = {};
  onTestFailed(() =>
    console.log(report, ...topology.games.map(({ output }) => output.out.match(/.*"level":"[we].*/g))),
  );
  for (const fault of [killAProcess, stopRedis, stopPostgres, drainAProcess])
    report[fault.name] = await fault(topology, crowd);
  await crowd.finish();
  report.rewards = await checkRewards(topology, crowd);
  expect(topology.games.flatMap(loggedErrors)).toEqual([]);
  console.log(report);
}, 480_000);

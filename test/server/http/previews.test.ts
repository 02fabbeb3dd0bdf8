import { Piscina } from "piscina";
import { expect, test, vi } from "vitest";
import { builtPages } from "../../../server/app.ts";
import { cardOf } from "../../../server/previews/card.ts";
import { drawCard, svgOfCard } from "../../../server/previews/picture.ts";
import { subjectOfReplay } from "../../../server/previews/subject.ts";
import { inflate } from "../../../server/util/inflate.ts";
import { PREVIEWS_PER_ADDRESS, ROOM_GUESSES_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import { readReplay } from "../../../shared/replay/read.ts";
import { stripBidiIsolates } from "../../../shared/text/bidi.ts";
import { HOSTILE_NAMES } from "../../support/guests.ts";
import { partyHelpers } from "../../support/party-client.ts";
import { duelReplayFile, raidReplayFile } from "../../support/replays.ts";
import { partyAt } from "../../support/rooms.ts";
import { startTestServer } from "../../support/test-server.ts";

const CHAT = { "User-Agent": "WhatsApp/2.23.20.0 A" };
const PHONE = {
  "User-Agent":
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
};

async function start() {
  const world = await startTestServer({ pages: builtPages("dist/client"), stepMs: 33 });
  const get = (path, headers = CHAT) => fetch(new URL(path, world.origin), { headers });
  async function unfurl(path, headers?) {
    const html = await (await get(path, headers)).text();
    const tags = [...html.matchAll(/<meta property="og:(\w+)" content="([^"]*)"/g)];
    return {
      html,
      ...Object.fromEntries(tags.map(([, name, content]) => [name, stripBidiIsolates(content)])),
    };
  }
  return { ...world, ...partyHelpers(world), get, unfurl };
}

test("an invitation unfurls in its sender's language, with a picture, and takes no place", async () => {
  const world = await start();
  const [host] = await world.gather(2);
  await world.ask(host, "difficulty", { difficulty: "nightmare" });
  await world.advance(1000);
  expect(await world.unfurl(`/r/${host.code}`)).toMatchObject({
    title: "Join M0’s party",
    description: expect.stringMatching(/Yeti, Nightmare, 2 players$/),
  });
  const french = await world.unfurl(`/r/${host.code}?lang=fr`);
  expect([french.title, french.locale]).toEqual(["Rejoignez M0 et son groupe", "fr_FR"]);
  const picture = Buffer.from(await (await world.get(french.image)).arrayBuffer());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([
    "PNG",
    1200,
    630,
  ]);
  expect([partyAt(host.code).members.length, world.roomOf(host).audience.isEmpty]).toEqual([2, true]);

  const watching = await world.unfurl(`/watch/${host.grant.watchKey}`);
  expect([watching.title, watching.html.includes(host.code)]).toEqual(["Watch M0’s party", false]);
  expect((await world.unfurl(`/r/${host.code}`, PHONE)).image).toBeUndefined();
});

test("a replay's preview says how it ended, and a link that leads nowhere says only what the game is", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  await world.ask(host, "start");
  const { fighter } = world.raidOf(host).boss;
  fighter.setHealth(Math.floor(fighter.getMaxHealth() * 0.8));
  world.heroOf(host).fighter.die();
  await world.until(() => host.room.state.room.replayId, 30_000);
  expect((await world.unfurl(`/replay/${host.room.state.room.replayId}?t=3`)).title).toBe(
    "1 hero, Normal, wiped at 80%",
  );
  for (const path of ["/", "/r/ZZZZZ", "/replay/BCDFGHJKLMNP", "/replay/x"])
    expect((await world.unfurl(path)).title).toBe("downWorld");
});

test("a name stays text in a page, and a rude one is not shown", async () => {
  const world = await start();
  for (const [name, shown] of [
    [`"><script>$&`, "&quot;&gt;&lt;script&gt;$&amp;"],
    ["Connard", expect.not.stringContaining("Connard")],
  ]) {
    const { code } = await world.enter({ kind: "host" }, { name });
    const { title, html } = await world.unfurl(`/r/${code}`);
    expect([/^Join (.*)’s party$/.exec(title)[1], html.includes("<script>")]).toEqual([shown, false]);
  }
});

test("a name stays text in a picture", () => {
  const names = [...HOSTILE_NAMES, `"><script>`, "</text><rect/>", "&amp;\uffff"];
  const card = { title: names.join(" "), detail: names[4], names };
  const elements = (svg) => svg.match(/<\/?\w+/g);
  const harmless = (text) => text.replace(/[^ ]/g, "x");
  expect(elements(svgOfCard(card))).toEqual(
    elements(svgOfCard({ title: harmless(card.title), detail: "x", names: names.map(harmless) })),
  );
  expect(drawCard(card).length).toBeGreaterThan(10_000);
});

test("a duel's card names its winner first, and a raid's counts its heroes", () => {
  const titleOf = (file) => {
    const replay = readReplay(file, inflate);
    return [replay, stripBidiIsolates(cardOf(subjectOfReplay(replay), { language: "en" }).title)];
  };
  expect(titleOf(duelReplayFile({ forfeitTurn: 1 }))[1]).toBe("Zoë 🧊 beats Ayla");
  expect(titleOf(raidReplayFile({ tuning: { bossHealth: 3, bossStrength: 1 } }))[1]).toMatch(
    /^3 heroes, Normal, won in 0:\d\d$/,
  );
});

test("a picture is drawn once, on a worker, however many ask, and an address may ask only so often", async () => {
  const world = await start();
  const run = vi.spyOn(Piscina.prototype, "run");
  const ask = async () => {
    const response = await world.get("/api/pictures/.png");
    await response.arrayBuffer();
    return response.status;
  };
  const statuses = await Promise.all(Array.from({ length: 20 }, ask));
  while (statuses.length <= PREVIEWS_PER_ADDRESS.count) statuses.push(await ask());
  expect([new Set(statuses.slice(0, -1)), statuses.at(-1)]).toEqual([new Set([200]), 429]);
  expect(run.mock.calls.filter(([, options]) => options?.name === "drawCard")).toHaveLength(1);
});

test("previews are no way to guess codes", async () => {
  const world = await start();
  const [host] = await world.gather(1);
  for (let guesses = 0; guesses < ROOM_GUESSES_PER_ADDRESS.count; guesses++) {
    if (guesses > 0 && guesses % PREVIEWS_PER_ADDRESS.count === 0)
      vi.setSystemTime(Date.now() + PREVIEWS_PER_ADDRESS.seconds * 1000);
    await world.unfurl("/r/ZZZZZ");
  }
  expect((await world.unfurl(`/r/${host.code}`)).title).toBe("downWorld");
});

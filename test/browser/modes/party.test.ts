import { expect, test } from "vitest";
import { PartyClient, QUICK_KNOCKOUT } from "../../support/party-client.ts";
import { temporaryFolder } from "../../support/process.ts";
import { partyAt, roomAt } from "../../support/rooms.ts";
import { unpressableButtons, unreadableTexts } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { joinHeadless } from "../support/headless-players.ts";

const startGame = useGame();

const TV = { width: 1280, height: 720, desktop: true, frameMs: 100 };
/** A 720p picture of 50 inches shows these about 17 mm high. */
const ACROSS_A_ROOM_PX = 20;

const LONG_NAMES = [
  ...[
    "Marie-Charlotte",
    "Jean-Christophe",
    "Maximilienne B.",
    "Guillaume Martin",
    "Anne-Sophie Roux",
    "Bartholomew Ames",
  ],
  ...[
    "Wilhelmina Grant",
    "Pierre-Emmanuel",
    "Alexandrine Moro",
    "Mohammed Ben Ali",
    "Christabel Young",
    "Barthélémy Morin",
  ],
  ...[`"><script>a()`, "أميرة الجليد 🧊", "Montgomery Shaw", "Emmanuelle Vidal"],
];

async function openTv(game) {
  const tv = await game.phone(TV);
  await tv.open("/screen");
  return { tv, code: await tv.code() };
}

async function friendsOf(game, code, names) {
  const friends = [];
  for (const name of names) friends.push(await joinHeadless(game, PartyClient, { kind: "join", code }, name));
  return friends;
}

/** The names under `testId` that are small, cut short or off the screen, after how many there are. */
const nameFaults = (tv, testId, selector = "bdi") =>
  tv.page
    .getByTestId(testId)
    .locator(selector)
    .evaluateAll(
      (names, least) => [
        names.length,
        ...names.flatMap((name) => {
          const { top, left, right, bottom } = name.getBoundingClientRect();
          const isWhole =
            name.scrollWidth <= name.clientWidth &&
            Math.min(top, left) >= 0 &&
            right <= innerWidth &&
            bottom <= innerHeight;
          return isWhole && parseFloat(getComputedStyle(name).fontSize) >= least ? [] : name.textContent;
        }),
      ],
      ACROSS_A_ROOM_PX,
    );

/** Spares the test a wait that the rules' own tests cover. */
function hurryTournament(code) {
  const party = partyAt(code);
  for (const match of party.tournament.matches) {
    if (match.calledAt) match.calledAt -= 6000;
    if (match.room?.closesAt) match.room.closesAt -= 1000;
  }
  return party.tournament.awarded.length > 0;
}

test("a TV and twelve phones raid, vote, rotate, play a knockout to its podium and raid again, on one code", async () => {
  const game = await startGame();
  const { tv, code } = await openTv(game);
  const host = await game.phone({ name: "Hôte", frameMs: 100 });
  await host.open(`/r/${code}`);
  await host.sees("raid-hud");
  const friends = await friendsOf(game, code, LONG_NAMES.slice(0, 10));
  const late = await game.phone({ name: "Latecomer", locale: "en-GB", frameMs: 100 });
  await late.open(`/r/${code}`);
  await late.sees("bench");
  for (const { page } of [tv, host, late])
    await page.evaluate(() => {
      window.strays = [];
      const look = () =>
        document.querySelector(".home, [data-problem], .standby:not(.contenders)") &&
        window.strays.push(document.body.innerText);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
  await expect.poll(() => nameFaults(tv, "bench")).toEqual([4]);

  const room = roomAt(code);
  await host.tap(host.page.getByRole("button", { name: /^Réveiller/ }));
  await late.tap("raid-vote-1");
  await expect.poll(() => tv.page.getByTestId("raid-vote-1").locator("b").textContent()).toBe("1");
  expect(await nameFaults(tv, "raid-vote", "span")).toEqual([room.audienceVotes.poll.options.length]);
  expect([await unpressableButtons(late), await unreadableTexts(late)]).toEqual([[], []]);
  await host.glimpses("Le public réclame", () => (room.audienceVotes.poll.endsAt = 0));

  for (const { fighter } of room.raid.heroes) fighter.die();
  await host.tap("again");
  for (const friend of friends) friend.send("again");
  await late.sees("raid-hud");
  await expect.poll(() => partyAt(code).raid.lineup).toEqual([0, 1, 2, 3, 8, 9, 10, 11]);
  for (const strip of ["points", "bench"]) await expect.poll(() => nameFaults(tv, strip)).toEqual([4]);

  for (const friend of friends) friend.concedes = true;
  await host.tap("party");
  await host.tap("play-tournament-together");
  await host.tap("start-tournament");
  await Promise.all([tv.sees("bracket"), host.sees("bracket"), late.sees("hall")]);
  await expect.poll(() => (hurryTournament(code), late.page.getByTestId("duel-hud").count())).toBe(1);
  await late.tap("menu");
  await late.tap("forfeit");
  await late.tap(late.page.locator("dialog .danger"));
  await expect.poll(() => hurryTournament(code), { interval: 400 }).toBe(true);
  await Promise.all([tv, host, late].map((screen) => screen.sees("podium")));
  expect(await tv.page.getByTestId("podium").locator("h2").textContent()).toContain("Hôte");

  await host.tap("play-raid-together");
  await expect.poll(() => roomAt(code)?.raid?.heroes.length).toBe(8);
  await tv.sees("raid-spectator");
  for (const { page } of [tv, host, late]) expect(await page.evaluate(() => window.strays)).toEqual([]);
  expect([await tv.code(), friends.flatMap(({ failure }) => failure ?? [])]).toEqual([code, []]);
});

test("with sixteen long names, the TV's bracket, table, points, vote and podium can be read across a room", async () => {
  const game = await startGame();
  const { tv, code } = await openTv(game);
  const [host] = await friendsOf(game, code, LONG_NAMES);
  async function begin(format) {
    host.send("tournament", { ...QUICK_KNOCKOUT, format });
    host.send("pauseTournament", { paused: true });
    await expect.poll(() => host.roomType === "hall" && host.party.tournament.format).toBe(format);
  }
  await begin("league");
  await expect.poll(() => nameFaults(tv, "bracket")).toEqual([16]);
  await begin("knockout");
  for (let match = 0; match < 14; match++) host.send("correct", { match, winner: match % 2 });
  await expect.poll(() => nameFaults(tv, "bracket")).toEqual([30]);
  expect(await tv.page.getByTestId("bracket").locator("bdi").allTextContents()).toEqual(
    expect.arrayContaining(LONG_NAMES),
  );
  expect(await nameFaults(tv, "points")).toEqual([16]);

  host.send("correct", { match: 14, winner: 0 });
  host.send("callVote");
  await expect.poll(() => nameFaults(tv, "podium")).toEqual([4]);
  expect(await nameFaults(tv, "points")).toEqual([16]);
  await expect.poll(() => nameFaults(tv, "activity-vote", "span")).toEqual([5]);
});

test("a host removes and approves from a phone, and the home page leads back to the party after a restart", async () => {
  const game = await startGame({ dataDir: temporaryFolder() });
  game.allowFailedRequests();
  const { host, code } = await game.hosting({ width: 667, height: 375, frameMs: 100 });
  const [rude] = await friendsOf(game, code, ["Rude"]);
  await host.tap("party");
  for (const tab of ["options", "standings", "play", "people"]) {
    await host.tap(`tab-${tab}`);
    expect(await unreadableTexts(host)).toEqual([]);
  }
  for (const button of ["manage", "remove", "remove"]) await host.tap(button);
  await expect.poll(() => rude.failure).toBe("removed");
  await host.page.goBack();

  const fresh = await game.phone({ name: "Other", frameMs: 100 });
  await fresh.open(`/r/${code}`);
  await fresh.sees("awaiting-approval");
  await host.tap("let-in");
  await fresh.sees("raid-hud");

  await fresh.page.goBack();
  await fresh.tap("confirm");
  await fresh.sees("back-to-party");
  await game.restart();
  await fresh.tap("back-to-party");
  expect(await fresh.code()).toBe(code);
  await expect.poll(() => roomAt(code).raid.heroes.length).toBe(2);
});

test.each([
  { width: 568, height: 320 },
  { width: 360, height: 640 },
])("at $width×$height, a party's button and its vote cover no button of a newcomer's", async (size) => {
  const game = await startGame();
  const { code } = await openTv(game);
  const [host] = await friendsOf(game, code, ["Ayla"]);
  const phone = await game.phone({ ...size, frameMs: 100 });
  await phone.open(`/r/${code}`);
  await phone.sees("newcomer-done");
  await phone.page.locator(".audience-chip").waitFor();
  await expect.poll(() => unpressableButtons(phone)).toEqual([]);

  host.send("callVote");
  await phone.sees("activity-vote");
  expect(await phone.page.getByTestId("attack").isVisible()).toBe(false);
  const isAction = (button) => button.includes('class="action ');
  await expect
    .poll(async () => (await unpressableButtons(phone)).filter((each) => !isAction(each)))
    .toEqual([]);
  const [card, vote] = ["newcomer-card", "activity-vote"].map((id) => phone.page.getByTestId(id));
  await vote.evaluate((panel) => Promise.all(panel.getAnimations().map(({ finished }) => finished)));
  const [above, below] = [await card.boundingBox(), await vote.boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
});

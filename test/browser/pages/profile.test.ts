import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { saveReplay } from "../../../server/store/replays.ts";
import { createDatabase } from "../../support/database.ts";
import { newGuest, saveRaidWin } from "../../support/guests.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

const NAME = "<img src=x onerror=alert(1)> 🧊 ي";
const SMALL = { width: 568, height: 320, locale: "en-GB" };

const textOf = (phone, testId) => expect.poll(() => phone.page.getByTestId(testId).textContent());
const tokenOf = (phone) => phone.page.evaluate(() => JSON.parse(localStorage["downworld.token"]));

async function tapInTurn(phone, ...targets) {
  for (const target of targets) await phone.tap(target);
}

test("a hero is made, wins, is paid, buys a glow, is ranked, moves to another phone and is deleted", async () => {
  const database = await createDatabase();
  const game = await startGame(database.config);
  game.allowFailedRequests();
  const phone = await game.phone(SMALL);
  const { page } = phone;
  await phone.open("/hero");
  await page.getByLabel("Your name").fill(NAME);
  await tapInTurn(phone, "tab-sorcerer", "tab-dwarf");
  await phone.sees(page.locator("[data-testid=model-view][data-state=shown]"));
  await tapInTurn(phone, "back", phone.button("Play with friends"));
  const { room, hero } = await game.raidOf(phone);
  expect([hero().fighter.getName(), hero().look]).toMatchObject([
    NAME,
    { heroClass: "sorcerer", race: "dwarf" },
  ]);

  // From within the raid, the hero changes at once, and the screen gives way when the Yeti wakes.
  await tapInTurn(phone, "open-hero", "tab-thief");
  await expect.poll(() => hero().look.heroClass).toBe("thief");
  room.queueCommand({ type: "start" });
  await phone.seesNo("hero-screen");

  database.breakDown();
  Object.assign(hero(), { damage: 1 });
  room.raid.boss.fighter.die();
  await phone.tap("chest");
  await phone.sees("saving");
  await textOf(phone, "victory").toMatch(/^Quest Complete! *Saving your reward…/);
  database.recover();
  await textOf(phone, "reward").toMatch(/\+100 gold.*\+2 XP.*Lv 1/);
  await page.reload();
  await textOf(phone, "reward").toContain("+100 gold");

  await tapInTurn(phone, "open-hero", "tab-glows", "glow-moss");
  await page.getByTestId("buy").evaluate((button) => [button.click(), button.click()]);
  await textOf(phone, "glow-moss").toContain("In use");
  await textOf(phone, "gold").toBe("0");

  // The leaderboard marks the visitor's best, even below its last row.
  const store = await database.open();
  const me = newGuest(NAME, await tokenOf(phone));
  for (let rivals = 0; rivals < 51; rivals++)
    await saveRaidWin(store, [newGuest()], { difficulty: "hard", ms: 1000 });
  await saveRaidWin(store, [me], { difficulty: "hard", gold: 5, id: "match" });
  const replay = {
    id: "BCDFGHJKLMNP",
    matchId: "match",
    endedAt: "2026",
    body: Buffer.alloc(9),
    players: [],
  };
  await store.write((db) => saveReplay(db, replay));
  await saveRaidWin(store, [newGuest("Elder")], { ms: 500, difficulty: "hard", rules: "earlier" });
  await phone.open("/leaderboard");
  await textOf(phone, "own-record").toBe(`52${NAME}WarriorYou1:30.00`);
  await textOf(phone, "earlier-rules").toMatch(/^Earlier rules.*\.1ElderWarrior0:00\.50$/);
  expect(await page.getByTestId("replay-link").getAttribute("href")).toBe("/replay/BCDFGHJKLMNP");
  expect(await page.locator("img").count()).toBe(0);

  await phone.open("/hero");
  await phone.tap("tab-data");
  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("download")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({
    version: 1,
    profile: { name: NAME, gold: 5, xp: 4, look: { heroClass: "thief", race: "dwarf", glow: "moss" } },
  });
  await phone.tap("send");
  const code = await page.getByTestId("transfer-code").textContent();

  const next = await game.phone(SMALL);
  await next.open("/hero");
  await tapInTurn(next, "tab-data", "receive");
  await saveRaidWin(store, [newGuest("Novice", await tokenOf(next))]);
  await next.page.getByRole("textbox").fill(code.toLowerCase());
  await next.tap("claim");
  await next.sees(next.page.getByText(/already has a hero: .*100 gold/));
  await next.tap("confirm");
  await next.sees(next.page.getByRole("heading", { name: NAME }));
  await textOf(next, "gold").toBe("5");
  await phone.sees(page.getByText("Your hero has moved"));
  expect(await tokenOf(phone)).not.toBe(me.token);
  await page.close();

  const otherTab = await game.phone({ ...SMALL, context: next.context });
  await otherTab.open("/hero");
  await textOf(otherTab, "gold").toBe("5");
  await next.page.bringToFront();
  await tapInTurn(next, "erase", "confirm");
  await next.sees(next.page.getByText("Hero deleted"));
  await otherTab.page.bringToFront();
  await textOf(otherTab, "gold").toBe("0");
  await otherTab.page.close();
  await tapInTurn(next, next.button("Home"), "open-leaderboard");
  await next.sees("no-records");
  await next.tap("tab-hard");
  await next.sees(next.page.getByTestId("record").first());
  expect(await next.page.getByTestId("own-record").count()).toBe(0);
});

test("pages fail plainly and recover, the back button works, and the arena is one request away", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const phone = await game.phone(SMALL);
  const { page } = phone;
  await phone.open();
  await page.route("**/assets/leaderboard*", (route) => route.abort());
  await phone.tap("open-leaderboard");
  await phone.sees("failed");
  await page.unrouteAll();
  await page.route("**/api/leaderboard/**", (route) => route.abort(), { times: 1 });
  await phone.tap(phone.button("Try again"));
  await phone.tap(page.getByTestId("leaderboard").getByRole("button", { name: "Try again" }));
  await phone.sees("no-records");
  // The home page asks for yesterday's winners, and waits for nothing.
  await Promise.all([page.waitForRequest("**/api/daily"), phone.tap("back")]);

  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await phone.tap("play-raid");
  await phone.sees("raid-hud");
  expect(requests.filter((path) => path.startsWith("/api"))).toEqual(["/api/raids/quick"]);
});

test("a first win buys a helm and gives a title, and others see both", async () => {
  const database = await createDatabase();
  const game = await startGame(database.config);
  const phone = await game.phone({ ...SMALL, name: "Ayla" });
  await phone.open("/hero");
  await textOf(phone, "nearest-feat").toContain("Beat a boss");
  await tapInTurn(phone, "back", phone.button("Play with friends"));
  const { code, room, hero } = await game.raidOf(phone);
  room.queueCommand({ type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
  Object.assign(hero(), { damage: 1 });
  room.raid.boss.fighter.die();
  await phone.tap("chest");
  await textOf(phone, "new-feats").toContain("Blooded");

  await tapInTurn(phone, "open-hero", "tab-glows", "tab-helm", "helm-crown");
  await phone.sees(phone.page.getByText("Win a party’s tournament"));
  await tapInTurn(phone, "helm-plume", "buy");
  await textOf(phone, "gold").toBe("20");
  await tapInTurn(phone, "tab-feats", "title-blooded");
  await textOf(phone, "title").toBe("Blooded");
  await phone.page.goBack();
  await phone.tap("again");
  await expect.poll(() => hero().look).toMatchObject({ helm: "plume", title: "blooded" });
  const friend = await game.phone(SMALL);
  await friend.open(`/r/${code}`);
  await friend.sees(friend.page.locator(".name-tag", { hasText: "Blooded" }));
});

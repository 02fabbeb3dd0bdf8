import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createDatabase } from "../../support/database.ts";
import { callProfileApi, newGuest, saveRaidWin } from "../../support/guests.ts";
import { expectText } from "../support/duel.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

const ENGLISH = { width: 667, height: 375, locale: "en-GB" };

const tokenOf = (phone) => phone.page.evaluate(() => JSON.parse(localStorage["downworld.token"] ?? "null"));
const cookieOf = async (phone) => (await phone.context.cookies(`${phone.origin}/api/cookie/`))[0]?.value;

/** What Safari does after a week without a visit, while no page of the game is open. */
async function eraseStorage({ page, devtools, origin }) {
  await page.goto(`${origin}/healthz`);
  const storageTypes = "local_storage,indexeddb,cache_storage,service_workers";
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes });
}

/** A browser with a hero that has won once, stored as the first release stored it: with no cookie. */
async function veteran() {
  const database = await createDatabase();
  const game = await startGame(database.config);
  game.allowFailedRequests();
  const guest = newGuest("Margaux");
  await saveRaidWin(await database.open(), [guest]);
  const phone = await game.phone(ENGLISH);
  await phone.open("/healthz");
  await phone.page.evaluate(({ token, name }) => {
    for (const [key, value] of Object.entries({ token, name, nameIsUnsaved: false, hasPlayed: true }))
      localStorage[`downworld.${key}`] = JSON.stringify(value);
  }, guest);
  await phone.open("/hero");
  await expectText(phone, "gold").toBe("100");
  await expect.poll(() => cookieOf(phone)).toBe(guest.token);
  return {
    game,
    phone,
    guest,
    ask: (...call) => callProfileApi(`http://127.0.0.1:${game.server.config.port}`, ...call),
  };
}

test("a hero outlives its browser's storage, even if the server is out of reach at the next visit", async () => {
  const { game, phone, guest } = await veteran();
  const { page } = phone;
  expect(await page.evaluate(() => document.cookie)).toBe("");

  await eraseStorage(phone);
  await page.route("**/api/**", (route) => route.abort());
  await phone.open();
  await phone.tap("play-raid");
  await phone.sees(page.getByText("Cannot reach the server"));
  expect(await tokenOf(phone)).toBeNull();
  await page.unrouteAll();
  await phone.tap(phone.button("Try again"));
  const { hero, code } = await game.raidOf(phone);
  expect([hero().fighter.getName(), await tokenOf(phone)]).toEqual(["Margaux", guest.token]);

  // A link asks for a seat in the page's first moment.
  for (const [path, screen] of [
    [`/r/${code}`, "raid-hud"],
    ["/wilds", "throw"],
  ]) {
    await eraseStorage(phone);
    const [request] = await Promise.all([page.waitForRequest(/api\/(rooms|wilds)/), phone.open(path)]);
    expect(request.postDataJSON()).toMatchObject({ token: guest.token, name: "Margaux" });
    await page.getByTestId(screen).waitFor({ state: "attached" });
  }
});

test("a hero that has moved or is deleted does not return from the cookie, which another site cannot use", async () => {
  const { phone, guest, ask } = await veteran();
  const { page, origin } = phone;
  const cookiesSeen = [];
  const other = createServer((request, response) => {
    cookiesSeen.push(request.headers.cookie);
    response.end();
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void other.close());
  const visitor = await phone.context.newPage();
  await visitor.goto(`http://localhost:${other.address().port}/api/cookie/recall`);
  const outcomes = await visitor.evaluate(
    async ([origin, token]) => {
      const call = (route, mode, body) =>
        fetch(`${origin}/api/cookie/${route}`, {
          ...{ method: "POST", credentials: "include", mode, body: JSON.stringify({ protocol: 1, ...body }) },
          headers: { "Content-Type": "application/json" },
        }).then(
          (response) => response.text(),
          () => "",
        );
      const texts = [];
      for (const mode of ["cors", "no-cors"])
        texts.push(await call("recall", mode), await call("keep", mode, { token }));
      return texts.join("");
    },
    [origin, newGuest().token],
  );
  await visitor.close();
  expect([outcomes, cookiesSeen.join(""), await cookieOf(phone)]).toEqual(["", "", guest.token]);

  await eraseStorage(phone);
  await ask(newGuest(), "/claim", { code: (await ask(guest, "/transfer")).code });
  await phone.open("/hero");
  await expectText(phone, "gold").toBe("0");
  const second = await tokenOf(phone);
  expect(second).not.toBe(guest.token);

  for (const target of ["tab-data", "erase", "confirm"]) await phone.tap(target);
  await phone.sees(page.getByText("Hero deleted"));
  const third = await tokenOf(phone);
  expect(third).not.toBe(second);
  await expect.poll(() => cookieOf(phone)).toBe(third);
});

test("a key is offered after the first win, and brings the hero to another host name", async () => {
  const database = await createDatabase();
  const game = await startGame(database.config);
  game.allowFailedRequests();
  const { host, room, hero } = await game.hosting({ ...ENGLISH, name: "Margaux" });
  const addresses = [];
  host.context.on("request", (request) => addresses.push(request.url()));
  room.queueCommand({ type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
  hero().damage = 1;
  room.raid.boss.fighter.die();
  await host.tap("chest");
  for (const target of ["key-offer", "make-key"]) await host.tap(target);
  const key = await host.page.getByTestId("recovery-key").inputValue();
  const [download] = await Promise.all([host.page.waitForEvent("download"), host.tap("save-key")]);
  const file = readFileSync(await download.path(), "utf8");
  expect(file).toContain(key);
  await host.seesNo("key-offer");

  const elsewhere = await game.phone({ ...ENGLISH, host: "localhost", context: host.context });
  await elsewhere.open("/hero");
  await expectText(elsewhere, "gold").toBe("0");
  for (const target of ["tab-data", "receive"]) await elsewhere.tap(target);
  await elsewhere.page.getByRole("textbox").fill(file);
  await elsewhere.tap("claim");
  await elsewhere.sees(elsewhere.page.getByRole("heading", { name: "Margaux" }));
  await expectText(elsewhere, "gold").toBe(String(room.state.room.rewards.get("0").gold));
  await host.sees(host.page.getByText("Your hero has moved"));
  expect([...addresses, elsewhere.page.url()].join().toUpperCase().replaceAll("-", "")).not.toContain(
    key.replaceAll("-", ""),
  );
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ROOM_GUESSES_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import { startNginx } from "../../cluster/support/nginx.ts";
import { runNode, temporaryFolder } from "../../support/process.ts";
import { seatRequest } from "../../support/test-server.ts";
import { LAN_HOST, launchChromium } from "../support/chromium.ts";
import { openPhone } from "../support/phone.ts";

const MANUAL = readFileSync("docs/host/hosting.md", "utf8").split("## Behind a proxy")[1];
const [RECIPE, SETTINGS] = ["nginx", "ini"].map((kind) => MANUAL.split(`\`\`\`${kind}\n`)[1].split("```")[0]);

const site = (lines = "", path = "/") =>
  `server { listen 80; location ${path} { proxy_pass http://127.0.0.1:2567/; ${lines} } }`;
const HOST = "proxy_set_header Host $http_host;";
const UPGRADES =
  "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** The real command, with this .env, behind an nginx with this server block. */
async function behind(block, settings = "") {
  const SETTINGS_FILE = join(temporaryFolder(), ".env");
  writeFileSync(SETTINGS_FILE, settings);
  const { output } = runNode(["bin/downworld.js"], { SETTINGS_FILE });
  await expect.poll(() => output.out).toContain("downWorld is running");
  const port = await startNginx(block, /127.0.0.1:(\d+)/.exec(output.out)[1]);
  const warnings = () => output.out.split("\n").filter((line) => /"level":"(warn|error)"/.test(line));
  async function phone(locale = "en-GB") {
    const opened = await openPhone(browser, port, { locale, paintsOneFrameIn: Infinity, sounds: false });
    onTestFinished(() => opened.context.close());
    return opened;
  }
  return { port, warnings, phone };
}

async function host(phone) {
  await phone.open();
  await phone.tap(phone.page.getByRole("button", { name: /Play with friends|Jouer entre amis/ }));
  return phone;
}
const problemOf = ({ page }) => expect.poll(() => page.locator(".problem").innerText());
const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test("with the manual's recipe, a friend joins by the invitation, metrics are hidden and the log is quiet", async () => {
  const { port, warnings, phone } = await behind(RECIPE, SETTINGS);
  const [first, friend] = [await host(await phone()), await phone()];
  await first.sees("raid-hud");
  const code = await first.code();
  await first.tap("invite");
  const link = `http://${LAN_HOST}:${port}/r/${code}`;
  expect(await first.page.getByRole("dialog").getByRole("textbox").first().inputValue()).toBe(link);
  await friend.page.goto(link);
  await friend.sees("raid-hud");
  expect(await friend.code()).toBe(code);
  expect((await fetch(`http://127.0.0.1:${port}/metrics`)).status).toBe(404);
  expect([warnings(), first.errors, friend.errors]).toEqual([[], [], []]);
});

test.each([
  ["a bare proxy_pass", site()],
  ["a Host without its port", site(`${UPGRADES} proxy_set_header Host $host;`)],
])("with %s, the page starts, and it and the log name Host and PUBLIC_URL", async (_, block) => {
  const { port, warnings, phone } = await behind(block);
  await problemOf(await host(await phone())).toMatch(/proxy.*Host header.*PUBLIC_URL/);
  await expect.poll(warnings).toEqual(lines(/Host header.*PUBLIC_URL/, /TRUSTED_PROXIES/));
  expect((await fetch(`http://127.0.0.1:${port}/metrics`)).status).toBe(404);
});

test("without upgrades, the page and the log name the headers", async () => {
  const { warnings, phone } = await behind(site(HOST), "TRUSTED_PROXIES=loopback");
  await problemOf(await host(await phone("fr-FR"))).toMatch(/proxy.*WebSockets.*Upgrade et Connection/s);
  await expect
    .poll(warnings)
    .toEqual(lines(/no X-Forwarded-For/, /WebSocket upgrades.*Upgrade and Connection/));
});

test("an untrusted proxy plays, and is named in the log, then on the page that meets its limit", async () => {
  const { port, warnings, phone } = await behind(RECIPE);
  const player = await host(await phone());
  await player.sees("raid-hud");
  await expect.poll(warnings).toEqual(lines(/"proxy":"127.0.0.1".*TRUSTED_PROXIES/));
  for (let count = 0; count < ROOM_GUESSES_PER_ADDRESS.count; count++)
    await fetch(`http://127.0.0.1:${port}/api/rooms/BBBBB/watch`, {
      ...{ method: "POST", headers: { "Content-Type": "application/json" } },
      body: JSON.stringify(seatRequest()),
    });
  await player.open("/r/BBBBB");
  await problemOf(player).toMatch(/Too many wrong codes.*TRUSTED_PROXIES/s);
});

test("under a path, the page says that the game must be at the root", async () => {
  const { page, origin } = await (await behind(site(HOST, "/yeti/"))).phone();
  await page.goto(`${origin}/yeti/`);
  expect(await page.locator("#splash").innerText()).toContain("at the root of its host name");
});

// Retakes docs/images/duel.jpg from the production build, as part of `npm run screenshots`.
import { setTimeout as sleep } from "node:timers/promises";
import { builtPages, startServer } from "../../server/app.ts";
import { launchChromium } from "../browser/support/chromium.ts";
import { openPhone } from "../browser/support/phone.ts";

const pages = builtPages("dist/client");
const server = await startServer({ port: 0, host: "127.0.0.1", pages, duel: { seed: 5 } });
const browser = await launchChromium();
const look = { locale: "en-GB", name: "Eirwen", scale: 2, settings: { quality: "high" } };
const phone = await openPhone(browser, server.config.port, look);
const choose = (name) =>
  phone.page.getByTestId("duel-choice").filter({ hasText: name }).first().dispatchEvent("click");

await phone.open("/duel");
await phone.tap("tab-doubles");
await phone.tap("play-duel-bot");
for (const lead of ["Dragon", "Tidecoil"]) await choose(new RegExp(`^${lead}`));
await phone.sees("switch");
await sleep(2000);
await phone.page.screenshot({ path: "docs/images/duel.jpg", quality: 84 });

await browser.close();
await server.stop();
process.exit(0);

// Retakes docs/images/bracket.jpg from the production build, as part of `npm run screenshots`.
import { setTimeout as sleep } from "node:timers/promises";
import { builtPages, startServer } from "../../server/app.ts";
import { generateName } from "../../shared/content/name-generator.ts";
import { Random } from "../../shared/math/random.ts";
import { launchChromium } from "../browser/support/chromium.ts";
import { openPhone } from "../browser/support/phone.ts";
import { PartyClient, QUICK_KNOCKOUT } from "../support/party-client.ts";

const server = await startServer({ port: 0, host: "127.0.0.1", pages: builtPages("dist/client") });
const { port } = server.config;
const browser = await launchChromium();
const tv = await openPhone(browser, port, {
  locale: "en-GB",
  width: 1280,
  height: 720,
  desktop: true,
  sounds: false,
});
await tv.open("/screen");
const code = await tv.code();

const random = new Random(3);
const members = [];
while (members.length < 16) {
  members.push(
    new PartyClient(`http://127.0.0.1:${port}`, { kind: "join", code }, { name: generateName(random) }),
  );
  while (!members.at(-1).room) await sleep(20);
}
const [host] = members;
host.send("tournament", QUICK_KNOCKOUT);
for (let match = 0; match < 11; match++) host.send("correct", { match, winner: random.below(2) });
await tv.sees("bracket");
await sleep(1500);
await tv.page.screenshot({ path: "docs/images/bracket.jpg", quality: 84 });

await browser.close();
await server.stop();
process.exit(0);

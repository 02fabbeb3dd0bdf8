// Retakes the pictures in docs/images from the production build: `npm run screenshots`.
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { en } from "../../client/platform/language/en.ts";
import { builtPages, startServer } from "../../server/app.ts";
import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import { beginAttack } from "../../shared/raid/hazards/cast.ts";
import { addBot } from "../../shared/raid/party.ts";
import { addCreature } from "../../shared/raid/summons.ts";
import { startBossAction } from "../../shared/raid/boss.ts";
import { launchChromium } from "../browser/support/chromium.ts";
import { openPhone } from "../browser/support/phone.ts";
import { recordWound } from "../../shared/raid/recap.ts";
import { roomAt } from "../support/rooms.ts";

const FOLDER = "docs/images";
/** Software rendering draws about two of these frames a second, so server and page both run in slow motion. */
const SPEED = 0.15;

const [realNow, realTimeout, startedAt] = [performance.now.bind(performance), setTimeout, Date.now()];
performance.now = () => realNow() * SPEED;
Date.now = () => Math.round(startedAt + performance.now());
globalThis.setTimeout = (run, ms = 0, ...rest) => realTimeout(run, ms / SPEED, ...rest);

const raidOptions = { seed: 1, tuning: { bossHealth: 100, bossStrength: 60 } };
const server = await startServer({
  port: 0,
  host: "127.0.0.1",
  pages: builtPages("dist/client"),
  raid: raidOptions,
});
const browser = await launchChromium();
const look = { locale: "en-GB", name: "Eirwen", scale: 2, settings: { quality: "high" } };
const phone = await openPhone(browser, server.config.port, look);
await phone.page.addInitScript(`{
  const now = performance.now.bind(performance);
  performance.now = () => now() * ${SPEED};
  localStorage["downworld.hints"] = '${JSON.stringify([...Object.keys(en.hints), ...Object.keys(DEFAULT_ENCOUNTER.mechanics)])}';
}`);

const shoot = () => phone.page.screenshot();

async function save(name, pictures, columns = 1) {
  // In a browser of its own: the game keeps the first too busy to paint a new page.
  const sheets = await launchChromium();
  const page = await sheets.newPage({ viewport: { width: 1688, height: 100 } });
  const images = pictures.map(
    (picture) => `<img width="100%" src="data:image/png;base64,${picture.toString("base64")}">`,
  );
  const grid = `display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 6px; margin: 0; background: #060b1c`;
  await page.setContent(`<body style="${grid}">${images.join("")}</body>`);
  await page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 84, fullPage: true });
  await sheets.close();
}

mkdirSync(FOLDER, { recursive: true });
await phone.open();
await phone.sees("play-raid");
await sleep(4000);
await save("home", [await shoot()]);

await phone.tap(phone.button("Play with friends"));
await phone.sees("raid-hud");
await phone.devtools.send("Animation.setPlaybackRate", { playbackRate: SPEED });
const room = roomAt(await phone.code());
const [hero] = room.raid.heroes;

async function play(ticks) {
  const until = room.raid.tick + ticks;
  while (room.raid.tick < until) await sleep(20);
}

await play(45);
room.pending.push({ type: "addBot" }, { type: "addBot" }, { type: "start" });
await play(70);
for (let bots = 0; bots < 5; bots++) addBot(room.raid);
const { fighter } = room.raid.boss;
fighter.setHealth(Math.round(fighter.getMaxHealth() * 0.31));
room.raid.phase = 2;
room.raid.boss.interludesMade = DEFAULT_ENCOUNTER.interludes.length;
startBossAction(room.raid, "chase", Infinity);
await phone.hold("attack");
addCreature(room.raid, "griffin", { x: 6500, y: 500 }, 1);
addCreature(room.raid, "werewolf", { x: -6500, y: 3000 }, 1);
for (const creature of room.raid.creatures) creature.action.endTick = room.raid.tick + 200;
await play(50);
room.raid.hazards = [];
Object.assign(room.raid.boss, { x: 0, y: 0 });
Object.assign(hero, { x: 3400, y: 2200 }).fighter.heal(100);
await play(25);
beginAttack(room.raid, "mark", { enemy: room.raid.boss, target: hero, random: room.raid.random });
await play(24);
await save("fight", [await shoot()]);
await phone.liftButton();

const health = hero.fighter.getHealth();
hero.fighter.die();
recordWound(room.raid, hero, "mark", health);
await play(35);
const endings = [await shoot()];
fighter.die();
await play(100);
endings.push(await shoot());
await phone.tap("chest");
await play(30);
endings.push(await shoot());
await phone.sees("again");
await play(15);
await save("endings", [...endings, await shoot()], 2);

await phone.open("/descent");
await phone.tap("free-run");
await phone.tap("start-run");
await phone.sees("boon-pick");
await sleep(4000);
await save("boons", [await shoot()]);

await browser.close();
await server.stop();

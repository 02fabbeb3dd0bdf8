// Retakes docs/images/boss-*.jpg, as part of `npm run screenshots`: each boss's entrance, and three of its attacks.
import { writeFileSync } from "node:fs";
import buildTestPages from "../browser/support/build-test-pages.ts";
import { serveTestPage } from "../browser/support/test-page.ts";

/** An attack, the seconds since it began, and what `attackFrames` takes. */
const SHOTS = {
  yeti: [
    ["entrance", 1.5],
    ["pillars", 4, { difficulty: "hard" }],
    ["whiteout", 5, { difficulty: "hard" }],
    ["shards", 2.1, { phase: 2 }],
  ],
  dragon: [
    ["entrance", 1.5],
    ["sweep", 2],
    ["eggs", 4],
    ["inferno", 4.5, { phase: 1 }],
  ],
  golem: [
    ["entrance", 1.5],
    ["rings", 3.05],
    ["first-break", 5.2],
    ["seals", 4.5, { phase: 2, earlier: ["first-break", "last-break"] }],
  ],
  tidecoil: [
    ["entrance", 1.5],
    ["surge", 3.4],
    ["bells", 4.5],
    ["maelstrom", 0.9, { phase: 1 }],
  ],
};

/** Runs in the page. */
async function contactSheet([id, shots]) {
  const encounter = stage.ENCOUNTERS[id];
  const [width, height, gap, columns] = [stage.canvas.clientWidth, stage.canvas.clientHeight, 4, 2];
  const sheet = document.createElement("canvas");
  sheet.width = columns * (width + gap) - gap;
  sheet.height = Math.ceil(shots.length / columns) * (height + gap) - gap;
  const pen = Object.assign(sheet.getContext("2d"), {
    font: "bold 22px sans-serif",
    fillStyle: "#fff",
    lineWidth: 5,
    lineJoin: "round",
    imageSmoothingQuality: "high",
  });
  await stage.loadEncounter(encounter);
  shots.forEach(([attack, seconds, options], index) => {
    const setup = { round: index + 1, ...options };
    const frames =
      attack === "entrance"
        ? stage.entranceFrames(encounter, setup)
        : stage.attackFrames(encounter, attack, setup);
    const shown = [...frames.take(Math.round(30 * seconds))];
    stage.settle(shown[0]);
    for (const frame of shown) stage.show(frame, { muted: frame !== shown.at(-1) });
    const [x, y] = [(index % columns) * (width + gap), Math.floor(index / columns) * (height + gap)];
    pen.drawImage(stage.canvas, x, y, width, height);
    const caption = (encounter.mechanics[attack] ?? encounter).names.en;
    for (const write of ["strokeText", "fillText"]) pen[write](caption, x + 12, y + height - 14);
  });
  return sheet.toDataURL("image/jpeg", 0.72).split(",")[1];
}

const removePages = buildTestPages();
const served = await serveTestPage("stage");
const { page } = await served.visit({ viewport: { width: 844, height: 390 }, deviceScaleFactor: 2 });
await page.evaluate(() => stage.mount({ quality: "high" }));
for (const boss of Object.entries(SHOTS))
  writeFileSync(`docs/images/boss-${boss[0]}.jpg`, await page.evaluate(contactSheet, boss), "base64");
await served.close();
removePages();

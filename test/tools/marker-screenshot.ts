// Retakes docs/images/telegraphs.jpg, as part of `npm run screenshots`: each marker, with what it wants.
import { writeFileSync } from "node:fs";
import buildTestPages from "../browser/support/build-test-pages.ts";
import { serveTestPage } from "../browser/support/test-page.ts";

/** By scene, in `MARKER_SCENES`. */
const CAPTIONS = {
  avoid: "Get out",
  "avoid-following": "Still following its hero",
  lingering: "It stays: keep out",
  dash: "Press dash as the ring closes",
  "dash-wave": "Dash through",
  brace: "Everyone will be hurt",
  push: "You will be thrown there",
  far: "Get far away",
  hide: "Hide",
  gather: "Gather",
  tower: "Stand in each",
  enter: "Get in",
  spread: "Spread out",
  "break-chain": "Run apart",
  "keep-chain": "Stay together",
  still: "Stand still",
  move: "Keep moving",
  "avoid-ring": "The middle is safe",
  strike: "Strike the boss",
  "strike-side": "Strike from here",
  kill: "Kill these",
};

/** Runs in the page. */
async function contactSheet(captions) {
  const [width, height, gap, columns] = [560, 330, 4, 3];
  const sheet = document.createElement("canvas");
  sheet.width = columns * (width + gap) - gap;
  sheet.height = Math.ceil(captions.length / columns) * (height + gap) - gap;
  const pen = Object.assign(sheet.getContext("2d"), {
    font: "bold 24px sans-serif",
    fillStyle: "#fff",
    lineWidth: 6,
    lineJoin: "round",
  });
  stage.mount({ quality: "high", reducedMotion: true });
  await stage.loadPack();
  captions.forEach(([name, caption], index) => {
    const scene = stage.MARKER_SCENES[name];
    stage.settle({ ...stage.markerFrame(scene), round: index }, { seat: scene.seat });
    const [x, y] = [(index % columns) * (width + gap), Math.floor(index / columns) * (height + gap)];
    const [left, top] = [(stage.canvas.width - width) / 2, stage.canvas.height - height];
    pen.drawImage(stage.canvas, left, top, width, height, x, y, width, height);
    for (const write of ["strokeText", "fillText"]) pen[write](caption, x + 12, y + 32);
  });
  return sheet.toDataURL("image/jpeg", 0.52).split(",")[1];
}

const removePages = buildTestPages();
const served = await serveTestPage("stage");
const { page } = await served.visit({ viewport: { width: 844, height: 390 } });
const sheet = await page.evaluate(contactSheet, Object.entries(CAPTIONS));
writeFileSync("docs/images/telegraphs.jpg", sheet, "base64");
await served.close();
removePages();

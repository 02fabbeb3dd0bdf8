// Retakes docs/images/fight.webp, as part of `npm run screenshots`. It needs `img2webp`, from Debian's `webp`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import buildTestPages from "../browser/support/build-test-pages.ts";
import { serveTestPage } from "../browser/support/test-page.ts";

/** Runs in the page. Every other tick of seven seconds, from the first call to gather in the second phase. */
async function film() {
  stage.mount({ quality: "high" });
  await stage.loadPack();
  await stage.loadBoonsAndOutfits();
  const held = [["storm-blade", "quake"], ["warding-rune"], ["hot-blades"]];
  const boonsFor = ({ seat }) => stage.BOONS.filter(({ id }) => held[seat]?.includes(id));
  const pictures = [];
  let from = Infinity;
  for (const frame of stage.fightFrames(6, { boonsFor, isDressed: true })) {
    const { tick, phase, telegraphs, encounter } = frame;
    if (phase > 0 && telegraphs.some(({ attack }) => encounter.mechanics[attack]?.judge === "share"))
      from = Math.min(from, tick);
    const isFilmed = tick >= from && tick % 2 === 0;
    stage.show(frame, { muted: !isFilmed });
    if (isFilmed && pictures.push(stage.canvas.toDataURL().split(",")[1]) === 105) break;
  }
  return pictures;
}

const removePages = buildTestPages();
const served = await serveTestPage("stage");
const { page } = await served.visit({ viewport: { width: 844, height: 390 } });
await page.addScriptTag({ content: "window.__name = (named) => named;" });
const folder = mkdtempSync(join(tmpdir(), "downworld-"));
const files = (await page.evaluate(film)).map((picture, index) => {
  writeFileSync(join(folder, `${index}.png`), picture, "base64");
  return join(folder, `${index}.png`);
});
execFileSync("img2webp", ["-d", "67", "-lossy", "-q", "45", ...files, "-o", "docs/images/fight.webp"]);
rmSync(folder, { recursive: true });
await served.close();
removePages();

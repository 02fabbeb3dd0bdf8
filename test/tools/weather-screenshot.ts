// Retakes docs/images/weather.jpg, as part of `npm run screenshots`: each weather by day, and under it by night.
import { writeFileSync } from "node:fs";
import buildTestPages from "../browser/support/build-test-pages.ts";
import { serveTestPage } from "../browser/support/test-page.ts";

/** Runs in the page. */
function contactSheet() {
  const [width, height, gap] = [456, 211, 3];
  const climates = ["temperate", "temperate", "tropical", "temperate", "polar", "tropical"];
  const sheet = document.createElement("canvas");
  Object.assign(sheet, { width: 3 * (width + gap) - gap, height: 4 * (height + gap) - gap });
  const pen = Object.assign(sheet.getContext("2d"), {
    font: "bold 15px sans-serif",
    fillStyle: "#fff",
    lineWidth: 3,
  });
  pen.imageSmoothingQuality = "high";
  ring.mount({ quality: "high" });
  // On to the first fork of lightning.
  for (let step = 0; step < 5; step++) ring.show(ring.stillUnder(), { deltaSeconds: 0.22, muted: true });
  ring.twelveSkies().forEach((sky, index) => {
    const [weather, night] = [index % 6, Math.floor(index / 6)];
    ring.show(ring.stillUnder({ ...sky, climate: climates[weather] }), { deltaSeconds: 0 });
    const [x, y] = [(weather % 3) * (width + gap), (2 * Math.floor(weather / 3) + night) * (height + gap)];
    pen.drawImage(ring.canvas, x, y, width, height);
    for (const write of ["strokeText", "fillText"])
      pen[write](`${sky.weather}, ${night ? "night" : "day"}`, x + 10, y + height - 10);
  });
  return sheet.toDataURL("image/jpeg", 0.64).split(",")[1];
}

const removePages = buildTestPages();
const served = await serveTestPage("ring");
const { page } = await served.visit({ viewport: { width: 844, height: 390 } });
writeFileSync("docs/images/weather.jpg", await page.evaluate(contactSheet), "base64");
await served.close();
removePages();

// `npm run icons`: draws the installed app's icons from the page's own, client/icon.svg.
import { readFileSync } from "node:fs";
import { launchChromium } from "../browser/support/chromium.ts";

/** Android and iOS cut their own corners. A mask may leave only the middle four fifths, as a disc. */
const ICONS = {
  192: { size: 192, corner: 7, scale: 0.88 },
  512: { size: 512, corner: 7, scale: 0.88 },
  maskable: { size: 512, corner: 0, scale: 0.7 },
  apple: { size: 180, corner: 0, scale: 0.84 },
};

const yeti = readFileSync("client/icon.svg", "utf8")
  .match(/<path[^>]+>/g)
  .join("");

const picture = ({ corner, scale }) => `
  <svg viewBox="0 0 32 32" style="position: fixed; inset: 0; border-radius: ${(corner / 32) * 100}%">
    <path d="M0 0h32v32H0z" fill="#0b1633"/>
    <path d="M0 22l4-6 5 6 7-9 7 8 5-7 4 6v12H0z" fill="#17275a"/>
    <path d="M0 28l6-4 10 5 10-5 6 3v5H0z" fill="#27408a"/>
    <g transform="translate(16 16) scale(${scale}) translate(-16 -15.5)">
      ${yeti}
      <path d="M16 6l9 5 2 10-5 2-6 6z" fill="#5f86c9" opacity=".2"/>
    </g>
  </svg>`;

const browser = await launchChromium();
for (const [name, icon] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: icon.size, height: icon.size } });
  await page.setContent(picture(icon));
  await page.screenshot({ path: `client/public/icons/${name}.png`, omitBackground: true });
}
await browser.close();

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** A made-up name for loopback. Unlike localhost it is no secure context, just like a LAN address. */
export const LAN_HOST = "downworld.test";

/** The first has no windows to draw, which saves two fifths of a test's time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    "Chromium was not found. Set CHROMIUM to its path, or: sudo apt-get install chromium-headless-shell",
  );
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Or the page's own layers are put together by the emulated GPU too, which takes half a core.
      "--disable-gpu-compositing",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });

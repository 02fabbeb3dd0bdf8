import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const PHONE_SIZE = { width: 844, height: 390 };

const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

function find(paths, remedy) {
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${paths[0].split("/").at(-1)} was not found. Install it: ${remedy}`);
  return found;
}

const apt = (names) => `sudo apt-get install ${names}`;
const miniBrowsers = () =>
  readdirSync("/usr/lib").map((folder) => join("/usr/lib", folder, "webkit2gtk-4.1/MiniBrowser"));

/** Each engine's WebDriver server, and what to ask it for. */
export const ENGINES = {
  WebKit: () => ({
    server: find(onPath("WebKitWebDriver"), apt("webkit2gtk-driver")),
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        binary: find(miniBrowsers(), apt("webkit2gtk-driver")),
        args: ["--automation"],
      },
    },
  }),
  Firefox: () => ({
    server: find(onPath("geckodriver"), "micromamba install -c conda-forge geckodriver"),
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: find(onPath("firefox-esr", "firefox"), apt("firefox-esr")),
        prefs: {
          // A touch screen, and no mouse.
          "dom.w3c_touch_events.enabled": 1,
          "ui.primaryPointerCapabilities": 1,
          "ui.allPointerCapabilities": 1,
          // Or the first tap would stretch the page over the whole display.
          "full-screen-api.ignore-widgets": true,
        },
      },
    },
  }),
};

/** Starts a browser with a phone-sized page, on a display and in a home folder of its own. Nothing is downloaded. */
export async function launchBrowser(engine) {
  const { server, capabilities } = ENGINES[engine]();
  const home = mkdtempSync(join(tmpdir(), "downworld-engine-"));
  const port = await findFreePort("127.0.0.1");
  const xvfb = find(onPath("xvfb-run"), apt("xvfb xauth libgl1-mesa-dri"));
  const command = [
    xvfb,
    "--auto-servernum",
    "--server-args=-screen 0 1400x1100x24",
    server,
    `--port=${port}`,
  ];
  // A process group that ends when its input closes, so that not even a killed test leaves a browser behind.
  const child = spawn("sh", ["-c", '"$@" & read -r _; kill 0', "sh", ...command], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  const ended = once(child, "exit");
  async function stop() {
    child.stdin.end();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
    await driver.manage().setTimeouts({ script: 120_000 });
    await resizeViewport(driver, PHONE_SIZE);
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The window is larger than its page by its toolbars. */
export async function resizeViewport(driver, { width, height }) {
  await driver.wait(async () => {
    const [across, down] = await driver.executeScript(() => [innerWidth, innerHeight]);
    if (across === width && down === height) return true;
    const outer = await driver.manage().window().getRect();
    await driver
      .manage()
      .window()
      .setRect({ width: outer.width + width - across, height: outer.height + height - down });
  }, 60_000);
}

import { builtPages, startServer } from "../../server/app.ts";
import { launchChromium } from "../../test/browser/support/chromium.ts";
import { measureFirstVisit } from "../page/first-visit.ts";
import { playLastPhase } from "../page/last-phase.ts";
import { median, percentile } from "../statistics.ts";

const VISITS = 5;

/**
 * The built game in Chromium, at phone size with touch. WebGL is emulated on the CPU, which no phone does, so the
 * figures come from pages whose draw calls are counted but paint nothing. One visit that does paint is shown beside them.
 */
export async function measurePage() {
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    pages: builtPages("dist/client"),
    raid: { seed: 1, tuning: { bossHealth: 1000, bossStrength: 1 } },
  });
  const { port } = server.config;
  const browser = await launchChromium();
  try {
    const visits: Awaited<ReturnType<typeof measureFirstVisit>>[] = [];
    while (visits.length < VISITS) visits.push(await measureFirstVisit(browser, port, false));
    const fight = await playLastPhase(browser, port);
    // Last, since the emulated GPU stays busy for a while.
    const painted = await measureFirstVisit(browser, port, true);
    const seconds = (ms: (one: typeof painted) => number) => median(visits.map(ms)) / 1000;
    return {
      transferBytes: median(visits.map(({ bytes }) => bytes)),
      firstVisitSeconds: seconds(({ movingMs, shaderMs }) => movingMs - shaderMs),
      drawCalls: fight.mostDrawCalls,
      triangles: fight.mostTriangles,
      scriptMsP95: percentile(fight.scriptMs, 0.95),
      page: {
        firstVisitRawSeconds: seconds(({ movingMs }) => movingMs),
        shaderSeconds: seconds(({ shaderMs }) => shaderMs),
        homeScreenRawSeconds: seconds(({ homeMs }) => homeMs),
        paintedVisitRawSeconds: painted.movingMs / 1000,
        paintedVisitShaderSeconds: painted.shaderMs / 1000,
        scriptMsMedian: median(fight.scriptMs),
        framesPerSecond: fight.framesPerSecond,
      },
    };
  } finally {
    await browser.close();
    await server.stop();
  }
}

/// <reference lib="dom" />
import type { Page } from "playwright-core";

export interface GlCounts {
  /** In any one frame, shadow pass included. */
  mostDrawCalls: number;
  mostTriangles: number;
  links: number;
  /** How long the page has been blocked by the compiling and linking of shaders. */
  shaderMs: number;
}

declare global {
  interface Window {
    glTally: GlCounts;
  }
}

/** Runs in the page. It counts the WebGL calls themselves, rather than trusting three's counts. */
function watch(draws: boolean): void {
  const tally = (window.glTally = { mostDrawCalls: 0, mostTriangles: 0, links: 0, shaderMs: 0 });
  let [drawCalls, triangles] = [0, 0];
  type Call = (this: unknown, ...details: number[]) => unknown;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, Call>;

  /** Which arguments hold the number of vertices, and of copies. */
  const DRAWS = {
    drawArrays: [2, -1],
    drawElements: [1, -1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  } as const;
  for (const [name, [vertices, copies]] of Object.entries(DRAWS)) {
    const original = gl[name];
    gl[name] = function (...details) {
      drawCalls++;
      triangles += ((details[vertices] ?? 0) / 3) * (details[copies] ?? 1);
      if (draws) original?.apply(this, details);
    };
  }
  if (!draws) gl.clear = () => undefined;

  for (const name of [
    "compileShader",
    "linkProgram",
    "getProgramParameter",
    "getProgramInfoLog",
    "getShaderInfoLog",
  ]) {
    const original = gl[name];
    gl[name] = function (...details) {
      const startedAt = performance.now();
      const answer = original?.apply(this, details);
      tally.shaderMs += performance.now() - startedAt;
      if (name === "linkProgram") tally.links++;
      return answer;
    };
  }

  requestAnimationFrame(function closeFrame() {
    tally.mostDrawCalls = Math.max(tally.mostDrawCalls, drawCalls);
    tally.mostTriangles = Math.max(tally.mostTriangles, triangles);
    drawCalls = triangles = 0;
    requestAnimationFrame(closeFrame);
  });
}

/** Call before the page loads. Unless it `draws`, the calls are counted but no pixel is painted. */
export async function countGlCalls(page: Page, draws: boolean) {
  await page.addInitScript(watch, draws);
  return {
    tally: () => page.evaluate(() => window.glTally),
    forgetFrames: () =>
      page.evaluate(() => Object.assign(window.glTally, { mostDrawCalls: 0, mostTriangles: 0 })),
  };
}

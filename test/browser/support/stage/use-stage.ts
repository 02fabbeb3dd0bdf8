import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { serveTestPage } from "../test-page.ts";

export const PHONE = { width: 844, height: 390 };

/** The scene is mounted, unless `settings` is null. */
async function visit(served, settings, screen = {}) {
  const opened = await served.visit({ viewport: PHONE, warnings: /THREE|INVALID/, ...screen });
  if (settings)
    await opened.page.evaluate(async (chosen) => {
      stage.mount(chosen);
      await stage.loadPack();
    }, settings);
  return opened;
}

/** Gives each test of a file a way to open the stage page, and fails it if the console complains. */
export function useStage() {
  let served;
  let opened;
  beforeAll(async () => {
    served = await serveTestPage("stage");
  });
  afterAll(() => served.close());
  afterEach(async () => {
    await opened.page.close();
    expect(opened.complaints).toEqual([]);
  });

  return async (settings, screen) => {
    opened = await visit(served, settings, screen);
    return opened.page;
  };
}

/** One page for a whole file, since compiling the shaders takes longer than most tests. Returns its `evaluate`. */
export function useSharedStage(settings) {
  let served;
  let opened;
  beforeAll(async () => {
    served = await serveTestPage("stage");
    opened = await visit(served, settings);
  });
  afterAll(() => served.close());
  afterEach(() => expect(opened.complaints.splice(0)).toEqual([]));
  // As text, which crosses far faster than an array of arrays.
  return async (run, details) =>
    JSON.parse(
      await opened.page.evaluate(
        `Promise.resolve((${run})(${JSON.stringify(details)})).then(JSON.stringify)`,
      ),
    );
}

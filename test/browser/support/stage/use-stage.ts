import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { serveTestPage } from "../test-page.ts";

export const PHONE = { width: 844, height: 390 };

/** Gives each test of a file a way to open the stage page, and fails it if the console complains. */
export function useStage() {
  let served;
  let opened;
  beforeAll(async () => {
    served = await serveTestPage(import.meta.dirname);
  });
  afterAll(() => served.close());
  afterEach(async () => {
    await opened.page.close();
    expect(opened.complaints).toEqual([]);
  });

  /** The scene is mounted, unless `settings` is null. */
  return async (settings, screen = {}) => {
    opened = await served.visit({ viewport: PHONE, warnings: /THREE|INVALID/, ...screen });
    if (settings) await opened.page.evaluate((chosen) => stage.mount(chosen), settings);
    return opened.page;
  };
}

import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { serveStage } from "./serve.ts";

/** Gives each test of a file a way to open the stage page, and fails it if the console complains. */
export function useStage() {
  let served;
  let opened;
  beforeAll(async () => {
    served = await serveStage();
  });
  afterAll(() => served.close());
  afterEach(async () => {
    await opened.page.close();
    expect(opened.problems).toEqual([]);
  });
  return async (settings, screen = {}) => (opened = await served.open(settings, screen)).page;
}

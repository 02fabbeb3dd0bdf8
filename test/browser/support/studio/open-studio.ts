import { serveTestPage } from "../test-page.ts";

/** `visit` opens a fresh touch-screen page of the studio, after `prepare` has run in it. */
export async function openStudio() {
  const { visit, close } = await serveTestPage("studio");
  return { visit: (prepare) => visit({ prepare, hasTouch: true }), close };
}

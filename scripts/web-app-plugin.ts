import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transformWithOxc, type Plugin, type Rolldown } from "vite";
import type { ReleaseManifest } from "../client/service-worker/release.ts";
import { filesOf, type Chunk } from "./chunk-files.ts";

const WORKER = new URL("../client/service-worker/worker.ts", import.meta.url);
const OFFLINE_GAME = "asteroids-page";
/** No match opens these, and they have nothing to show without the server. */
const NOT_KEPT = ["bestiary-page", "leaderboard-page", "hero-screen", "watch-page"];

function releaseOf(bundle: Rolldown.OutputBundle, page: string): ReleaseManifest {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const named = (names: string[]) => chunks.filter(({ fileName }) => names.includes(fileName));
  const holds = (file: string, { moduleIds }: Chunk) => moduleIds.some((id) => id.endsWith(`/${file}.tsx`));
  for (const file of [OFFLINE_GAME, ...NOT_KEPT])
    if (!chunks.some((chunk) => holds(file, chunk))) throw new Error(`The build has no ${file}.tsx.`);

  const first = chunks.filter((chunk) => chunk.isEntry || holds(OFFLINE_GAME, chunk));
  const linked = page.match(/\/assets\/[\w.-]+/g) ?? [];
  const shell = [...new Set([...linked, ...filesOf(first, ({ imports }) => named(imports))])];
  const matches = filesOf(first, ({ imports, dynamicImports }) => [
    ...named(imports),
    ...named(dynamicImports).filter((chunk) => !NOT_KEPT.some((file) => holds(file, chunk))),
  ]).filter((path) => !shell.includes(path));

  // Files are named by their content.
  const id = createHash("sha256")
    .update([page, ...Object.keys(bundle).sort()].join())
    .digest("hex")
    .slice(0, 12);
  return { id, html: page.replace("<html", `<html data-release="${id}"`), shell, matches };
}

/** Marks the page with its release, and writes the service worker that keeps that release's files. */
export const webApp: Plugin = {
  name: "web-app",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle: {
    order: "post",
    async handler(_options, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") throw new Error("The build has no index.html.");
      const release = releaseOf(bundle, String(page.source));
      page.source = release.html;
      const { code } = await transformWithOxc(readFileSync(WORKER, "utf8"), "worker.ts");
      // Not every browser runs a worker as a module.
      const source = `const RELEASE = ${JSON.stringify(release)};\n${code.replace("export {};", "")}`;
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
  },
};

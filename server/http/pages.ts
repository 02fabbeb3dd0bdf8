import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Router } from "express";
import sirv from "sirv";
import { pageAt } from "../../shared/protocol/pages.ts";
import { StartError } from "../config.ts";
import { contentPolicy } from "./security-headers.ts";

/** These keep their names from one release to the next, so a browser must ask before it reuses one. */
const APP_FILES = ["/sw.js", "/manifest.webmanifest", "/icons/:name.png"];

/** Serves the built client, compressed ahead of time. */
export function builtPages(folder: string): Router {
  const index = join(folder, "index.html");
  if (!existsSync(index))
    throw new StartError(`The game is not built: ${index} is missing. Run: npm run build`);
  const shell = readFileSync(index);
  const appFiles = sirv(folder, { brotli: true, gzip: true, etag: true });

  return Router()
    .use(contentPolicy)
    .use(
      "/assets",
      sirv(join(folder, "assets"), { brotli: true, gzip: true, maxAge: 31_536_000, immutable: true }),
    )
    .get(APP_FILES, (request, response, next) => {
      response.set("Cache-Control", "no-cache");
      appFiles(request, response, next);
    })
    .get("/{*path}", (request, response, next) => {
      // A page from before a deploy must get a 404 for its old script, not HTML to choke on.
      if (request.path.includes(".")) {
        next();
        return;
      }
      response
        .status(pageAt(request.path) ? 200 : 404)
        .set("Cache-Control", "no-cache")
        .type("html")
        .send(shell);
    });
}

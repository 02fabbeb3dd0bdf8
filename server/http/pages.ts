import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Router } from "express";
import { parsePagePath } from "../../shared/protocol/pages.ts";
import { StartError } from "../config/config.ts";
import { serveBuiltFiles } from "./built-files.ts";
import { cspMiddleware } from "./security-headers.ts";

/** Serves the built client, compressed ahead of time. */
export function builtPages(folder: string): Router {
  const index = join(folder, "index.html");
  if (!existsSync(index))
    throw new StartError(`The game is not built: ${index} is missing. Run: npm run build`);
  const shell = readFileSync(index);
  const gzipped = gzipSync(shell, { level: 9 });

  return (
    Router()
      .use(cspMiddleware)
      // With no parameter, since Express refuses one that it cannot decode.
      .get(/^/, serveBuiltFiles(folder), (request, response, next) => {
        const isPage = parsePagePath(request.path) !== undefined;
        // A page from before a deploy must get a 404 for its old script, not HTML to choke on.
        if (!isPage && /\.\w+$/.test(request.path)) {
          next();
          return;
        }
        response
          .status(isPage ? 200 : 404)
          .set("Cache-Control", "no-cache")
          .type("html")
          .vary("Accept-Encoding");
        const { previewTags } = response.locals as { previewTags?: string };
        const page =
          previewTags && shell.toString().replace(/<meta property="og:title"[^>]*>/, () => previewTags);
        if (!request.acceptsEncodings("gzip")) response.send(page ?? shell);
        else response.set("Content-Encoding", "gzip").send(page ? gzipSync(page) : gzipped);
      })
  );
}

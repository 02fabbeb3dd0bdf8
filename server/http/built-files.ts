import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { RequestHandler } from "express";

const ENCODINGS = [
  { encoding: "br", suffix: ".br" },
  { encoding: "gzip", suffix: ".gz" },
];
/** The others keep their names from one release to the next, so a browser must ask before it reuses one. */
const isNamedByContent = (path: string) => path.startsWith("/assets/");

function readFiles(folder: string): Map<string, { bytes: Buffer; tag: string }> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return new Map(
    names
      .filter((name) => name !== "index.html" && statSync(join(folder, name)).isFile())
      .map((name) => {
        const bytes = readFileSync(join(folder, name));
        const tag = `"${createHash("sha256").update(bytes).digest("base64url")}"`;
        return [`/${name.replaceAll(sep, "/")}`, { bytes, tag }];
      }),
  );
}

/** Serves a build from memory, so that another build in the same folder changes nothing for a running server. */
export function serveBuiltFiles(folder: string): RequestHandler {
  const files = readFiles(folder);
  return (request, response, next) => {
    const { path } = request;
    const compression = ENCODINGS.find(
      ({ encoding, suffix }) => files.has(path + suffix) && request.acceptsEncodings(encoding),
    );
    const file = files.get(path + (compression?.suffix ?? ""));
    if (!file) {
      next();
      return;
    }
    if (compression) response.set("Content-Encoding", compression.encoding);
    response
      .type(extname(path))
      .vary("Accept-Encoding")
      .set("Cache-Control", isNamedByContent(path) ? "public,max-age=31536000,immutable" : "no-cache")
      .set("ETag", file.tag)
      .send(file.bytes);
  };
}

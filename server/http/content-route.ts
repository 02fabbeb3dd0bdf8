import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { RequestHandler } from "express";

export const contentHash = (content: object): string =>
  createHash("sha256").update(JSON.stringify(content)).digest("base64url");

/** A browser keeps the content, and asks each time whether it is current, which Express answers from the tag. */
export function contentRoute(content: object): RequestHandler {
  const plain = Buffer.from(JSON.stringify(content));
  const gzipped = gzipSync(plain);
  const tag = `W/"${contentHash(content)}"`;
  return (request, response) => {
    response.type("json").vary("Accept-Encoding").set({ "Cache-Control": "no-cache", ETag: tag });
    if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(gzipped);
    else response.send(plain);
  };
}

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { RequestHandler } from "express";
import type { Content } from "../../shared/content/wilds/types.ts";

/** A browser keeps the content, and asks each time whether it is current, which Express answers from the tag. */
export function contentRoute(content: Content): RequestHandler {
  const plain = Buffer.from(JSON.stringify(content));
  const packed = gzipSync(plain);
  const tag = `W/"${createHash("sha256").update(plain).digest("base64url")}"`;
  return (request, response) => {
    response.type("json").vary("Accept-Encoding").set({ "Cache-Control": "no-cache", ETag: tag });
    if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(packed);
    else response.send(plain);
  };
}

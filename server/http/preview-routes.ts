import { Router, type Request, type RequestHandler } from "express";
import { isbot } from "isbot";
import { PREVIEWS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { parsePagePath, picturePath } from "../../shared/protocol/pages.ts";
import type { Config } from "../config/config.ts";
import type { Previews } from "../previews/previews.ts";
import { previewTags } from "../previews/tags.ts";
import type { Language } from "../previews/texts.ts";
import { requestSourceOf } from "./client-address.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { rateLimit } from "./request-guard.ts";

/** The sender's, which their page wrote into the link. */
const languageOf = ({ query }: Request): Language => (query.lang === "fr" ? "fr" : "en");

export const pictureRoutes = (config: Config, previews: Previews): Router =>
  Router().get(/\.png$/, rateLimit(PREVIEWS_PER_ADDRESS, config), async (request, response) => {
    const { address } = requestSourceOf(request);
    const { card, seconds } = await previews.cardAt(
      request.path.replace(/\.png$/, ""),
      languageOf(request),
      address,
    );
    const picture = await previews.pictureOf(card, address);
    response
      .set({ "Cache-Control": `public, max-age=${seconds}`, "Cross-Origin-Resource-Policy": "cross-origin" })
      .type("png")
      .end(picture);
  });

/** Leaves a page's preview in `response.locals`, for whatever serves it. A player's browser is not kept waiting for one. */
export function previewMiddleware(config: Config, previews: Previews): RequestHandler {
  const limiter = RateLimiter.perAddress(PREVIEWS_PER_ADDRESS, "too-fast", config);
  return async (request, response, next) => {
    const { method, path, headers } = request;
    const { address, hosts, isSecure } = requestSourceOf(request);
    const isWanted = method === "GET" && parsePagePath(path) !== undefined && isbot(headers["user-agent"]);
    if (
      isWanted &&
      (await limiter.spend(address).then(
        () => true,
        () => false,
      ))
    ) {
      const language = languageOf(request);
      const origin = config.publicUrl ?? `${isSecure ? "https" : "http"}://${hosts[0] ?? ""}`;
      const { card } = await previews.cardAt(path, language, address);
      response.locals.previewTags = previewTags(card, language, origin + picturePath(path, language));
    }
    next();
  };
}

import { deferUntilAsked } from "../../platform/deferred.ts";

/** A raid fetches them when one of its heroes first wears something. */
export const requestOutfits = deferUntilAsked("outfits", () => import("./outfits/index.ts"));

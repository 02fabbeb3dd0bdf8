import { inflateRawSync } from "node:zlib";
import type { Inflate } from "../../shared/replay/index.ts";

export const inflate: Inflate = (deflated, maxBytes) => {
  try {
    return inflateRawSync(deflated, { maxOutputLength: maxBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw error;
  }
};

import type { WildsContent } from "../../shared/content/wilds/types.ts";
import { apiGet } from "./api.ts";

const TIMEOUT_MS = 15_000;

/** The server's content, a host's own included. The browser's cache makes a second call cheap. */
export const fetchContent = (): Promise<WildsContent> => apiGet(location.origin, "/content", TIMEOUT_MS);

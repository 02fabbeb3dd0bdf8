import type { BossList, ListedBoss } from "../../shared/protocol/bosses.ts";
import { apiGet } from "./api.ts";

const TIMEOUT_MS = 15_000;

/** A host's bosses come and go while the server runs, so each screen asks again. The browser's cache makes that cheap. */
export const fetchBosses = async (): Promise<ListedBoss[]> =>
  (await apiGet<BossList>(location.origin, "/bosses", TIMEOUT_MS)).bosses;

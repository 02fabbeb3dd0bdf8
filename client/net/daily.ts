import type { Daily, DailyBoard } from "../../shared/protocol/descent.ts";
import { apiGet } from "./api.ts";
import { PROFILE_TIMEOUT_MS } from "./profile-api.ts";

export const fetchDaily = (): Promise<Daily> => apiGet(location.origin, "/daily", PROFILE_TIMEOUT_MS);

export const fetchDailyBoard = (day: string, partySize: number): Promise<DailyBoard> =>
  apiGet(location.origin, `/daily/board?day=${day}&partySize=${partySize}`, PROFILE_TIMEOUT_MS);

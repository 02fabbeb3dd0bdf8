import type { RaidRecord } from "../../shared/protocol/profile.ts";
import { profileRequest } from "./profile-api.ts";

/** The player's best on each board, the latest first. Those under earlier rules come last. */
export const loadOwnRecords = async (): Promise<RaidRecord[]> =>
  (await profileRequest<{ records: RaidRecord[] }>("/records")).records;

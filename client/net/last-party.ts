import { STORED_PARTIES } from "../../shared/protocol/limits.ts";
import { loadStored, saveStored } from "../platform/storage.ts";
import type { RoomSession } from "./room-session.ts";

interface LastParty {
  code: string;
  at: number;
}

/** The code of the party that this browser was last a member of, while the server still keeps it. */
export function lastPartyCode(): string | undefined {
  const party = loadStored("party") as LastParty | null;
  return party && Date.now() - party.at < STORED_PARTIES.days * 24 * 3_600_000 ? party.code : undefined;
}

export function trackLastParty(session: RoomSession): void {
  session.socket.subscribe((socket) => {
    const { code, party } = socket?.grant ?? {};
    if (party?.member !== undefined) saveStored("party", { code, at: Date.now() });
  });
  session.end.subscribe((failure) => {
    const { destination } = session;
    const isLost = failure === "removed" || failure === "no-such-room";
    if (isLost && "code" in destination && destination.code === lastPartyCode()) saveStored("party", null);
  });
}

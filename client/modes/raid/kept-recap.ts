import { partyRoomOf } from "../../../shared/protocol/lobby.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import type { SeatGrant } from "../../../shared/protocol/requests.ts";
import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";

/** A finished fight as one visitor last saw it. The room itself forgets it when the next round begins. */
export interface KeptRecap extends Pick<RoomInfo, "replayId" | "rewards"> {
  frame: RaidFrame;
  /** Undefined for a spectator. */
  seat: number | undefined;
}

/** Where the room has got to. */
export type RaidProgress = Pick<RaidFrame, "round" | "stage" | "tick" | "againTick">;

/** A reader's inputs stop this early, so that none arrives in the next round and makes the party wait for them. */
const SILENT_TICKS = secondsToTicks(1);
const STORAGE_KEY = "downworld.recap";

/** Whether the visitor stays on this recap rather than follow the room. */
export function staysOnRecap({ frame, seat }: KeptRecap, live: RaidProgress): boolean {
  // A spectator's screen may be unattended, so it must not miss a fight.
  if (seat === undefined) return live.round === frame.round + 1 && live.stage === "sleeping";
  const isListed = frame.recap?.heroes.some((hero) => hero.seat === seat);
  if (!isListed || frame.heroes.some((hero) => hero.seat === seat && hero.wantsAgain)) return false;
  return live.round !== frame.round || (live.againTick > 0 && live.tick >= live.againTick - SILENT_TICKS);
}

/** A room shows a fight's replay and rewards until the next fight ends. */
export const roomStillShows = ({ frame }: KeptRecap, { round, stage }: RaidProgress): boolean =>
  round === frame.round || (round === frame.round + 1 && (stage === "sleeping" || stage === "fighting"));

/** Another release's frame may have another shape. */
const ownerOf = (grant: SeatGrant) =>
  `${partyRoomOf(grant) ?? grant.watchKey} ${document.documentElement.dataset.release}`;

export function saveForReload(kept: KeptRecap, grant: SeatGrant): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ owner: ownerOf(grant), kept }));
  } catch {
    // The reload then leads to the room's own round.
  }
}

export function takeAfterReload(grant: SeatGrant): KeptRecap | undefined {
  try {
    const text = sessionStorage.getItem(STORAGE_KEY);
    sessionStorage.removeItem(STORAGE_KEY);
    const saved = JSON.parse(text ?? "{}") as { owner?: string; kept?: KeptRecap };
    return saved.owner === ownerOf(grant) ? saved.kept : undefined;
  } catch {
    return undefined;
  }
}

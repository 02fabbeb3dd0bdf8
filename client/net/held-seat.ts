import { signal } from "@preact/signals";
import { SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import type { RoomType } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { loadStored, onStoredByOtherTab, saveStored } from "../platform/storage.ts";
import { screenTypeOf, type RoomSession } from "./room-session.ts";

const RENEW_MS = 5000;

export interface HeldSeat {
  code: string;
  watchKey: string;
  type: RoomType;
  /** When a page of this browser last heard from the room. */
  heardAt: number;
  /** The same moment by the server's clock, which may be far from the phone's. */
  serverTime: number;
}

/** The last seat that this browser took and did not give up, however long ago. */
export const lastSeat = (): HeldSeat | undefined => (loadStored("seat") as HeldSeat | null) ?? undefined;

/** The same, while the room is still keeping it. Another tab may be in it, or the page may have been closed on it. */
export const heldSeat = signal<HeldSeat | undefined>(undefined);

let expiry: ReturnType<typeof setTimeout> | undefined;

function refresh(): void {
  const seat = lastSeat();
  const msLeft = seat ? seat.heardAt + SEAT_GRACE_MS - Date.now() : 0;
  heldSeat.value = msLeft > 0 ? seat : undefined;
  clearTimeout(expiry);
  if (msLeft > 0) expiry = setTimeout(refresh, Math.min(msLeft, SEAT_GRACE_MS));
}

function store(seat: HeldSeat | null): void {
  saveStored("seat", seat);
  refresh();
}

function rememberSeat(grant: SeatGrant, msSinceGrant: number): void {
  const { code, watchKey, grantedAt = "" } = grant;
  const held = heldSeat.peek();
  if (!code || (held?.code === code && Date.now() - held.heardAt < RENEW_MS)) return;
  const type = screenTypeOf(grant);
  store({ code, watchKey, type, heardAt: Date.now(), serverTime: Date.parse(grantedAt) + msSinceGrant });
}

function forgetSeat(code: string | undefined): void {
  if (lastSeat()?.code === code) store(null);
}

/** The seat is lost, but is remembered so that the page can say what became of its match. */
function expireSeat(code: string | undefined): void {
  const seat = lastSeat();
  if (seat && seat.code === code) store({ ...seat, heardAt: 0 });
}

/** Keeps the stored seat in step with this session's. */
export function trackHeldSeat(session: RoomSession): void {
  let code: string | undefined;
  session.socket.subscribe((socket) => {
    if (!socket) return;
    const { room, grant, openedAt } = socket;
    if (grant.seat === undefined) {
      if (code) forgetSeat(code);
      code = undefined;
      return;
    }
    code = grant.code;
    const renew = () => rememberSeat(grant, performance.now() - openedAt);
    renew();
    room.onStateChange(renew);
  });
  const seatCode = ({ destination } = session) => (destination.kind === "join" ? destination.code : "");
  session.end.subscribe((failure) => failure && failure !== "other-tab" && expireSeat(seatCode()));
  session.onLeave = () => forgetSeat(seatCode());
}

refresh();
onStoredByOtherTab(refresh);

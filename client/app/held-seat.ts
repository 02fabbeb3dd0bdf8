import { signal } from "@preact/signals";
import type { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { load, onSavedElsewhere, save } from "./storage.ts";

const RENEW_MS = 5000;

export interface HeldSeat {
  code: string;
  watchKey: string;
  type: keyof typeof ROOM_TYPES;
  /** When a page of this browser last heard from the room. */
  heardAt: number;
  /** The same moment by the server's clock, which may be far from the phone's. */
  serverTime: number;
}

/** The last seat that this browser took and did not give up, however long ago. */
export const lastSeat = (): HeldSeat | undefined => (load("seat") as HeldSeat | null) ?? undefined;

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
  save("seat", seat);
  refresh();
}

/** Call whenever the room is heard from. */
export function holdSeat(
  { code, watchKey, grantedAt = "", reservation }: SeatGrant,
  msSinceGrant: number,
): void {
  const held = heldSeat.peek();
  if (!code || (held?.code === code && Date.now() - held.heardAt < RENEW_MS)) return;
  const type = reservation.name as HeldSeat["type"];
  store({ code, watchKey, type, heardAt: Date.now(), serverTime: Date.parse(grantedAt) + msSinceGrant });
}

export function forgetSeat(code: string | undefined): void {
  if (lastSeat()?.code === code) store(null);
}

/** The seat is lost, but is remembered so that the page can say what became of its match. */
export function expireSeat(code: string | undefined): void {
  const seat = lastSeat();
  if (seat && seat.code === code) store({ ...seat, heardAt: 0 });
}

refresh();
onSavedElsewhere(refresh);

import { useLoaded } from "../../ui/use-loaded.ts";
import type { RoomSession } from "../../net/room-session.ts";

function LazyAudience({ roomSession }: { roomSession: RoomSession }) {
  const { value: loaded } = useLoaded(() => import("./audience.tsx"));
  return loaded ? <loaded.default roomSession={roomSession} /> : null;
}

/** A player sees nothing of the audience, and downloads nothing for it, until there is one. */
export const AudienceSlot = ({ roomSession }: { roomSession: RoomSession }) =>
  roomSession.membership.value?.room.spectators ? <LazyAudience roomSession={roomSession} /> : null;

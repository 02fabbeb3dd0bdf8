import type { RoomSession } from "../../net/room-session.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

function LazyAudience({ roomSession }: { roomSession: RoomSession }) {
  const { value: loaded } = useLoaded(() => import("./audience-button.tsx"));
  return loaded ? <loaded.default roomSession={roomSession} /> : null;
}

/** A player sees nothing of the audience, and downloads nothing for it, until there is one. */
export const AudienceButtonSlot = ({ roomSession }: { roomSession: RoomSession }) =>
  roomSession.membership.value?.room.spectators ? <LazyAudience roomSession={roomSession} /> : null;

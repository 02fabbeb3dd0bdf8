import { useLoaded } from "../ui/use-loaded.ts";
import type { Stay } from "./stay.ts";

function LazyAudience({ stay }: { stay: Stay }) {
  const { value: loaded } = useLoaded(() => import("../watch/audience.tsx"));
  return loaded ? <loaded.default stay={stay} /> : null;
}

/** A player sees nothing of the audience, and downloads nothing for it, until there is one. */
export const AudienceSlot = ({ stay }: { stay: Stay }) =>
  stay.presence.value?.room.spectators ? <LazyAudience stay={stay} /> : null;

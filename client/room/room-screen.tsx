import { useEffect } from "preact/hooks";
import { keepAwake } from "../app/device.ts";
import { RaidScreen } from "../raid/raid-screen.tsx";
import type { RaidSession } from "../raid/session.ts";
import { Failed } from "../ui/page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { isDuelling, type Stay } from "./stay.ts";
import { Connecting } from "./waiting.tsx";

/** A raid never downloads the duel's code. */
function LazyDuel({ stay }: { stay: Stay }) {
  const { value: loaded, failure } = useLoaded(() => import("../duel/duel-screen.tsx"));
  if (loaded) return <loaded.DuelScreen stay={stay} />;
  if (!failure) return <Connecting toDuel />;
  return (
    <main class="overlay veiled">
      <Failed onRetry={() => location.reload()} />
    </main>
  );
}

export function RoomScreen({ stay, raid }: { stay: Stay; raid: RaidSession }) {
  useEffect(keepAwake, []);
  useEffect(() => {
    const check = () => document.hidden || stay.link.wake();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [stay]);

  return isDuelling(stay.type.value) ? <LazyDuel stay={stay} /> : <RaidScreen session={raid} />;
}

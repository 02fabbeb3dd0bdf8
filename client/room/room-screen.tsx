import { useEffect } from "preact/hooks";
import { keepAwake } from "../app/device.ts";
import { OnDemand } from "../app/on-demand.tsx";
import { isMusicOnScreen } from "../app/sound.ts";
import { RaidScreen } from "../raid/raid-screen.tsx";
import type { RaidSession } from "../raid/session.ts";
import { isDuelling, type Stay } from "./stay.ts";
import { Connecting } from "./waiting.tsx";

export function RoomScreen({ stay, raid }: { stay: Stay; raid: RaidSession }) {
  useEffect(keepAwake, []);
  useEffect(() => {
    const check = () => document.hidden || stay.link.wake();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [stay]);

  const presence = stay.presence.value;
  // Whoever came by a watch key is not on the party's sofa.
  const hearsScreen = presence?.grant.code !== undefined && presence.room.screenMusic;
  useEffect(() => {
    isMusicOnScreen.value = hearsScreen;
    return () => void (isMusicOnScreen.value = false);
  }, [hearsScreen]);

  if (stay.type.value === "brawl")
    return <OnDemand load={() => import("../brawl/brawl-screen.tsx")} props={{ stay }} />;
  if (!isDuelling(stay.type.value)) return <RaidScreen session={raid} />;
  return (
    <OnDemand
      load={() => import("../duel/duel-screen.tsx")}
      props={{ stay }}
      meanwhile={<Connecting toDuel />}
    />
  );
}

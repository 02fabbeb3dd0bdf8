import { useEffect } from "preact/hooks";
import { fillScreenAtFirstTouch, keepAwake } from "../app/device.ts";
import { leaveRoom } from "../app/navigation.ts";
import { OnDemand } from "../app/on-demand.tsx";
import { isMusicOnScreen } from "../app/sound.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { RaidScreen } from "../raid/raid-screen.tsx";
import type { RaidSession } from "../raid/session.ts";
import { useLeaveQuestion } from "./leave-question.tsx";
import { isDuelling, type Stay } from "./stay.ts";
import { Connecting, WaitingForPlace, WayOut } from "./waiting.tsx";

const COSTS = {
  en: {
    raid: "The raid goes on without you, and ends if you are the last one in it.",
    duel: "You give up your place, and any duel that is under way.",
    brawl: "Nobody else can run the brawl. Your roster is kept.",
  },
  fr: {
    raid: "Le raid continue sans vous, et prend fin s’il n’y reste personne.",
    duel: "Vous abandonnez votre place, et le duel s’il a commencé.",
    brawl: "Personne d’autre ne peut mener la mêlée. Votre liste est conservée.",
  },
};

interface Props {
  stay: Stay;
  raid: RaidSession;
}

function Game({ stay, raid }: Props) {
  // The queue has no presence, so this covers the way back to it too.
  if (stay.isWaiting.value && !stay.presence.value) return <WaitingForPlace />;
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

export function RoomScreen({ stay, raid }: Props) {
  useEffect(keepAwake, []);
  useEffect(() => {
    function check(): void {
      stay.noteVisibility();
      if (!document.hidden) stay.link.wake();
    }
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

  const type = stay.type.value;
  // A brawl's lists read as well upright.
  useEffect(() => (type && type !== "brawl" ? fillScreenAtFirstTouch() : undefined), [type]);

  const costs: Partial<Record<string, string>> = inLanguage(COSTS);
  const { ask, question } = useLeaveQuestion({
    onLeave: leaveRoom,
    detail: costs[type ?? ""],
    // A spectator has nothing to lose. After a reload, a player has a seat before the page hears of it.
    isActive: presence
      ? presence.grant.seat !== undefined
      : stay.link.destination.kind === "join" && !stay.isWaiting.value,
  });
  return (
    <WayOut.Provider value={ask}>
      <Game stay={stay} raid={raid} />
      {question}
    </WayOut.Provider>
  );
}

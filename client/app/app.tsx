import { currentRoom } from "../net/current-room.ts";
import { leavePage, route } from "../platform/navigation.ts";
import { LazyPage } from "../ui/lazy-page.tsx";
import { LazyScreen } from "../ui/lazy-screen.tsx";
import { Toast } from "../ui/toast.tsx";
import { OfferedRecoveryKeyDialog } from "../widgets/recovery-key/recovery-key-offer.tsx";
import { announceRoomEvents } from "../widgets/room/announcements.ts";
import { HomePage } from "./home/home.tsx";
import { ProblemScreen } from "./home/problem-screen.tsx";
import { PAGES } from "./pages.ts";
import { RoomScreen } from "./room-screen.tsx";

currentRoom.subscribe((session) => session && announceRoomEvents(session));

/** The route table. */
export function App() {
  const [current, roomSession] = [route.value, currentRoom.value];
  return (
    <>
      {current.name === "home" && <HomePage />}
      {current.name === "page" && (
        <LazyPage key={current.page} name={current.page} load={PAGES[current.page].load} onBack={leavePage} />
      )}
      {current.name === "room" && roomSession && <RoomScreen key={roomSession} roomSession={roomSession} />}
      {current.name === "replay" && (
        <LazyScreen
          key={`replay ${current.id ?? ""}`}
          load={() => import("../viewing/replay/replay-screen.tsx")}
          props={{ id: current.id, roomSession }}
        />
      )}
      {current.name === "tv" && (
        <LazyScreen key={current} load={() => import("../viewing/tv/tv-screen.tsx")} props={current} />
      )}
      {current.name === "practice" && (
        <LazyScreen
          key={current}
          load={() => import("../modes/raid/practice/practice-link-screen.tsx")}
          props={{ boss: current.boss }}
        />
      )}
      {current.name === "problem" && <ProblemScreen {...current} />}
      <OfferedRecoveryKeyDialog />
      <Toast />
    </>
  );
}

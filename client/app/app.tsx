import { Home } from "../home/home.tsx";
import { ProblemScreen } from "../home/problem-screen.tsx";
import { OfferedKeyDialog } from "../profile/key-offer.tsx";
import { RoomScreen } from "../room/room-screen.tsx";
import { Toast } from "../ui/toast.tsx";
import { LazyPage } from "./lazy-page.tsx";
import { leavePage, screen } from "./navigation.ts";
import { OnDemand } from "./on-demand.tsx";

export function App() {
  const current = screen.value;
  return (
    <>
      {current.name === "home" && <Home />}
      {current.name === "page" && <LazyPage key={current.page} name={current.page} onBack={leavePage} />}
      {current.name === "room" && <RoomScreen key={current.stay} stay={current.stay} raid={current.raid} />}
      {current.name === "replay" && (
        <OnDemand
          key={`replay ${current.id ?? ""}`}
          load={() => import("../watch/replay-screen.tsx")}
          props={current}
        />
      )}
      {current.name === "big-screen" && (
        <OnDemand key={current} load={() => import("../big-screen/big-screen.tsx")} props={current} />
      )}
      {current.name === "problem" && <ProblemScreen {...current} />}
      <OfferedKeyDialog />
      <Toast />
    </>
  );
}

import { Home } from "../home/home.tsx";
import { ProblemScreen } from "../home/problem-screen.tsx";
import { RaidScreen } from "../raid/raid-screen.tsx";
import { Toast } from "../ui/toast.tsx";
import { LazyPage } from "./lazy-page.tsx";
import { leavePage, screen } from "./navigation.ts";

export function App() {
  const current = screen.value;
  return (
    <>
      {current.name === "home" && <Home />}
      {current.name === "page" && <LazyPage key={current.page} name={current.page} onBack={leavePage} />}
      {current.name === "raid" && <RaidScreen key={current.session} session={current.session} />}
      {current.name === "problem" && (
        <ProblemScreen problem={current.problem} destination={current.destination} />
      )}
      <Toast />
    </>
  );
}

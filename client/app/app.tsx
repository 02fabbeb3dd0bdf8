import { Home } from "../home/home.tsx";
import { ProblemScreen } from "../home/problem-screen.tsx";
import { RaidScreen } from "../raid/raid-screen.tsx";
import { Toast } from "../ui/toast.tsx";
import { screen } from "./navigation.ts";

export function App() {
  const current = screen.value;
  return (
    <>
      {current.name === "home" && <Home />}
      {current.name === "raid" && <RaidScreen key={current.session} session={current.session} />}
      {current.name === "problem" && (
        <ProblemScreen problem={current.problem} destination={current.destination} />
      )}
      <Toast />
    </>
  );
}

import type { BattleView } from "../../../shared/battle/view.ts";
import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { useHudContext } from "../battle/hud-context.ts";
import { displayedTurn } from "../battle/turn-indicator.tsx";
import { WeatherBadge, type WeatherTimeLeft } from "./badge.tsx";
import type { WeatherMachine } from "./machine.tsx";

/** Counts the turn that the HUD shows. The view runs ahead of the picture, and may be past the change already. */
function timeLeft(view: BattleView, frame: BattleFrame): WeatherTimeLeft | undefined {
  const { sky, turn } = view;
  if (sky?.turnsLeft === undefined || frame.outcome) return undefined;
  if (sky.weather !== frame.sky?.weather) return { turns: 1 };
  return { turns: sky.turnsLeft + turn - displayedTurn(view, frame) };
}

interface Props {
  frame: BattleFrame;
  machine?: WeatherMachine;
  isTv?: boolean;
}

export function BattleWeather({ frame, ...props }: Props) {
  const { view } = useHudContext();
  if (!frame.sky) return null;
  const next = frame.outcome ? undefined : frame.forecast;
  return <WeatherBadge {...props} sky={frame.sky} mode="battle" left={timeLeft(view, frame)} next={next} />;
}

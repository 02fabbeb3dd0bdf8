import type { BattleView } from "../../../shared/battle/view.ts";
import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { useSight } from "../battle/sight.ts";
import { turnShown } from "../battle/turn-sign.tsx";
import { WeatherBadge, type TimeLeft } from "./badge.tsx";
import type { Machine } from "./machine.tsx";

/** Counts the turn that the HUD shows. The view runs ahead of the picture, and may be past the change already. */
function timeLeft(view: BattleView, frame: BattleFrame): TimeLeft | undefined {
  const { sky, turn } = view;
  if (sky?.turnsLeft === undefined || frame.outcome) return undefined;
  if (sky.weather !== frame.sky?.weather) return { turns: 1 };
  return { turns: sky.turnsLeft + turn - turnShown(view, frame) };
}

interface Props {
  frame: BattleFrame;
  machine?: Machine;
  unattended?: boolean;
}

export function BattleWeather({ frame, ...props }: Props) {
  const { view } = useSight();
  if (!frame.sky) return null;
  const next = frame.outcome ? undefined : frame.forecast;
  return <WeatherBadge {...props} sky={frame.sky} mode="battle" left={timeLeft(view, frame)} next={next} />;
}

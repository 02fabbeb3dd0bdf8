import { WILDS_RULES } from "../../../shared/content/wilds/rules.ts";
import { GAME_HOUR_MS } from "../../../shared/weather/world-clock.ts";
import { machineReadyAt } from "../../../shared/wilds/weather.ts";
import { formatDuration } from "../../platform/language/index.ts";
import { WeatherBadge } from "../../widgets/weather/badge.tsx";
import type { WeatherMachine } from "../../widgets/weather/machine.tsx";
import { WeatherNotice } from "../../widgets/weather/notice.tsx";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

const WARNING_SECONDS = 15;
const CALLED_MINUTES = (WILDS_RULES.calledHours * GAME_HOUR_MS) / 60_000;

function machineOf({ session, journey, status }: WildsProps): WeatherMachine | undefined {
  if (journey.machine === 0) return undefined;
  const t = wildsTexts();
  const seconds = Math.ceil((machineReadyAt(journey.progress) - status.now) / 1000);
  return {
    // With no level it has no buttons, and its help says when it will have them again.
    level: seconds > 0 ? 0 : journey.machine,
    obstacle: undefined,
    help: seconds > 0 ? t.machineReadyIn(formatDuration(seconds)) : t.machine(CALLED_MINUTES),
    onCall: (weather) => void session.roomSession.send("callWeather", { weather }),
  };
}

export function ValleyWeather({ isFree, ...wilds }: WildsProps & { isFree: boolean }) {
  const { sky, now } = wilds.status;
  const seconds = (sky.until - now) / 1000;
  const next = seconds <= WARNING_SECONDS ? sky.next : undefined;
  return (
    <>
      {/* The key shuts its details as something else opens. */}
      <WeatherBadge
        key={String(isFree)}
        {...{ sky, next }}
        mode="wilds"
        left={{ seconds }}
        machine={machineOf(wilds)}
      />
      <WeatherNotice sky={sky} />
    </>
  );
}

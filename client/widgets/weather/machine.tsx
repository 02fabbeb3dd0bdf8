import type { Sky } from "../../../shared/weather/climate.ts";
import { callsOf, type MachineCall } from "../../../shared/weather/machine.ts";
import { Button } from "../../ui/button.tsx";
import { WeatherIcon } from "./icon.tsx";
import { weatherTexts } from "./texts.ts";
import type { WEATHER_WORDS } from "./words.ts";

export interface Machine {
  level: number;
  /** Why it cannot be used now. */
  obstacle: keyof typeof WEATHER_WORDS.en.machine.obstacles | undefined;
  /** What a call does in this mode. */
  help: string;
  onCall: (weather: MachineCall) => void;
}

export const isReady = ({ level, obstacle }: Machine): boolean => level > 0 && !obstacle;

interface Props {
  machine: Machine;
  /** There is no point in calling its weather. */
  sky: Sky;
  onCalled: () => void;
}

export function MachineButtons({ machine, sky, onCalled }: Props) {
  const t = weatherTexts().machine;
  const { level, obstacle, help, onCall } = machine;
  function call(wanted: MachineCall): void {
    onCall(wanted);
    onCalled();
  }
  return (
    <div class="stack weather-machine" data-testid="machine" data-state={obstacle ?? "ready"}>
      {isReady(machine) && (
        <div class="row">
          {callsOf(level).map((each) => (
            <Button
              key={each}
              testId={`call-${each}`}
              disabled={each === sky.weather}
              onPress={() => call(each)}
            >
              <WeatherIcon weather={each} hour={sky.hour} /> {t.calls[each]}
            </Button>
          ))}
        </div>
      )}
      <p class="quiet">{obstacle ? t.obstacles[obstacle] : help}</p>
    </div>
  );
}

import type { Sky } from "../../../shared/weather/climate.ts";
import { weathersForMachineLevel, type MachineWeather } from "../../../shared/weather/machine.ts";
import { Button } from "../../ui/button.tsx";
import { WeatherIcon } from "./icon.tsx";
import { weatherTexts } from "./texts.ts";
import type { WEATHER_WORDS } from "./words.ts";

export interface WeatherMachine {
  level: number;
  /** Why it cannot be used now. */
  obstacle: keyof typeof WEATHER_WORDS.en.machine.obstacles | undefined;
  /** What a call does in this mode. */
  help: string;
  onCall: (weather: MachineWeather) => void;
}

export const isMachineReady = ({ level, obstacle }: WeatherMachine): boolean => level > 0 && !obstacle;

interface Props {
  machine: WeatherMachine;
  /** There is no point in calling its weather. */
  sky: Sky;
  onCalled: () => void;
}

export function MachineButtons({ machine, sky, onCalled }: Props) {
  const t = weatherTexts().machine;
  const { level, obstacle, help, onCall } = machine;
  function call(wanted: MachineWeather): void {
    onCall(wanted);
    onCalled();
  }
  return (
    <div class="stack weather-machine" data-testid="machine" data-state={obstacle ?? "ready"}>
      {isMachineReady(machine) && (
        <div class="row">
          {weathersForMachineLevel(level).map((each) => (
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

import { useState } from "preact/hooks";
import { temperatureOf, type Sky } from "../../../shared/weather/climate.ts";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import { useBack } from "../../platform/back-button.ts";
import { formatDuration, texts } from "../../platform/language/index.ts";
import { settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { describeWeatherEffects, type GameModeWithWeather, type WeatherEffectLine } from "./effects.ts";
import { WeatherIcon } from "./icon.tsx";
import { isMachineReady, MachineButtons, type WeatherMachine } from "./machine.tsx";
import { weatherTexts } from "./texts.ts";
import { formatDegrees, weatherName, weatherPhrase } from "./words.ts";

export type WeatherTimeLeft = { seconds: number } | { turns: number };

interface Props {
  sky: Sky;
  mode: GameModeWithWeather;
  /** Left out if no end is known. */
  left?: WeatherTimeLeft;
  /** The weather that has been announced, for when that time is up. */
  next?: WeatherKind;
  /** The viewer's, if they have one. Its buttons are among the details. */
  machine?: WeatherMachine;
  onOpen?: () => void;
  /** On the TV nobody can tap, so the effects are always listed. */
  isTv?: boolean;
}

const formatLeft = (left: WeatherTimeLeft): string =>
  "turns" in left ? weatherTexts().turns(left.turns) : formatDuration(Math.max(0, Math.ceil(left.seconds)));

const EffectList = ({ effects }: { effects: WeatherEffectLine[] }) => (
  <ul class="weather-effects">
    {effects.map(({ icon, words }) => (
      <li key={icon}>
        <Icon name={icon} /> {words}
      </li>
    ))}
  </ul>
);

/** The weather at a glance, and its details on a tap. They are no dialog: the other thumb goes on running. */
export function WeatherBadge({ sky, mode, left, next, machine, onOpen, isTv = false }: Props) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  useBack(close, isOpen);
  function open(): void {
    setOpen(true);
    onOpen?.();
  }
  const t = weatherTexts();
  const { language } = settings.value;
  const nameOf = (weather: WeatherKind) => weatherName({ ...sky, weather }, language);
  const effects = describeWeatherEffects(sky, mode, language);
  const time = left && formatLeft(left);
  const warning = next && time && t.coming(nameOf(next), time);
  const when = [
    t.climates[sky.climate],
    t.seasons[sky.season],
    t.hour(Math.floor(sky.hour)),
    warning ?? (time && t.lasts(time)),
  ];

  return (
    <div class="weather" data-testid="weather" data-weather={sky.weather}>
      <Button look="bare" testId="weather-badge" pressed={isOpen} onPress={isOpen ? close : open}>
        <span class="weather-chip">
          <span class="row">
            <WeatherIcon {...sky} />
            <b class="phrase">{weatherPhrase(sky, language)}</b>
          </span>
          <span>{formatDegrees(temperatureOf(sky))}</span>
          <span class="row signs">
            {!isTv && effects.map(({ icon }) => <Icon key={icon} name={icon} />)}
            {machine && isMachineReady(machine) && (
              <span class="machine-sign" role="img" aria-label={t.machine.name}>
                <Icon name="machine" />
              </span>
            )}
          </span>
          {next && warning ? (
            <span class="row left warning" data-testid="forecast">
              <WeatherIcon weather={next} hour={sky.hour} /> {warning}
            </span>
          ) : (
            time && <span class="left">{time}</span>
          )}
        </span>
      </Button>
      {isTv && <EffectList effects={effects} />}
      {isOpen && (
        <section class="panel weather-details" data-testid="weather-details">
          <header class="row">
            <WeatherIcon {...sky} />
            <h2>{nameOf(sky.weather)}</h2>
            <small class="quiet">{when.filter(Boolean).join(" · ")}</small>
            <Button look="bare" icon="close" label={texts.value.close} onPress={close} />
          </header>
          {effects.length > 0 ? <EffectList effects={effects} /> : <p class="quiet">{t.noEffect}</p>}
          {machine && <MachineButtons machine={machine} sky={sky} onCalled={close} />}
        </section>
      )}
    </div>
  );
}

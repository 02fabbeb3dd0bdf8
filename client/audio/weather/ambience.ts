import { isNight, type Sky } from "../../../shared/weather/climate.ts";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import { GustingNoise } from "./gusting-noise.ts";
import { OccasionalSounds, type OccasionalSound } from "./occasional-sounds.ts";
import { RainSound } from "./rain.ts";
import { AMBIENT_SOUNDS, WIND_BANDS } from "./weather-sounds.ts";

type AmbientName = keyof typeof AMBIENT_SOUNDS;

/** From the mean seconds between two of each. */
const every = (seconds: Partial<Record<AmbientName, number>>): OccasionalSound[] =>
  Object.entries(seconds).map(([name, every]) => ({ sound: AMBIENT_SOUNDS[name as AmbientName], every }));

/** `day` and `night` are the animals, which keep quiet in a weather that has `sounds` of its own. */
const AMBIENCES: Record<
  WeatherKind,
  { wind: number; rain?: number } & Partial<Record<"sounds" | "day" | "night", OccasionalSound[]>>
> = {
  sunny: { wind: 0.2, day: every({ warbler: 5, finch: 8 }), night: every({ cricket: 2, owl: 13 }) },
  cloudy: { wind: 0.5, day: every({ finch: 14 }), night: every({ owl: 10 }) },
  rain: { wind: 0.3, rain: 1, sounds: every({ drips: 1.3 }) },
  storm: { wind: 1.25, rain: 1.4, sounds: every({ thunder: 11 }) },
  snow: { wind: 1 },
  heatwave: { wind: 0.08, day: every({ cicada: 2.6 }), night: every({ cricket: 1.2 }) },
};

/** The weather's sound: wind and rain, which fade between weathers, and occasional animals or thunder. */
export class WeatherAmbience {
  private readonly wind: GustingNoise;
  /** Created when it first rains. */
  private rain: RainSound | undefined;
  private readonly occasional: OccasionalSounds;

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {
    this.wind = new GustingNoise(bank.noise, output, WIND_BANDS);
    this.occasional = new OccasionalSounds(bank, output);
  }

  /** Call once a frame. `gusts` scales the wind. A sheltered place has neither wind nor animals. */
  follow(sky: Sky, gusts = 1, isSheltered = false): void {
    const { wind, rain = 0, sounds, day, night } = AMBIENCES[sky.weather];
    this.wind.setStrength(isSheltered ? 0 : wind * gusts);
    if (rain > 0) this.rain ??= new RainSound(this.bank.noise, this.output);
    this.rain?.setStrength(rain);
    const animals = isNight(sky.hour) ? night : day;
    this.occasional.follow(isSheltered ? sounds : (sounds ?? animals));
  }
}

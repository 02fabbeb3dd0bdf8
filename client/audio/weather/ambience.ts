import { isNight, type Sky } from "../../../shared/weather/climate.ts";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import { VoicePool } from "../mix/voice-pool.ts";
import { createNoiseGenerator } from "../synth/noise.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import { RainSound } from "./rain.ts";
import { AMBIENT_SOUNDS } from "./weather-sounds.ts";
import { WindSound } from "./wind.ts";

/** Each sound that comes now and then, with the mean seconds between two. */
type AmbientIntervals = Partial<Record<keyof typeof AMBIENT_SOUNDS, number>>;

const AMBIENCES: Record<
  WeatherKind,
  { wind: number; rain?: number; day?: AmbientIntervals; night?: AmbientIntervals }
> = {
  sunny: { wind: 0.2, day: { warbler: 5, finch: 8 }, night: { cricket: 2, owl: 13 } },
  cloudy: { wind: 0.5, day: { finch: 14 }, night: { owl: 10 } },
  rain: { wind: 0.3, rain: 1, day: { drips: 1.3 }, night: { drips: 1.3 } },
  storm: { wind: 1.25, rain: 1.4, day: { thunder: 11 }, night: { thunder: 11 } },
  snow: { wind: 1 },
  heatwave: { wind: 0.08, day: { cicada: 2.6 }, night: { cricket: 1.2 } },
};

const AMBIENT_GAIN = 0.4;

/** The weather's sound: wind and rain, which fade between weathers, and occasional animals or thunder. */
export class WeatherAmbience {
  private readonly wind: WindSound;
  /** Created when it first rains. */
  private rain: RainSound | undefined;
  private readonly voices: VoicePool;
  private readonly random = createNoiseGenerator(3);
  private calls: AmbientIntervals | undefined;
  /** When each of them is next heard, on the context's clock. */
  private due: { name: keyof AmbientIntervals; every: number; at: number }[] = [];

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {
    this.wind = new WindSound(bank.noise, output);
    this.voices = new VoicePool(bank, output, { voices: 3, variation: 0.1 });
  }

  /** Call once a frame. `gusts` scales the wind. */
  follow(sky: Sky, gusts = 1): void {
    const { wind, rain = 0, day, night } = AMBIENCES[sky.weather];
    this.wind.setStrength(wind * gusts);
    if (rain > 0) this.rain ??= new RainSound(this.bank.noise, this.output);
    this.rain?.setStrength(rain);

    const now = this.output.context.currentTime;
    this.schedule(isNight(sky.hour) ? night : day, now);
    for (const call of this.due) {
      if (now < call.at) continue;
      call.at = now + call.every * (1 + this.random() / 2);
      this.voices.play(AMBIENT_SOUNDS[call.name], { gain: AMBIENT_GAIN, pan: 0.8 * this.random() });
    }
  }

  private schedule(calls: AmbientIntervals | undefined, now: number): void {
    if (calls === this.calls) return;
    this.calls = calls;
    const entries = Object.entries(calls ?? {}) as [keyof AmbientIntervals, number][];
    this.due = entries.map(([name, every]) => ({ name, every, at: now + every / 4 }));
    this.bank
      .load(entries.map(([name]) => AMBIENT_SOUNDS[name]))
      .catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
  }
}

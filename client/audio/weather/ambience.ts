import { isNight, type Sky } from "../../../shared/weather/climate.ts";
import type { WeatherKind } from "../../../shared/weather/table.ts";
import { VoicePool } from "../mix/voice-pool.ts";
import { noiseStream } from "../synth/noise.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import { Rain } from "./rain.ts";
import { SKY_SOUNDS } from "./sky-sounds.ts";
import { Wind } from "./wind.ts";

/** Each sound that comes now and then, with the mean seconds between two. */
type Calls = Partial<Record<keyof typeof SKY_SOUNDS, number>>;

const AMBIENCES: Record<WeatherKind, { wind: number; rain?: number; day?: Calls; night?: Calls }> = {
  sunny: { wind: 0.2, day: { warbler: 5, finch: 8 }, night: { cricket: 2, owl: 13 } },
  cloudy: { wind: 0.5, day: { finch: 14 }, night: { owl: 10 } },
  rain: { wind: 0.3, rain: 1, day: { drips: 1.3 }, night: { drips: 1.3 } },
  storm: { wind: 1.25, rain: 1.4, day: { thunder: 11 }, night: { thunder: 11 } },
  snow: { wind: 1 },
  heatwave: { wind: 0.08, day: { cicada: 2.6 }, night: { cricket: 1.2 } },
};

const CALL_GAIN = 0.4;

/** The sound of a sky: wind and rain, which fade from one weather to the next, and whatever calls out under it. */
export class Ambience {
  private readonly wind: Wind;
  /** Built at the first drop. */
  private rain: Rain | undefined;
  private readonly voices: VoicePool;
  private readonly stray = noiseStream(3);
  private calls: Calls | undefined;
  /** When each of them is next heard, on the context's clock. */
  private due: { name: keyof Calls; every: number; at: number }[] = [];

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {
    this.wind = new Wind(bank.noise, output);
    this.voices = new VoicePool(bank, output, { voices: 3, variation: 0.1 });
  }

  /** Call once a frame. `gusts` scales the wind. */
  follow(sky: Sky, gusts = 1): void {
    const { wind, rain = 0, day, night } = AMBIENCES[sky.weather];
    this.wind.blow(wind * gusts);
    if (rain > 0) this.rain ??= new Rain(this.bank.noise, this.output);
    this.rain?.pour(rain);

    const now = this.output.context.currentTime;
    this.awaken(isNight(sky.hour) ? night : day, now);
    for (const call of this.due) {
      if (now < call.at) continue;
      call.at = now + call.every * (1 + this.stray() / 2);
      this.voices.play(SKY_SOUNDS[call.name], { gain: CALL_GAIN, pan: 0.8 * this.stray() });
    }
  }

  private awaken(calls: Calls | undefined, now: number): void {
    if (calls === this.calls) return;
    this.calls = calls;
    const entries = Object.entries(calls ?? {}) as [keyof Calls, number][];
    this.due = entries.map(([name, every]) => ({ name, every, at: now + every / 4 }));
    this.bank
      .load(entries.map(([name]) => SKY_SOUNDS[name]))
      .catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
  }
}

import type { SampleBank } from "../synth/sample-bank.ts";
import { GustingNoise } from "../weather/gusting-noise.ts";
import { OccasionalSounds } from "../weather/occasional-sounds.ts";
import type { Ambience } from "./arena-sound.ts";

/** An arena's own noise, under the weather's. One fades into the next. */
export class ArenaAmbience {
  private readonly occasional: OccasionalSounds;
  private ambience: Ambience | undefined;
  private noise: GustingNoise | undefined;

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {
    this.occasional = new OccasionalSounds(bank, output);
  }

  /** Call once a frame. */
  follow(ambience: Ambience | undefined): void {
    this.occasional.follow(ambience?.sounds);
    if (ambience === this.ambience) return;
    this.ambience = ambience;
    this.noise?.stop();
    this.noise = ambience && new GustingNoise(this.bank.noise, this.output, ambience.bands);
    this.noise?.setStrength(1);
  }
}

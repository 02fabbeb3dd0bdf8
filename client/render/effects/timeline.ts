interface RunningEffect {
  age: number;
  seconds: number;
  draw: (life: number) => void;
}

/** More than this at once is a backlog, of which the oldest will not be missed. */
const CAPACITY = 96;

/** Plays short effects: each is a function that draws itself, given how far through its life it is. */
export class EffectTimeline {
  private readonly playing = new Set<RunningEffect>();

  play(seconds: number, draw: (life: number) => void): void {
    const [oldest] = this.playing;
    if (oldest && this.playing.size >= CAPACITY) this.playing.delete(oldest);
    this.playing.add({ age: 0, seconds, draw });
  }

  clear(): void {
    this.playing.clear();
  }

  draw(deltaSeconds: number): void {
    for (const effect of this.playing) {
      effect.draw(effect.age / effect.seconds);
      effect.age += deltaSeconds;
      if (effect.age >= effect.seconds) this.playing.delete(effect);
    }
  }
}

interface RunningEffect {
  age: number;
  seconds: number;
  draw: (life: number) => void;
}

/** Beyond this many at once, the oldest is dropped. */
const CAPACITY = 96;

/** Plays short effects. Each is a function that draws it, given its progress from 0 to 1. */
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

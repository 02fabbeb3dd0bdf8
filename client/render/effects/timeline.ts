interface RunningEffect {
  age: number;
  seconds: number;
  draw: (life: number) => void;
}

interface DelayedEffect {
  seconds: number;
  start: () => void;
}

/** Beyond this many at once, the oldest is dropped. */
const CAPACITY = 192;

/** Plays short effects. Each is a function that draws it, given its progress from 0 to 1. */
export class EffectTimeline {
  private readonly playing = new Set<RunningEffect>();
  private readonly waiting = new Set<DelayedEffect>();

  play(seconds: number, draw: (life: number) => void): void {
    const [oldest] = this.playing;
    if (oldest && this.playing.size >= CAPACITY) this.playing.delete(oldest);
    this.playing.add({ age: 0, seconds, draw });
  }

  after(seconds: number, start: () => void): void {
    this.waiting.add({ seconds, start });
  }

  clear(): void {
    this.waiting.clear();
    this.playing.clear();
  }

  draw(deltaSeconds: number): void {
    for (const delayed of this.waiting) {
      if ((delayed.seconds -= deltaSeconds) > 0) continue;
      this.waiting.delete(delayed);
      delayed.start();
    }
    for (const effect of this.playing) {
      effect.draw(effect.age / effect.seconds);
      effect.age += deltaSeconds;
      if (effect.age >= effect.seconds) this.playing.delete(effect);
    }
  }
}

import { signal } from "@preact/signals";
import {
  advanceAsteroidGame,
  createAsteroidGame,
  type AsteroidGameEvent,
} from "../../../shared/asteroids/game.ts";
import { ASTEROID } from "../../../shared/asteroids/rules.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { sound } from "../../audio/sound.ts";
import { vibrateIfEnabled } from "../../platform/haptics.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import { ASTEROID_SOUNDS, SCORE_CHIMES } from "./sounds.ts";

const BEST_KEY = "asteroidsBest";

function storedBest(): number {
  const stored = loadStored(BEST_KEY);
  return typeof stored === "number" && Number.isSafeInteger(stored) && stored > 0 ? stored : 0;
}

const newFlight = () => createAsteroidGame(Math.random() * 2 ** 31);

/** The asteroid game's state across flights: pausing, sounds and the best score. */
export class AsteroidsGame {
  readonly stage = signal<"ready" | "flying" | "paused" | "over">("ready");
  readonly score = signal(0);
  /** The score to beat: the best one before this flight. */
  best = storedBest();
  flight = newFlight();

  /** Takes off, or goes on after a pause. */
  play(): void {
    if (this.flight.isOver) {
      this.best = Math.max(this.best, this.flight.score, storedBest());
      this.flight = newFlight();
      this.score.value = 0;
    }
    if (this.stage.peek() !== "paused") sound.cue(ASTEROID_SOUNDS.takeOff);
    this.stage.value = "flying";
  }

  pause(): void {
    if (this.stage.peek() === "flying") this.stage.value = "paused";
  }

  advance(stick: Point, seconds: number): AsteroidGameEvent[] {
    if (this.stage.peek() !== "flying") return [];
    const events = advanceAsteroidGame(this.flight, stick, seconds);
    if (this.flight.score > this.score.peek()) this.onScore(this.flight.score);
    if (this.flight.isOver) this.onCrash();
    return events;
  }

  private onScore(score: number): void {
    this.score.value = score;
    // Saved at once, since a match may start at any moment.
    if (score > storedBest()) saveStored(BEST_KEY, score);
    const chime = SCORE_CHIMES[(score / ASTEROID.points - 1) % SCORE_CHIMES.length];
    if (chime) sound.cue(chime);
  }

  private onCrash(): void {
    this.stage.value = "over";
    vibrateIfEnabled(120);
    sound.cue(ASTEROID_SOUNDS.crash);
    if (this.flight.score > this.best) sound.cue(ASTEROID_SOUNDS.record);
  }
}

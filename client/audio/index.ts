import type { ReadonlySignal } from "@preact/signals";
import type { RaidEvent, RaidFrame } from "../../shared/view/raid-frame.ts";
import type { Sky } from "../../shared/weather/climate.ts";
import type { AudioEngine, EffectsBus } from "./audio-engine.ts";
import type { InterfaceCue } from "./interface-sounds.ts";
import type * as LiveEngine from "./live-engine.ts";
import type { Volumes } from "./mix/mixer.ts";
import type { MusicPiece } from "./music/notation.ts";
import type { SoundRecipe } from "./synth/sound.ts";
import { unlockAudio } from "./unlock.ts";

export type { Volumes };

export interface GameAudio {
  /** Once an animation frame. `seat` is the listener's hero. */
  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined): void;
  cue(cue: InterfaceCue | SoundRecipe): void;
  /** Call once an animation frame to play this piece instead of the raid's music. Undefined ends the override. */
  overrideMusic(piece: MusicPiece | undefined): void;
  /** Plays this sky's ambience instead of the raid's, until the returned function is called. The latest call wins. */
  overrideSky(sky: Sky): () => void;
  /** For a game mode that brings its own effects. Undefined while nothing can be heard. */
  effectsBus(): EffectsBus | undefined;
  configure(volumes: Volumes): void;
  /** Starts without a gesture, where the browser allows that: a kiosk, or streaming software. */
  start(): void;
  isAudible(): boolean;
}

const ADVANCE_EVERY_MS = 200;

/** The game's sound. It starts once it has a gesture and its engine's code, and stays silent where there is no Web Audio. */
export function createGameAudio(
  volumes: Volumes,
  engineCode: ReadonlySignal<typeof LiveEngine | undefined>,
  onOpen?: () => void,
): GameAudio {
  let context: AudioContext | undefined;
  let engine: AudioEngine | undefined;
  const skies: Sky[] = [];

  /** A suspended context queues sounds, and would play them all at once when it resumes. */
  const isAudible = () => context?.state === "running" && !document.hidden;
  const audible = () => (isAudible() ? engine : undefined);

  const start = unlockAudio((opened) => {
    context = opened;
    engineCode.subscribe((code) => (engine = code?.startEngine(opened, volumes)));
    setInterval(() => audible()?.advance(), ADVANCE_EVERY_MS);
    onOpen?.();
  });

  return {
    play: (frame, events, seat) => audible()?.play(frame, events, seat, skies.at(-1)),
    cue: (cue) => audible()?.cue(cue),
    overrideMusic: (piece) => (piece ? audible() : engine)?.overrideMusic(piece),
    overrideSky(sky) {
      skies.push(sky);
      return () => void skies.splice(skies.indexOf(sky), 1);
    },
    effectsBus: () => audible()?.effectsBus,
    start,
    isAudible,
    configure(chosen) {
      volumes = chosen;
      engine?.configure(chosen);
    },
  };
}

import type { RaidEvent, RaidFrame } from "../../shared/view/raid-frame.ts";
import type { Sky } from "../../shared/weather/climate.ts";
import { AudioEngine, type EffectsBus } from "./audio-engine.ts";
import type { InterfaceCue } from "./interface-sounds.ts";
import type { Volumes } from "./mix/mixer.ts";
import type { MusicPiece } from "./music/notation.ts";
import { SampleBank } from "./synth/sample-bank.ts";
import type { SoundRecipe } from "./synth/sound.ts";
import { unlockAudio } from "./unlock.ts";

export type { Volumes };

export interface GameAudio {
  /** Once an animation frame. `seat` is the listener's hero. */
  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined): void;
  cue(cue: InterfaceCue | SoundRecipe): void;
  /** Once an animation frame, to play this piece in place of the raid's. Undefined gives the music back. */
  insist(piece: MusicPiece | undefined): void;
  /** Sounds this sky in place of the raid's, until the function that it returns is called. The latest is heard. */
  openSky(sky: Sky): () => void;
  /** For a game mode that brings its own effects. Undefined while nothing can be heard. */
  desk(): EffectsBus | undefined;
  configure(volumes: Volumes): void;
  /** Starts without a gesture, where the browser allows that: a kiosk, or streaming software. */
  start(): void;
  isAudible(): boolean;
}

const ADVANCE_EVERY_MS = 200;

/** The game's sound. It starts at the first gesture, and stays silent where there is no Web Audio. */
export function createGameAudio(volumes: Volumes, onOpen?: () => void): GameAudio {
  let context: AudioContext | undefined;
  let soundscape: AudioEngine | undefined;
  const skies: Sky[] = [];

  /** A stopped context keeps what it is given, and would play it all at once on waking. */
  const audible = () => (context?.state === "running" && !document.hidden ? soundscape : undefined);

  const start = unlockAudio((opened) => {
    context = opened;
    soundscape = new AudioEngine(opened, new SampleBank(), volumes);
    soundscape.load().catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
    setInterval(() => audible()?.advance(), ADVANCE_EVERY_MS);
    onOpen?.();
  });

  return {
    play: (frame, events, seat) => audible()?.play(frame, events, seat, skies.at(-1)),
    cue: (cue) => audible()?.cue(cue),
    insist: (piece) => (piece ? audible() : soundscape)?.insist(piece),
    openSky(sky) {
      skies.push(sky);
      return () => void skies.splice(skies.indexOf(sky), 1);
    },
    desk: () => audible()?.desk,
    start,
    isAudible: () => audible() !== undefined,
    configure(chosen) {
      volumes = chosen;
      soundscape?.configure(chosen);
    },
  };
}

import { signal } from "@preact/signals";
import { createGameAudio } from "../../../../client/audio/index.ts";
import * as liveEngine from "../../../../client/audio/live-engine.ts";
import { measure } from "./measure.ts";
import { pileUp, stillFrame } from "./scenes.ts";
import { BATTLE_SOUND_NAMES, SOUND_NAMES, TAKES } from "./takes.ts";

let audio;

/** What the tests call, through `page.evaluate`. */
window.studio = {
  soundNames: SOUND_NAMES,
  battleSoundNames: BATTLE_SOUND_NAMES,
  record: async (take, ...options) => measure(await TAKES[take](...options)),

  startGame() {
    audio = createGameAudio({ music: 1, effects: 1 }, signal(liveEngine));
  },

  /** Calls everything that the game calls. */
  playBusyFrame() {
    const frame = stillFrame();
    audio.configure({ music: 0.5, effects: 0.5 });
    audio.play(frame, pileUp(frame), 0);
    audio.cue("click");
  },
};

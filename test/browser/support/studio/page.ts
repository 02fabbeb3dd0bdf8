import { signal } from "@preact/signals";
import { createGameAudio } from "../../../../client/audio/index.ts";
import * as liveEngine from "../../../../client/audio/live-engine.ts";
import { SampleBank } from "../../../../client/audio/synth/sample-bank.ts";
import { ENCOUNTER_SOUNDS } from "./catalogue.ts";
import { measure } from "./measure.ts";
import { pileUp, stillFrame } from "./scenes.ts";
import { spectrogramOf } from "./spectrogram.ts";
import { BATTLE_SOUND_NAMES, SOUND_NAMES, TAKES } from "./takes.ts";

let audio;

/** What the tests call, through `page.evaluate`. */
window.studio = {
  soundNames: SOUND_NAMES,
  battleSoundNames: BATTLE_SOUND_NAMES,
  record: async (take, ...options) => measure(await TAKES[take](...options)),

  /** As `record`, with the spectrogram of both channels together, and the take's `names`. */
  async analyse(name, ...options) {
    const take = await TAKES[name](...options);
    const mono = take.left.map((sample, index) => (sample + take.right[index]) / 2);
    return { ...(await measure(take)), names: take.names, spectrogram: spectrogramOf(mono, take.sampleRate) };
  },

  /** Each sound that an encounter may pick, before the mixer. */
  async surveyEncounterSounds() {
    const takes = [];
    for (const name of ENCOUNTER_SOUNDS.keys()) {
      const sample = await TAKES.sample(name);
      takes.push({
        name,
        ...(await measure(sample)),
        spectrogram: spectrogramOf(sample.left, sample.sampleRate),
      });
    }
    return takes;
  },

  /** Goes through three bosses, the second without waiting. Tells for each whether its cry is still in memory. */
  async changeEncounters() {
    const bank = new SampleBank();
    const species = ["dragon", "golem", "tidecoil"];
    const cries = species.map((each) => ENCOUNTER_SOUNDS.get(`boss-pain.${each}`));
    await bank.swapIn([cries[0]]);
    await Promise.all(cries.slice(1).map((cry) => bank.swapIn([cry])));
    return cries.map((cry) => bank.get(cry) !== undefined);
  },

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

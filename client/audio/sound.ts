import { effect, signal } from "@preact/signals";
import { defer } from "../platform/deferred.ts";
import { settings } from "../platform/settings.ts";
import { createGameAudio } from "./index.ts";

/** Browsers allow no sound before the first gesture. */
export const hasSoundStarted = signal(false);

export const soundEngine = defer("sound", () => import("./live-engine.ts"));

export const sound = createGameAudio(
  settings.value,
  soundEngine.module,
  () => (hasSoundStarted.value = true),
);

/** The party's big screen is playing the music. Phones that joined in would each be a little off the beat. */
export const isMusicOnTv = signal(false);

effect(() => {
  const { music, effects, ownMusic } = settings.value;
  sound.configure({ effects, music: isMusicOnTv.value && !ownMusic ? 0 : music });
});

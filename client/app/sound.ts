import { effect, signal } from "@preact/signals";
import { createAudio } from "../audio/index.ts";
import { settings } from "../settings/settings.ts";
import { explainSilentMode } from "../audio/silent-mode.ts";

export const sound = createAudio(settings.value, explainSilentMode);

/** The party's big screen is playing the music. Phones that joined in would each be a little off the beat. */
export const isMusicOnScreen = signal(false);

effect(() => {
  const { music, effects, ownMusic } = settings.value;
  sound.configure({ effects, music: isMusicOnScreen.value && !ownMusic ? 0 : music });
});

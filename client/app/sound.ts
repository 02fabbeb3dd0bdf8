import { effect } from "@preact/signals";
import { createAudio } from "../audio/index.ts";
import { settings } from "../settings/settings.ts";

export const sound = createAudio(settings.value);

effect(() => sound.configure(settings.value));

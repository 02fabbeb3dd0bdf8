import { computed } from "@preact/signals";
import { texts } from "../platform/language/index.ts";
import { settings } from "../platform/settings.ts";
import { loadStored, saveStored } from "../platform/storage.ts";
import { toast } from "../ui/toast.tsx";

/**
 * An iPhone's silent mode mutes Web Audio, and a page cannot tell. So it is said when the sound first starts, and
 * to whoever turns a volume up. Playing through it would sound where its owner wants quiet, and stop their music.
 */
export function explainSilentMode(): void {
  if (!navigator.userAgent.includes("iPhone")) return;
  let before = loadStored("silentModeHint") === true ? Infinity : 0;
  saveStored("silentModeHint", true);
  computed(() => settings.value.music + settings.value.effects).subscribe((volume) => {
    if (volume > before) toast(texts.value.silentMode);
    before = volume;
  });
}

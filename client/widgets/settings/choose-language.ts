import { fetchChunk } from "../../platform/chunks.ts";
import { isLanguageLoaded, loadLanguage, texts } from "../../platform/language/index.ts";
import { changeSettings, type Settings } from "../../platform/settings.ts";
import { toast } from "../../ui/toast.tsx";

let wanted: Settings["language"] | undefined;

/** Changes language once its texts are there. If they cannot be had, it says so and keeps the current one. */
export async function chooseLanguage(language: Settings["language"]): Promise<void> {
  wanted = language;
  try {
    if (!isLanguageLoaded(language)) await fetchChunk(language).then(() => loadLanguage(language));
    if (wanted === language) changeSettings({ language });
  } catch {
    if (wanted === language) toast(texts.value.settings.languageFailed);
  }
}

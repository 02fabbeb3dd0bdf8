import type { ComponentChildren } from "preact";
import { isMusicOnTv } from "../../audio/sound.ts";
import { texts } from "../../platform/language/index.ts";
import { changeSettings, settings, type Settings } from "../../platform/settings.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ChoiceField, Slider, Toggle } from "../../ui/fields.tsx";
import { chooseLanguage } from "./choose-language.ts";
import { NameField } from "./name-field.tsx";

/** Each language names itself, for whoever cannot read the current one. */
const LANGUAGE_NAMES = { fr: "Français", en: "English" };

export function SettingsDialog({ onClose, action }: { onClose: () => void; action?: ComponentChildren }) {
  const labels = texts.value.settings;
  const bind = <Key extends keyof Settings>(key: Key) => ({
    label: labels[key],
    value: settings.value[key],
    onChange: (value: Settings[Key]) => changeSettings({ [key]: value }),
  });
  return (
    <Dialog title={labels.title} onClose={onClose} action={action}>
      <div class="columns">
        <div class="stack">
          <NameField />
          <ChoiceField
            {...bind("language")}
            names={LANGUAGE_NAMES}
            onChange={(language) => void chooseLanguage(language)}
          />
          <ChoiceField {...bind("quality")} names={labels.qualities} />
          <Slider {...bind("music")} />
          <Slider {...bind("effects")} />
          {isMusicOnTv.value && <Toggle {...bind("ownMusic")} />}
        </div>
        <div class="stack">
          <Toggle {...bind("haptics")} />
          <Toggle {...bind("leftHanded")} />
          <Toggle {...bind("reducedMotion")} />
          <Toggle {...bind("reducedFlashes")} />
          <Toggle {...bind("cheers")} />
        </div>
      </div>
    </Dialog>
  );
}

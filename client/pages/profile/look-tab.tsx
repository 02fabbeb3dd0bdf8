import { HERO_CLASSES, RACES } from "../../../shared/content/looks.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { NameField } from "../../widgets/settings/name-field.tsx";
import type { ProfileTabProps } from "./use-profile.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";

export function LookTab({ profile: { look }, onLook }: ProfileTabProps) {
  const t = heroTexts.value;
  return (
    <div class="look-tab">
      <NameField />
      <div>
        <Tabs
          label={t.heroClass}
          options={HERO_CLASSES}
          value={look.heroClass}
          onChange={(heroClass) => onLook({ heroClass })}
          renderOption={(heroClass) => (
            <>
              <Icon name={CLASS_ICONS[heroClass].badge} /> {t.classes[heroClass]}
            </>
          )}
        />
        <p class="quiet">{t.classBlurbs[look.heroClass]}</p>
      </div>
      <div>
        <Tabs
          label={t.race}
          options={RACES}
          value={look.race}
          onChange={(race) => onLook({ race })}
          renderOption={(race) => t.races[race]}
        />
        <p class="quiet">{t.raceBlurbs[look.race]}</p>
      </div>
    </div>
  );
}

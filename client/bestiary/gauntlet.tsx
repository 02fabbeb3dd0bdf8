import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { BattleSimulation, GAUNTLET_LEVEL, GAUNTLET_LIMITS } from "../../shared/battle/battle-simulation.ts";
import { Hero, type HeroStats } from "../../shared/combat/hero.ts";
import { MAX_LEVEL } from "../../shared/combat/progress.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";
import { guestName } from "../app/guest.ts";
import { battleWords } from "../battle/describe.ts";
import { heroTexts } from "../i18n/heroes.ts";
import { texts } from "../i18n/index.ts";
import { syncProfile } from "../profile/profile.ts";
import { settings } from "../settings/settings.ts";
import { Tabs } from "../ui/tabs.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { CheckedField, CountField } from "./checked-field.tsx";
import { ReportActions, ReportTable } from "./report-table.tsx";
import { bestiaryTexts } from "./texts.ts";

/** Kept outside the component, so that a look at another tab loses nothing. */
const chosen = signal<HeroStats & { seed: number }>({ lvl: GAUNTLET_LEVEL, seed: 1 });
const change = (changes: Partial<typeof chosen.value>) => (chosen.value = { ...chosen.value, ...changes });

export function Gauntlet() {
  const t = bestiaryTexts();
  const words = battleWords();
  const heroes = heroTexts.value;
  const { language } = settings.value;
  const { seed, ...stats } = chosen.value;
  // The form starts as the visitor's own hero, and works as well without it.
  const look = useLoaded(syncProfile).value?.look;
  const hero = new Hero({ name: guestName.value, race: look?.race, heroClass: look?.heroClass, ...stats });
  const { report } = useMemo(
    () => new BattleSimulation({ seed, language }).gauntlet(hero),
    [chosen.value, hero.name, look, language],
  );
  return (
    <div class="simulation">
      <div class="hero-form">
        <CheckedField
          label={t.name}
          value={hero.name}
          read={cleanName}
          rule={texts.value.refusals["bad-name"]}
          onChange={(name) => change({ name })}
        />
        <Tabs
          label={heroes.race}
          options={RACES}
          value={hero.race}
          show={(race) => heroes.races[race]}
          onChange={(race) => change({ race })}
        />
        <Tabs
          label={heroes.heroClass}
          options={HERO_CLASSES}
          value={hero.heroClass}
          show={(heroClass) => heroes.classes[heroClass]}
          onChange={(heroClass) => change({ heroClass })}
        />
        <div class="counts">
          <CountField label={t.level} value={hero.lvl} most={MAX_LEVEL} onChange={(lvl) => change({ lvl })} />
          <CountField
            label={words.health}
            value={hero.health}
            most={GAUNTLET_LIMITS.health}
            onChange={(health) => change({ health })}
          />
          <CountField
            label={words.stats.strength}
            value={hero.strength}
            most={GAUNTLET_LIMITS.strength}
            onChange={(strength) => change({ strength })}
          />
        </div>
        <ReportActions
          report={report}
          fileName="downworld-gauntlet.html"
          onSeed={(next) => change({ seed: next })}
        />
        <p class="quiet">{t.gauntletHelp}</p>
      </div>
      <ReportTable report={report} />
    </div>
  );
}

import { useMemo } from "preact/hooks";
import {
  BattleSimulation,
  DEFAULT_GAUNTLET_LEVEL,
  GAUNTLET_LIMITS,
} from "../../../shared/battle/battle-simulation.ts";
import { Hero } from "../../../shared/combat/hero.ts";
import { MAX_LEVEL } from "../../../shared/combat/levels.ts";
import { HERO_CLASSES, RACES } from "../../../shared/content/looks.ts";
import { cleanName } from "../../../shared/protocol/player-name.ts";
import { guestName } from "../../net/guest.ts";
import { syncProfile } from "../../net/profile-api.ts";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { refusalText } from "../../platform/language/refusal-texts.ts";
import { settings } from "../../platform/settings.ts";
import { CommittedField } from "../../ui/committed-field.tsx";
import { useSeedParam, wholeNumberParser } from "../../ui/number-input.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { battleTerms } from "../../widgets/battle/descriptions.ts";
import { ReportActions, ReportTable } from "./report-table.tsx";
import { bestiaryTexts } from "./texts.ts";

interface CountProps {
  label: string;
  value: number;
  most: number;
  onCommit: (value: number) => void;
}

const CountField = ({ most, ...props }: CountProps) => (
  <CommittedField
    {...props}
    class="checked-field"
    read={wholeNumberParser(most)}
    rule={bestiaryTexts().wholeNumber(formatNumber(most))}
    inputMode="numeric"
  />
);

/** The form is kept in the address, so that a reload or a look at another tab loses nothing. */
export function GauntletTab() {
  const t = bestiaryTexts();
  const words = battleTerms();
  const heroes = heroTexts.value;
  const { language } = settings.value;
  const [seed, reroll] = useSeedParam();
  const [name = guestName.value, setName] = useAddressParam("name", cleanName);
  const [race, setRace] = useAddressParam("race", parseOneOf(RACES));
  const [heroClass, setClass] = useAddressParam("class", parseOneOf(HERO_CLASSES));
  const [lvl = DEFAULT_GAUNTLET_LEVEL, setLevel] = useAddressParam("level", wholeNumberParser(MAX_LEVEL));
  const [health, setHealth] = useAddressParam("health", wholeNumberParser(GAUNTLET_LIMITS.health));
  const [strength, setStrength] = useAddressParam("strength", wholeNumberParser(GAUNTLET_LIMITS.strength));
  // The form starts as the visitor's own hero, and works as well without it.
  const look = useLoaded(syncProfile).value?.look;
  const stats = {
    name,
    race: race ?? look?.race,
    heroClass: heroClass ?? look?.heroClass,
    lvl,
    health,
    strength,
  };
  const hero = new Hero(stats);
  const { report } = useMemo(
    () => new BattleSimulation({ seed, language }).gauntlet(hero),
    [...Object.values(stats), seed, language],
  );
  return (
    <div class="simulation">
      <div class="hero-form">
        <CommittedField
          class="checked-field"
          label={t.name}
          value={hero.name}
          read={cleanName}
          rule={refusalText("bad-name")}
          onCommit={setName}
        />
        <Tabs
          label={heroes.race}
          options={RACES}
          value={hero.race}
          renderOption={(race) => heroes.races[race]}
          onChange={setRace}
        />
        <Tabs
          label={heroes.heroClass}
          options={HERO_CLASSES}
          value={hero.heroClass}
          renderOption={(heroClass) => heroes.classes[heroClass]}
          onChange={setClass}
        />
        <div class="counts">
          <CountField label={t.level} value={hero.lvl} most={MAX_LEVEL} onCommit={setLevel} />
          <CountField
            label={words.health}
            value={hero.health}
            most={GAUNTLET_LIMITS.health}
            onCommit={setHealth}
          />
          <CountField
            label={words.stats.strength}
            value={hero.strength}
            most={GAUNTLET_LIMITS.strength}
            onCommit={setStrength}
          />
        </div>
        <ReportActions report={report} fileName="downworld-gauntlet.html" onReroll={reroll} />
        <p class="quiet">{t.gauntletHelp}</p>
      </div>
      <ReportTable report={report} />
    </div>
  );
}

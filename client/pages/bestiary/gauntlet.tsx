import { useMemo } from "preact/hooks";
import { BattleSimulation, GAUNTLET_LEVEL, GAUNTLET_LIMITS } from "../../../shared/battle/battle-simulation.ts";
import { Hero } from "../../../shared/combat/hero.ts";
import { MAX_LEVEL } from "../../../shared/combat/progress.ts";
import { HERO_CLASSES, RACES } from "../../../shared/content/looks.ts";
import { cleanName } from "../../../shared/protocol/player-name.ts";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { guestName } from "../../net/guest.ts";
import { battleWords } from "../../widgets/battle/describe.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { syncProfile } from "../../net/profile.ts";
import { settings } from "../../platform/settings.ts";
import { CommittedField } from "../../ui/committed-field.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { countUpTo, useSeed } from "../../ui/numbers.ts";
import { ReportActions, ReportTable } from "./report-table.tsx";
import { bestiaryTexts } from "./texts.ts";
import { refusalText } from "../../platform/language/refusals.ts";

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
    read={countUpTo(most)}
    rule={bestiaryTexts().wholeNumber(formatNumber(most))}
    inputMode="numeric"
  />
);

/** The form is kept in the address, so that a reload or a look at another tab loses nothing. */
export function Gauntlet() {
  const t = bestiaryTexts();
  const words = battleWords();
  const heroes = heroTexts.value;
  const { language } = settings.value;
  const [seed, reroll] = useSeed();
  const [name = guestName.value, setName] = useAddressParam("name", cleanName);
  const [race, setRace] = useAddressParam("race", parseOneOf(RACES));
  const [heroClass, setClass] = useAddressParam("class", parseOneOf(HERO_CLASSES));
  const [lvl = GAUNTLET_LEVEL, setLevel] = useAddressParam("level", countUpTo(MAX_LEVEL));
  const [health, setHealth] = useAddressParam("health", countUpTo(GAUNTLET_LIMITS.health));
  const [strength, setStrength] = useAddressParam("strength", countUpTo(GAUNTLET_LIMITS.strength));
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
          show={(race) => heroes.races[race]}
          onChange={setRace}
        />
        <Tabs
          label={heroes.heroClass}
          options={HERO_CLASSES}
          value={hero.heroClass}
          show={(heroClass) => heroes.classes[heroClass]}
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

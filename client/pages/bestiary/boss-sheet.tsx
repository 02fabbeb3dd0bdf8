import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import type { ListedAttack, ListedBoss } from "../../../shared/protocol/bosses.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { BossArt } from "../../widgets/bosses/boss-art.tsx";
import { playRaid } from "../../widgets/bosses/fight-buttons.tsx";
import { bossTexts } from "../../widgets/bosses/texts.ts";
import { MarkerIcon } from "../../widgets/raid/marker-icon.tsx";
import { bestiaryTexts } from "./texts.ts";

/** A species' traits as they work in a raid, which is not quite as they do in a battle. */
function traitsOf({ species }: ListedBoss): string[] {
  const t = bestiaryTexts().raidTraits;
  const { resistance, cancelChance, momentum, flyer } = SPECIES[species].traits;
  return [
    resistance && t.resistance(resistance),
    cancelChance && t.cancelChance(Math.round(100 / cancelChance)),
    momentum && t.momentum,
    flyer && t.flyer,
  ].filter((line) => typeof line === "string");
}

function AttackEntry({ attack: { names, hint, marker, difficulty } }: { attack: ListedAttack }) {
  const { answers, difficulties } = texts.value;
  const usual = answers[marker];
  return (
    <li data-testid="boss-attack">
      <MarkerIcon marker={marker} />
      <p>
        <b>{inLanguage(names)}</b>
        {difficulty !== "normal" && <small class={difficulty}>{difficulties[difficulty]}</small>}
        <span class="quiet">{hint ? inLanguage(hint) : typeof usual === "string" ? usual : usual.party}</span>
      </p>
    </li>
  );
}

export function BossSheet({ boss }: { boss: ListedBoss }) {
  const t = bestiaryTexts();
  const { id, names, about, phases, attacks, jobs } = boss;
  return (
    <section class="species-sheet boss-sheet" data-testid="boss-sheet">
      <header data-arena={arenaThemeOf(boss)}>
        <BossArt boss={boss} />
        <div>
          <h2>{inLanguage(names)}</h2>
          {about && <p>{inLanguage(about)}</p>}
        </div>
      </header>
      {traitsOf(boss).map((trait) => (
        <p key={trait} class="trait">
          {trait}
        </p>
      ))}
      <h3>
        {t.phases} <small class="quiet">{t.tapAPhase}</small>
      </h3>
      <div class="boss-phases">
        {phases.map((each, phase) => (
          <Button
            key={phase}
            class="lesson"
            testId="practise-phase"
            onPress={() => playRaid({ kind: "practice", boss: id, phase })}
          >
            <small class="quiet">{bossTexts().phase(phase + 1)}</small>
            <b>{inLanguage(each.names)}</b>
          </Button>
        ))}
      </div>
      <h3>{t.attacks}</h3>
      <ul class="boss-facts">
        {attacks.map((attack) => (
          <AttackEntry key={attack.id} attack={attack} />
        ))}
      </ul>
      {jobs && <h3>{t.jobs}</h3>}
      {jobs && (
        <ul class="boss-facts">
          {HERO_CLASSES.map((heroClass) => (
            <li key={heroClass}>
              <Icon name={CLASS_ICONS[heroClass].badge} />
              <p>
                <b>{heroTexts.value.classes[heroClass]}</b>
                <span class="quiet">{inLanguage(jobs[heroClass])}</span>
              </p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

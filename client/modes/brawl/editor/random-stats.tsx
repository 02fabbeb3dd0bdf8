import { MAX_SIMULATION_SEED } from "../../../../shared/battle/battle-simulation.ts";
import { truncateForDisplay, type BrawlFighter } from "../../../../shared/brawl/fighter.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { CommittedField } from "../../../ui/committed-field.tsx";
import { ClassBadge, LivesBadge, StrengthBadge } from "../badges.tsx";
import { brawlTexts } from "../texts.ts";
import {
  completeRosterText,
  parseSeed,
  randomSeed,
  replaceDraft,
  rosterSeed,
  setRosterSeed,
} from "./draft.ts";

const FIGHTERS_SHOWN = 40;

/** The random stats that the seed gives to a plain list of names. The list itself stays as typed. */
export function RandomStatsPanel({ fighters }: { fighters: readonly BrawlFighter[] }) {
  const t = brawlTexts().editor.draw;
  return (
    <div class="stack roster-draw" data-testid="draw">
      <p class="quiet">{t.help}</p>
      <div class="row">
        <CommittedField
          label={t.seed}
          value={rosterSeed.value}
          read={parseSeed}
          rule={t.rule(formatNumber(MAX_SIMULATION_SEED))}
          onCommit={setRosterSeed}
          inputMode="numeric"
          testId="seed"
        />
        <Button
          icon="replay"
          label={t.again}
          testId="draw-again"
          repeats
          onPress={() => setRosterSeed(randomSeed())}
        />
      </div>
      <ul>
        {fighters.slice(0, FIGHTERS_SHOWN).map((fighter, index) => (
          <li key={index} class="row">
            <ClassBadge of={fighter.class} skill={fighter.skill} />
            <bdi class="clipped">{truncateForDisplay(fighter.name)}</bdi>
            <LivesBadge count={fighter.lives} />
            <StrengthBadge value={fighter.strength} />
          </li>
        ))}
        {fighters.length > FIGHTERS_SHOWN && <li>…</li>}
      </ul>
      <Button icon="quill" testId="write-draw" onPress={() => replaceDraft(completeRosterText())}>
        {t.write}
      </Button>
    </div>
  );
}

import { LARGEST_SEED } from "../../../../shared/battle/battle-simulation.ts";
import { shortened, type Fighter } from "../../../../shared/brawl/fighter.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { CommittedField } from "../../../ui/committed-field.tsx";
import { ClassBadge, Lives, Strength } from "../badges.tsx";
import { brawlTexts } from "../texts.ts";
import { anySeed, fullRoster, readSeed, replaceDraft, seed, setSeed } from "./draft.ts";

const FIGHTERS_SHOWN = 40;

/** What the seed gives to a plain list of names. The list itself stays as it was typed. */
export function Draw({ fighters }: { fighters: readonly Fighter[] }) {
  const t = brawlTexts().editor.draw;
  return (
    <div class="stack roster-draw" data-testid="draw">
      <p class="quiet">{t.help}</p>
      <div class="row">
        <CommittedField
          label={t.seed}
          value={seed.value}
          read={readSeed}
          rule={t.rule(formatNumber(LARGEST_SEED))}
          onCommit={setSeed}
          inputMode="numeric"
          testId="seed"
        />
        <Button
          icon="replay"
          label={t.again}
          testId="draw-again"
          repeats
          onPress={() => setSeed(anySeed())}
        />
      </div>
      <ul>
        {fighters.slice(0, FIGHTERS_SHOWN).map((fighter, index) => (
          <li key={index} class="row">
            <ClassBadge of={fighter.class} skill={fighter.skill} />
            <bdi class="clipped">{shortened(fighter.name)}</bdi>
            <Lives count={fighter.lives} />
            <Strength value={fighter.strength} />
          </li>
        ))}
        {fighters.length > FIGHTERS_SHOWN && <li>…</li>}
      </ul>
      <Button icon="quill" testId="write-draw" onPress={() => replaceDraft(fullRoster())}>
        {t.write}
      </Button>
    </div>
  );
}

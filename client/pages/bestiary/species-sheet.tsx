import { AFFINITIES, STRONG_AGAINST, type Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import type { Bestiary, Move, Species } from "../../../shared/content/bestiary/types.ts";
import { isHeroClass } from "../../../shared/content/looks.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { Button } from "../../ui/button.tsx";
import { AffinityChip } from "../../widgets/battle/affinity.tsx";
import { battleTerms, describeMove, describeTraits } from "../../widgets/battle/descriptions.ts";
import { MoveHeading } from "../../widgets/battle/move-heading.tsx";
import { bestiaryTexts } from "./texts.ts";

/** Among the built-in species, or one boss would flatten every bar. */
const highestStat = (stat: keyof Species["stats"]): number =>
  Math.max(...Object.values(SPECIES).map(({ stats }) => stats[stat]));

function StatBars({ stats }: Species) {
  const words = battleTerms();
  const names = { health: words.health, ...words.stats };
  return (
    <dl class="stat-bars" aria-label={bestiaryTexts().atLevelOne}>
      {(["health", "strength", "speed"] as const).map((stat) => (
        <div key={stat} style={{ "--share": Math.min(1, stats[stat] / highestStat(stat)) }}>
          <dt class="quiet">{names[stat]}</dt>
          <dd>{stats[stat]}</dd>
        </div>
      ))}
    </dl>
  );
}

const Matchup = ({ title, affinities }: { title: string; affinities: readonly Affinity[] }) => (
  <p class="row">
    <span class="quiet">{title}</span>
    {affinities.map((affinity) => (
      <AffinityChip key={affinity} affinity={affinity} />
    ))}
  </p>
);

function LearnsetEntry({ move, level, onPress }: { move: Move; level: number; onPress: () => void }) {
  const t = bestiaryTexts();
  return (
    <Button class="lesson" testId="move" onPress={onPress}>
      <span class="row">
        <MoveHeading move={move} />
        <small class="quiet">{t.learnedAt(level)}</small>
      </span>
      <span class="quiet">{describeMove(move)}</span>
    </Button>
  );
}

interface Props {
  id: string;
  species: Species;
  bestiary: Bestiary;
  onMove: (move: Move) => void;
}

export function SpeciesSheet({ id, species, bestiary, onMove }: Props) {
  const t = bestiaryTexts();
  const { affinity, learnset } = species;
  const traits = isHeroClass(id)
    ? [t.inRaids(heroTexts.value.classBlurbs[id])]
    : describeTraits(species.traits);
  return (
    <section class="species-sheet" data-testid="species-sheet">
      <StatBars {...species} />
      {traits.map((trait) => (
        <p key={trait} class="trait">
          {trait}
        </p>
      ))}
      <div class="matchups">
        <Matchup title={t.strongAgainst} affinities={STRONG_AGAINST[affinity]} />
        <Matchup
          title={t.weakAgainst}
          affinities={AFFINITIES.filter((other) => STRONG_AGAINST[other].includes(affinity))}
        />
      </div>
      <h3>
        {t.moves} <small class="quiet">{t.tapAMove}</small>
      </h3>
      {learnset.map(({ move: moveId, level }) => {
        const move = bestiary.moves[moveId];
        return move && <LearnsetEntry key={moveId} move={move} level={level} onPress={() => onMove(move)} />;
      })}
    </section>
  );
}

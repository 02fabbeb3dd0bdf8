import { useState } from "preact/hooks";
import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import type { Bestiary, Species } from "../../../shared/content/bestiary/types.ts";
import { isHeroClass } from "../../../shared/content/looks.ts";
import { fetchContent } from "../../net/content.ts";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import type { MotionName } from "../../render/creatures/motions.ts";
import { motionForMove } from "../../render/creatures/move-motion.ts";
import { Button } from "../../ui/button.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { AffinityChip, AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { battleTerms } from "../../widgets/battle/descriptions.ts";
import { ModelView } from "../../widgets/model-view.tsx";
import { SpeciesSheet } from "./species-sheet.tsx";
import { bestiaryTexts } from "./texts.ts";

export function CreaturesTab() {
  const { value, failure, retry } = useLoaded(fetchContent);
  if (failure) return <LoadFailed failure={failure} onRetry={retry} />;
  return value ? <SpeciesBrowser bestiary={value.bestiary} /> : <Loading />;
}

function SpeciesBrowser({ bestiary }: { bestiary: Bestiary }) {
  // The heroes last: people come here for the monsters.
  const listed = Object.entries(bestiary.species).sort(
    ([a], [b]) => Number(isHeroClass(a)) - Number(isHeroClass(b)),
  );
  const [id = "dragon", setId] = useAddressParam("species", parseOneOf(Object.keys(bestiary.species)));
  const [{ motion, playCount }, setShown] = useState<{ motion?: MotionName; playCount: number }>({
    playCount: 0,
  });
  function show(next: string): void {
    setId(next);
    setShown({ playCount });
  }
  const species = bestiary.species[id] as Species;
  const name = inLanguage(species.names);
  return (
    <div class="creatures">
      <nav>
        {listed.map(([each, { affinity, names }]) => (
          <Button
            key={each}
            look="bare"
            testId={`species-${each}`}
            pressed={each === id}
            onPress={() => show(each)}
          >
            <AffinityIcon affinity={affinity} />
            <span class="clipped">{inLanguage(names)}</span>
          </Button>
        ))}
      </nav>
      <figure>
        <ModelView
          model={species.model}
          colour={species.colour}
          size={species.size}
          motion={motion}
          playCount={playCount}
          label={name}
        />
        <figcaption>
          <h2>{name}</h2>
          <p class="row centred quiet">
            <AffinityChip affinity={species.affinity} /> · {battleTerms().biomes[species.biome]}
          </p>
          {!Object.hasOwn(SPECIES, id) && <small class="quiet">{bestiaryTexts().onlyInTheWilds}</small>}
        </figcaption>
      </figure>
      <SpeciesSheet
        key={id}
        id={id}
        species={species}
        bestiary={bestiary}
        onMove={(move) => setShown({ motion: motionForMove(move), playCount: playCount + 1 })}
      />
    </div>
  );
}

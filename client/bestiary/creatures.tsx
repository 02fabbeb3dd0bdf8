import { useState } from "preact/hooks";
import { SPECIES, type SpeciesId } from "../../shared/content/bestiary/species.ts";
import { isHeroClass } from "../../shared/content/looks.ts";
import { AffinityChip, AffinityIcon } from "../battle/affinity.tsx";
import { battleWords } from "../battle/describe.ts";
import { inLanguage } from "../i18n/in-language.ts";
import type { Motion } from "../scene/creatures/motions.ts";
import { Button } from "../ui/button.tsx";
import { ModelView } from "../ui/model-view.tsx";
import { motionOf } from "./motion-of.ts";
import { SpeciesSheet } from "./species-sheet.tsx";

/** The heroes last: people come here for the monsters. */
const ORDER = (Object.keys(SPECIES) as SpeciesId[]).sort(
  (a, b) => Number(isHeroClass(a)) - Number(isHeroClass(b)),
);

export function Creatures() {
  const [shown, setShown] = useState<{ id: SpeciesId; motion?: Motion; take: number }>({
    id: "dragon",
    take: 0,
  });
  const { id, motion, take } = shown;
  const species = SPECIES[id];
  const name = inLanguage(species.names);
  return (
    <div class="creatures">
      <nav>
        {ORDER.map((each) => (
          <Button
            key={each}
            look="bare"
            testId={`species-${each}`}
            pressed={each === id}
            onPress={() => setShown({ id: each, take })}
          >
            <AffinityIcon affinity={SPECIES[each].affinity} />
            {inLanguage(SPECIES[each].names)}
          </Button>
        ))}
      </nav>
      <figure>
        <ModelView model={species.model} motion={motion} take={take} label={name} />
        <figcaption>
          <h2>{name}</h2>
          <p class="row centred quiet">
            <AffinityChip affinity={species.affinity} /> · {battleWords().biomes[species.biome]}
          </p>
        </figcaption>
      </figure>
      <SpeciesSheet
        key={id}
        id={id}
        onMove={(move) => setShown({ id, motion: motionOf(move), take: take + 1 })}
      />
    </div>
  );
}

import type { Species } from "../../../shared/content/bestiary/types.ts";
import { own } from "../../../shared/content/own.ts";
import type { Content, Target } from "../../../shared/content/wilds/types.ts";
import { creatureOf, recoloured } from "../creatures/catalogue.ts";
import { DEFAULT_LOOK, isHeroClass } from "../../../shared/content/looks.ts";
import type { Creature } from "../creatures/creature.ts";
import { partyColour } from "../../../shared/content/colours.ts";
import { rgb } from "../kit/palette.ts";

/** One of the bodies that stand for a target. */
export interface Figure {
  species: Species;
  creature: Creature;
}

/** The player wears the first of the party's colours, and trainers share these. */
const CLOAKS = [3, 4, 2, 6, 1];

const cloakOf = (name: string) =>
  rgb(
    partyColour(
      CLOAKS[Array.from(name).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CLOAKS.length] ?? 0,
    ),
  );

/** A target's actor, and with it the rest of its pack if the encounter is with several wild creatures. */
export function figuresOf(
  { bestiary, encounters, trainers }: Content,
  { actor, encounter }: Target,
): Figure[] {
  const { wild = [], trainer } = own(encounters, encounter) ?? {};
  const entries = trainer === undefined ? wild : (own(trainers, trainer)?.party ?? []);
  const lead = { species: actor, race: entries.find(({ species }) => species === actor)?.race };
  return [lead, ...wild.slice(1)].flatMap(({ species: id, race = DEFAULT_LOOK.race }) => {
    const species = own(bestiary.species, id);
    if (!species) return [];
    const plain = creatureOf(species.model, { ...DEFAULT_LOOK, race });
    const dressed = isHeroClass(species.model) ? { ...plain, dye: cloakOf(trainer ?? encounter) } : plain;
    return { species, creature: recoloured(dressed, species.colour) };
  });
}

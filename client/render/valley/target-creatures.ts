import type { Species } from "../../../shared/content/bestiary/types.ts";
import { getOwn } from "../../../shared/content/get-own.ts";
import { DEFAULT_LOOK, isHeroClass } from "../../../shared/content/looks.ts";
import { partyColour } from "../../../shared/content/party-colours.ts";
import type { WildsContent, WildsTarget } from "../../../shared/content/wilds/types.ts";
import { creatureForModel, recolourCreature } from "../creatures/catalogue.ts";
import type { AnimatedCreature } from "../creatures/creature.ts";
import { hexToRgb } from "../primitives/palette.ts";

/** One of the creatures that represent a target. */
export interface TargetCreature {
  species: Species;
  creature: AnimatedCreature;
}

/** The player wears the first of the party's colours, and trainers share these. */
const CLOAKS = [3, 4, 2, 6, 1];

const cloakOf = (name: string) =>
  hexToRgb(
    partyColour(
      CLOAKS[Array.from(name).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CLOAKS.length] ?? 0,
    ),
  );

/** A target's actor, and with it the rest of its pack if the encounter is with several wild creatures. */
export function creaturesOfTarget(
  { bestiary, encounters, trainers }: WildsContent,
  { actor, encounter }: WildsTarget,
): TargetCreature[] {
  const { wild = [], trainer } = getOwn(encounters, encounter) ?? {};
  const entries = trainer === undefined ? wild : (getOwn(trainers, trainer)?.party ?? []);
  const lead = { species: actor, race: entries.find(({ species }) => species === actor)?.race };
  return [lead, ...wild.slice(1)].flatMap(({ species: id, race = DEFAULT_LOOK.race }) => {
    const species = getOwn(bestiary.species, id);
    if (!species) return [];
    const plain = creatureForModel(species.model, { ...DEFAULT_LOOK, race });
    const dressed = isHeroClass(species.model) ? { ...plain, dye: cloakOf(trainer ?? encounter) } : plain;
    return { species, creature: recolourCreature(dressed, species.colour) };
  });
}

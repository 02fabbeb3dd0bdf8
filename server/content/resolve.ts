import { MAX_PARTY_SIZE } from "../../shared/battle/state.ts";
import { cannotLearn } from "../../shared/content/bestiary/schema.ts";
import type { Bestiary, Species } from "../../shared/content/bestiary/types.ts";
import { getOwn } from "../../shared/content/get-own.ts";
import { DEFAULT_LOOK, isHeroClass } from "../../shared/content/looks.ts";
import campaign from "../../shared/content/wilds/campaign.json";
import type { AuthoredDefinitions, AuthoredFighter } from "../../shared/content/wilds/schema.ts";
import type {
  Encounter,
  FighterTemplate,
  Trainer,
  WildsContent,
  WildsTarget,
} from "../../shared/content/wilds/types.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";
import { metres } from "../../shared/math/units.ts";
import { prerequisiteTargets } from "../../shared/wilds/campaign.ts";
import type { ContentCatalogue, ContentDefinition } from "./catalogue.ts";
import type { JsonPath } from "./problems.ts";
import { resolvePosition } from "./targets.ts";
import { withIds } from "../../shared/content/descent/index.ts";
import type { DescentContent } from "../../shared/content/descent/types.ts";

/** Converts the definitions that are valid. The others have been reported. */
function convertDefinitions<From, To>(
  definitions: Map<string, ContentDefinition<From>>,
  convert: (value: NonNullable<From>, source: ContentDefinition, id: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    [...definitions].flatMap(([id, source]) =>
      source.value ? [[id, convert(source.value, source, id)]] : [],
    ),
  );
}

function checkFlight(
  source: ContentDefinition,
  path: JsonPath,
  move: string,
  species: Species,
  moves: Bestiary["moves"],
) {
  if (cannotLearn(getOwn(moves, move), species))
    source.report(path, `only a flyer can use "${move}". Choose another move, or give the trait "flyer".`);
}

function bestiaryOf(catalogue: ContentCatalogue): Bestiary {
  const moves = convertDefinitions(catalogue.moves, (move) => move);
  const species = convertDefinitions(catalogue.species, (written, source, id): Species => {
    const kind = { ...written };
    delete kind.basedOn;
    kind.learnset.forEach(({ move }, index) =>
      checkFlight(source, ["learnset", index, "move"], move, kind, moves),
    );
    if (isHeroClass(id) && Object.keys(kind.traits).length > 0)
      source.report(["traits"], "a hero's traits come from its race. Remove these, or use another id.");
    return kind;
  });
  return { species, moves, natures: convertDefinitions(catalogue.natures, (nature) => nature) };
}

function partyOf(
  written: AuthoredFighter[],
  key: string,
  source: ContentDefinition,
  bestiary: Bestiary,
): FighterTemplate[] {
  const party: FighterTemplate[] = [];
  written.forEach(({ species, ...entry }, index) => {
    const warn = (message: string) => source.report([key, index], message, "warning");
    if (!species) return warn('this entry has no "species", so it is ignored.');
    if (party.length === MAX_PARTY_SIZE)
      return warn(`a party holds ${MAX_PARTY_SIZE} at most, so this entry is cut.`);
    const kind = getOwn(bestiary.species, species);
    if (kind)
      entry.moves.forEach((move, at) =>
        checkFlight(source, [key, index, "moves", at], move, kind, bestiary.moves),
      );
    party.push({ species, ...entry });
  });
  return party;
}

function encounterOf(
  written: AuthoredDefinitions["encounters"],
  source: ContentDefinition,
  { bestiary, trainers }: Pick<WildsContent, "bestiary" | "trainers">,
): Encounter {
  const { trainer, trainerSlots = 1, canFlee = trainer === undefined } = written;
  const wild = partyOf(written.wild ?? [], "wild", source, bestiary);
  if ((trainer === undefined ? wild : getOwn(trainers, trainer)?.party)?.length === 0) {
    const fix = trainer === undefined ? 'Add a "wild" entry or a "trainer"' : `Give "${trainer}" a party`;
    source.report([], `there is nobody to fight, so this battle will not start. ${fix}.`, "warning");
  }
  return { ...written, wild, trainerSlots, canFlee };
}

/** The campaign is the built-in ids and all that they wait for. If none is left, it is the host's own. */
function markOptional(targets: WildsContent["targets"]): void {
  const builtIn = Object.keys(campaign.targets).filter((id) => getOwn(targets, id));
  const needed = new Set([...builtIn, ...prerequisiteTargets(targets, builtIn)]);
  for (const [id, target] of Object.entries(targets))
    if (needed.size > 0 && !needed.has(id)) target.optional = true;
}

/** Fills in the defaults that depend on something else, and checks what no one definition shows. */
export function resolveContent(catalogue: ContentCatalogue): WildsContent {
  const bestiary = bestiaryOf(catalogue);
  const trainers = convertDefinitions(catalogue.trainers, ({ names, party }, source): Trainer => ({
    names,
    party: partyOf(party, "party", source, bestiary),
  }));
  const encounters = convertDefinitions(catalogue.encounters, (written, source) =>
    encounterOf(written, source, { bestiary, trainers }),
  );
  const targets = convertDefinitions(
    catalogue.targets,
    ({ at, actor, detectionRadius, beatFirst, ...target }): WildsTarget => ({
      ...target,
      ...resolvePosition(at),
      actor: actor ?? getOwn(encounters, target.encounter)?.wild[0]?.species ?? DEFAULT_LOOK.heroClass,
      detectionRadius: detectionRadius && metres(detectionRadius),
      // A target that has been removed blocks nothing.
      beatFirst: beatFirst.filter((gate) => catalogue.targets.get(gate)?.value),
    }),
  );
  markOptional(targets);
  return { bestiary, trainers, encounters, targets, valley: VALLEY };
}

export const resolveDescent = ({ boons, handicaps }: ContentCatalogue): DescentContent => ({
  boons: withIds(convertDefinitions(boons, (boon) => boon)),
  handicaps: withIds(convertDefinitions(handicaps, (handicap) => handicap)),
});

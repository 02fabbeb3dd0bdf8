import type { Affinity } from "../../../shared/content/bestiary/affinities.ts";
import type { Encounter, WildsContent } from "../../../shared/content/wilds/types.ts";
import { encounterFoes, encounterLevel, foeSlotCount } from "../../../shared/wilds/encounter.ts";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

/** At so many times the party's level, a foe is four times as strong, and no affinity makes up for that. */
const FAR_STRONGER_RATIO = 2;

export const foeAffinities = (content: WildsContent, encounter: Encounter): Affinity[] =>
  encounterFoes(content, encounter).flatMap(
    ({ species }) => content.bestiary.species[species]?.affinity ?? [],
  );

/** What a player should know before a battle: who is in it, its format, and whether there is a way out. */
export function EncounterSummary(
  props: Pick<WildsProps, "content"> & { encounter: string; partyLevel: number },
) {
  const { content, encounter: id, partyLevel } = props;
  const t = wildsTexts();
  const encounter = content.encounters[id];
  if (!encounter) return null;
  const level = encounterLevel(content, encounter);
  const isOutmatched = level >= FAR_STRONGER_RATIO * partyLevel;
  return (
    <span class="facts">
      <span class={isOutmatched ? "stern" : ""}>
        {foeAffinities(content, encounter).map((affinity, index) => (
          <AffinityIcon key={index} affinity={affinity} />
        ))}
        {isOutmatched ? t.farStronger(t.level(level)) : t.level(level)}
      </span>
      <span>{t.format(encounter.playerSlots, foeSlotCount(encounter))}</span>
      {!encounter.canFlee && <span class="stern">{t.noFleeing}</span>}
    </span>
  );
}

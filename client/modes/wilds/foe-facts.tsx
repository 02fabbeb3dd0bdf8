import type { Affinity } from "../../../shared/content/bestiary/affinities.ts";
import type { Content, Encounter } from "../../../shared/content/wilds/types.ts";
import { foeSlotsOf, foesOf, levelOf } from "../../../shared/wilds/encounter.ts";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import type { Scope } from "./scope.ts";
import { wildsTexts } from "./texts.ts";

/** At so many times the party's level, a foe is four times as strong, and no affinity makes up for that. */
const OUTMATCHING = 2;

export const affinitiesIn = (content: Content, encounter: Encounter): Affinity[] =>
  foesOf(content, encounter).flatMap(({ species }) => content.bestiary.species[species]?.affinity ?? []);

/** What a player should know before a battle: who is in it, its format, and whether there is a way out. */
export function FoeFacts(props: Pick<Scope, "content"> & { encounter: string; partyLevel: number }) {
  const { content, encounter: id, partyLevel } = props;
  const t = wildsTexts();
  const encounter = content.encounters[id];
  if (!encounter) return null;
  const level = levelOf(content, encounter);
  const isOutmatched = level >= OUTMATCHING * partyLevel;
  return (
    <span class="facts">
      <span class={isOutmatched ? "stern" : ""}>
        {affinitiesIn(content, encounter).map((affinity, index) => (
          <AffinityIcon key={index} affinity={affinity} />
        ))}
        {isOutmatched ? t.farStronger(t.level(level)) : t.level(level)}
      </span>
      <span>{t.format(encounter.playerSlots, foeSlotsOf(encounter))}</span>
      {!encounter.canFlee && <span class="stern">{t.noFleeing}</span>}
    </span>
  );
}

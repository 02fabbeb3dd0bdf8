import type { Affinity } from "../../shared/content/bestiary/affinities.ts";
import type { Content, Encounter } from "../../shared/content/wilds/types.ts";
import { foeSlotsOf, foesOf, levelOf } from "../../shared/wilds/encounter.ts";
import { AffinityIcon } from "../battle/affinity.tsx";
import { wildsTexts } from "./texts.ts";

export const affinitiesIn = (content: Content, encounter: Encounter): Affinity[] =>
  foesOf(content, encounter).flatMap(({ species }) => content.bestiary.species[species]?.affinity ?? []);

/** What a player should know before a battle: who is in it, its format, and whether there is a way out. */
export function FoeFacts({ content, encounter: id }: { content: Content; encounter: string }) {
  const t = wildsTexts();
  const encounter = content.encounters[id];
  if (!encounter) return null;
  return (
    <span class="facts">
      <span>
        {affinitiesIn(content, encounter).map((affinity, index) => (
          <AffinityIcon key={index} affinity={affinity} />
        ))}
        {t.level(levelOf(content, encounter))}
      </span>
      <span>{t.format(encounter.playerSlots, foeSlotsOf(encounter))}</span>
      {!encounter.canFlee && <span class="stern">{t.noFleeing}</span>}
    </span>
  );
}

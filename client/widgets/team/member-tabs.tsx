import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { AffinityIcon } from "../battle/affinity.tsx";
import { membersOf, roleOf, weaknessesOf, type TeamDraft } from "./team-draft.ts";
import { teamTexts } from "./texts.ts";

interface Props {
  lineUp: TeamDraft;
  place: number;
  onPlace: (place: number) => void;
}

export function MemberTabs({ lineUp, place, onPlace }: Props) {
  const t = teamTexts();
  return (
    <div class="tabs team-roster" role="group" aria-label={t.title}>
      {membersOf(lineUp).map((member, index) => {
        const { affinity, names } = SPECIES[member.species];
        const role = roleOf(lineUp, member, index);
        return (
          <Button
            key={index}
            testId={`member-${index}`}
            pressed={index === place}
            onPress={() => onPlace(index)}
          >
            <AffinityIcon affinity={affinity} />
            <span>
              {inLanguage(names)}
              <small class={role}>{t.roles[role]}</small>
            </span>
          </Button>
        );
      })}
    </div>
  );
}

export function TeamWeaknesses({ lineUp }: { lineUp: TeamDraft }) {
  const t = teamTexts();
  const members = membersOf(lineUp);
  return (
    <div class="weaknesses" data-testid="weaknesses">
      <small>{t.weakTo}</small>
      <ul>
        {weaknessesOf(members).map(({ affinity, count }) => (
          <li key={affinity} class={2 * count > members.length ? "lowered" : ""} title={t.weakCount(count)}>
            <AffinityIcon affinity={affinity} />
            {count}
          </li>
        ))}
      </ul>
    </div>
  );
}

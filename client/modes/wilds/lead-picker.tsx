import { STRONG_AGAINST, type Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { isMemberAlive, wildsParty } from "../../../shared/wilds/party.ts";
import { useBack } from "../../platform/back-button.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { useFocusOnChange, useMenuKeys } from "../../widgets/battle/keyboard.ts";
import { speciesOfMember, targetName } from "./display-names.ts";
import { EncounterSummary, foeAffinities } from "./encounter-summary.tsx";
import { PartyMemberCard } from "./member-card.tsx";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

function affinityMatchup(own: Affinity, foe: Affinity | undefined): "strong" | "weak" | "even" {
  if (!foe) return "even";
  const [beats, isBeaten] = [STRONG_AGAINST[own].includes(foe), STRONG_AGAINST[foe].includes(own)];
  return beats === isBeaten ? "even" : beats ? "strong" : "weak";
}

/** Asks whom to throw at a target, and says how each would fare against the first foe. */
export function LeadPicker({
  target,
  onClose,
  ...wilds
}: WildsProps & { target: string; onClose: () => void }) {
  const t = wildsTexts();
  const { session, content, journey } = wilds;
  const elementRef = useFocusOnChange<HTMLElement>(target, "h2");
  useMenuKeys({ escape: onClose });
  useBack(onClose);
  const encounterId = content.targets[target]?.encounter ?? "";
  const encounter = content.encounters[encounterId];
  const [foe] = encounter ? foeAffinities(content, encounter) : [];
  const party = wildsParty({ content, progress: journey.progress });
  const first = party.find(isMemberAlive);

  function send(member: string): void {
    session.roomSession.send("throw", { member, target });
    onClose();
  }
  return (
    <section class="panel sheet lead-picker" data-testid="lead-picker" ref={elementRef}>
      <header>
        <h2 tabIndex={-1}>{targetName(content, target)}</h2>
        <EncounterSummary content={content} encounter={encounterId} partyLevel={journey.hero.lvl} />
      </header>
      <Button look="bare" icon="close" label={texts.value.close} onPress={onClose} />
      <p class="ask">{first ? t.whomToThrow : t.nobodyStands}</p>
      <div class="leads" data-arrows>
        {party.map((member) => {
          const matchup = isMemberAlive(member)
            ? affinityMatchup(speciesOfMember(content, journey.hero, member.id).affinity, foe)
            : "down";
          return (
            <Button
              key={member.id}
              class="numbered"
              look={member === first ? "primary" : "plain"}
              testId={`lead-${member.id}`}
              disabled={matchup === "down"}
              onPress={() => send(member.id)}
            >
              <PartyMemberCard {...wilds} member={member} />
              <small class={matchup}>{t.matchups[matchup]}</small>
            </Button>
          );
        })}
      </div>
    </section>
  );
}

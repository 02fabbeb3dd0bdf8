import { BEATS, type Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { isStanding, partyOf } from "../../../shared/wilds/party.ts";
import { useBack } from "../../platform/back-button.ts";
import { useFocusOnChange, useKeys } from "../../widgets/battle/keys.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { affinitiesIn, FoeFacts } from "./foe-facts.tsx";
import { MemberCard } from "./member-card.tsx";
import { speciesOfMember, targetName } from "./naming.ts";
import type { Scope } from "./scope.ts";
import { wildsTexts } from "./texts.ts";

function edgeOver(own: Affinity, foe: Affinity | undefined): "strong" | "weak" | "even" {
  if (!foe) return "even";
  const [beats, isBeaten] = [BEATS[own].includes(foe), BEATS[foe].includes(own)];
  return beats === isBeaten ? "even" : beats ? "strong" : "weak";
}

/** Asks whom to throw at a target, and says how each would fare against the first foe. */
export function LeadPicker({ target, onClose, ...scope }: Scope & { target: string; onClose: () => void }) {
  const t = wildsTexts();
  const { session, content, journey } = scope;
  const holder = useFocusOnChange<HTMLElement>(target, "h2");
  useKeys({ escape: onClose });
  useBack(onClose);
  const encounterId = content.targets[target]?.encounter ?? "";
  const encounter = content.encounters[encounterId];
  const [foe] = encounter ? affinitiesIn(content, encounter) : [];
  const party = partyOf({ content, progress: journey.progress });
  const first = party.find(isStanding);

  function send(member: string): void {
    session.roomSession.send("throw", { member, target });
    onClose();
  }
  return (
    <section class="panel sheet lead-picker" data-testid="lead-picker" ref={holder}>
      <header>
        <h2 tabIndex={-1}>{targetName(content, target)}</h2>
        <FoeFacts content={content} encounter={encounterId} partyLevel={journey.hero.lvl} />
      </header>
      <Button look="bare" icon="close" label={texts.value.close} onPress={onClose} />
      <p class="ask">{first ? t.whomToThrow : t.nobodyStands}</p>
      <div class="leads" data-arrows>
        {party.map((member) => {
          const edge = isStanding(member)
            ? edgeOver(speciesOfMember(content, journey.hero, member.id).affinity, foe)
            : "down";
          return (
            <Button
              key={member.id}
              class="numbered"
              look={member === first ? "primary" : "plain"}
              testId={`lead-${member.id}`}
              disabled={edge === "down"}
              onPress={() => send(member.id)}
            >
              <MemberCard {...scope} member={member} />
              <small class={edge}>{t.edges[edge]}</small>
            </Button>
          );
        })}
      </div>
    </section>
  );
}

import { useState } from "preact/hooks";
import { MAX_PARTY_SIZE } from "../../../shared/battle/state.ts";
import { HERO_MEMBER_ID } from "../../../shared/content/wilds/types.ts";
import { memberFighterSetup, reserveMembers, wildsParty } from "../../../shared/wilds/party.ts";
import type { PartyMember } from "../../../shared/wilds/progress.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { XpBar } from "../../ui/xp-bar.tsx";
import { AffinityChip } from "../../widgets/battle/affinity.tsx";
import { describeMove } from "../../widgets/battle/descriptions.ts";
import { MoveHeading } from "../../widgets/battle/move-heading.tsx";
import { memberName, speciesOfMember } from "./display-names.ts";
import { PartyMemberCard } from "./member-card.tsx";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

function ArrangeButtons({
  session,
  party,
  id,
}: Pick<WildsProps, "session"> & { party: string[]; id: string }) {
  const t = wildsTexts().party;
  const place = party.indexOf(id);
  const others = party.filter((other) => other !== id);
  const arrange = (ids: string[]) => () => session.roomSession.send("arrange", { party: ids });
  const at = (index: number) => arrange([...others.slice(0, index), id, ...others.slice(index)]);
  if (place < 0)
    return party.length < MAX_PARTY_SIZE ? (
      <Button icon="plus" testId="enlist" onPress={at(party.length)}>
        {t.enlist}
      </Button>
    ) : (
      <p class="quiet">{t.isFull}</p>
    );
  return (
    <>
      <Button
        icon="up"
        label={t.earlier}
        testId="earlier"
        repeats
        disabled={place === 0}
        onPress={at(place - 1)}
      />
      <Button
        icon="down"
        label={t.later}
        testId="later"
        repeats
        disabled={place === others.length}
        onPress={at(place + 1)}
      />
      {id !== HERO_MEMBER_ID && (
        <Button icon="minus" testId="bench" onPress={arrange(others)}>
          {t.bench}
        </Button>
      )}
    </>
  );
}

function MemberSheet({ content, journey: { hero }, member }: WildsProps & { member: PartyMember }) {
  const { nature, moves } = memberFighterSetup({ content, hero }, member);
  const { affinity } = speciesOfMember(content, hero, member.id);
  return (
    <>
      <h3 class="row">
        <span class="clipped">{memberName(content, hero, member.id)}</span>
        <AffinityChip affinity={affinity} />
        {nature && <span class="quiet">{inLanguage(nature.names)}</span>}
      </h3>
      <ul class="known-moves">
        {moves.map(({ id, move }) => (
          <li key={id}>
            <span class="row">
              <MoveHeading move={move} />
            </span>
            <span class="quiet">{describeMove(move)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The party in its order of entry, the reserve, and one member's sheet. */
export function PartyDialog({ onClose, ...wilds }: WildsProps & { onClose: () => void }) {
  const t = wildsTexts();
  const { session, content, journey } = wilds;
  const roster = { content, progress: journey.progress };
  const [party, reserve] = [wildsParty(roster), reserveMembers(roster)];
  const [chosen, choose] = useState<string>();
  const member = [...party, ...reserve].find(({ id }) => id === chosen) ?? party[0];

  const list = (members: PartyMember[]) =>
    members.map((each) => (
      <Button
        key={each.id}
        pressed={each === member}
        testId={`member-${each.id}`}
        onPress={() => choose(each.id)}
      >
        {members === party && <span class="rank">{party.indexOf(each) + 1}</span>}
        <PartyMemberCard {...wilds} member={each} />
      </Button>
    ));
  const level = (
    <span class="row party-level">
      {t.level(journey.hero.lvl)}{" "}
      <XpBar level={journey.hero.lvl} xp={journey.hero.xp} from={journey.hero.xp} />
    </span>
  );
  return (
    <Dialog title={t.party.title} onClose={onClose} action={level}>
      <div class="party-manager">
        <div class="rosters">
          <div class="members" data-testid="party-members">
            {list(party)}
          </div>
          <p class="quiet">{t.party.order}</p>
          <h3>{t.party.reserve}</h3>
          <div class="members" data-testid="reserve-members">
            {list(reserve)}
          </div>
          {reserve.length === 0 && <p class="quiet">{t.party.noReserve}</p>}
        </div>
        {member && (
          <div class="member-sheet">
            <div class="row orders">
              <ArrangeButtons session={session} party={party.map(({ id }) => id)} id={member.id} />
            </div>
            <MemberSheet {...wilds} member={member} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

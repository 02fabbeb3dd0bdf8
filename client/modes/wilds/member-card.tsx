import { memberFighterSetup } from "../../../shared/wilds/party.ts";
import type { PartyMember } from "../../../shared/wilds/progress.ts";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { HealthBar } from "../../widgets/battle/team-status.tsx";
import { memberName } from "./display-names.ts";
import type { WildsProps } from "./wilds-props.ts";

/** A member's affinity, name and health, for the face of a button. */
export function PartyMemberCard({
  content,
  journey: { hero },
  member,
}: Pick<WildsProps, "content" | "journey"> & { member: PartyMember }) {
  const { affinity, combatant } = memberFighterSetup({ content, hero }, member);
  return (
    <span class={`member-card ${member.health === 0 ? "down" : ""}`}>
      <span class="row">
        <AffinityIcon affinity={affinity} />
        <b class="clipped">{memberName(content, hero, member.id)}</b>
      </span>
      <HealthBar health={combatant.health} maxHealth={combatant.maxHealth} />
    </span>
  );
}

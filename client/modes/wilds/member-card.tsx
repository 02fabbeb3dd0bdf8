import { entrantOf } from "../../../shared/wilds/party.ts";
import type { Member } from "../../../shared/wilds/progress.ts";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { HealthBar } from "../../widgets/battle/plate.tsx";
import { memberName } from "./naming.ts";
import type { Scope } from "./scope.ts";

/** A member's affinity, name and health, for the face of a button. */
export function MemberCard({
  content,
  journey: { hero },
  member,
}: Pick<Scope, "content" | "journey"> & { member: Member }) {
  const { affinity, combatant } = entrantOf({ content, hero }, member);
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

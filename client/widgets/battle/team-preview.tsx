import { otherSide, type Side } from "../../../shared/battle/fighter.ts";
import { Button } from "../../ui/button.tsx";
import { AffinityChip } from "./affinity.tsx";
import { speciesOf } from "./fighter-lookup.ts";
import { useHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";

/** Both parties, before anyone has stepped in. */
export function TeamPreview({ onInspect }: { onInspect: (id: number) => void }) {
  const { state, bestiary, leftSide, owners, nameOf, sideClass } = useHudContext();
  const party = (side: Side) => (
    <div class={`side ${sideClass(side)}`} role="group" aria-label={owners[side]}>
      {state.teams[side].party.map((member) => (
        <Button key={member.id} icon="eye" onPress={() => onInspect(member.id)}>
          <b class="clipped">{nameOf(member.id)}</b>
          <AffinityChip affinity={speciesOf(member, bestiary).affinity} />
        </Button>
      ))}
    </div>
  );
  return (
    <section class="line-up" data-testid="line-up">
      {party(leftSide)}
      <h2>{battleHudTexts().versus}</h2>
      {party(otherSide(leftSide))}
    </section>
  );
}

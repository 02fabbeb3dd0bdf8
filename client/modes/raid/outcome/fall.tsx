import { markerOf, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { MarkerIcon } from "../../../widgets/raid/marker-icon.tsx";
import { mechanicAnswer, mechanicName } from "../../../widgets/raid/mechanic-texts.ts";
import { outcomeTexts } from "./texts.ts";

interface Props {
  frame: RaidFrame;
  me: HeroFrame;
}

/** The blow that felled the player, and its answer. */
export function FallCause({ frame: { encounter, heroes }, me: { hurtBy, seat } }: Props) {
  if (!hurtBy) return null;
  // Allies who have fallen too could have helped, and can next time.
  const isAlone = heroes.every((hero) => hero.seat === seat || hero.absent);
  return (
    <p class="fall-cause" data-testid="fall-cause">
      <b>
        <MarkerIcon marker={markerOf(mechanicOf(encounter, { attack: hurtBy }))} />
        {mechanicName(encounter, hurtBy)}
      </b>{" "}
      <span>{mechanicAnswer(encounter, hurtBy, { isAlone })}</span>
    </p>
  );
}

export function ReviveState({ frame, me: { reviveProgress } }: Props) {
  const t = outcomeTexts();
  const hasHelp = frame.heroes.some(({ health, away }) => health > 0 && !away);
  return (
    <p class="revive-state" style={{ "--share": reviveProgress }}>
      {reviveProgress > 0 ? t.beingRevived : hasHelp ? t.awaitRevive : t.awaitReturn}
    </p>
  );
}

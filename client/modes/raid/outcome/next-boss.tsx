import { useState } from "preact/hooks";
import { fetchBosses } from "../../../net/bosses.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { BossEmblem } from "../../../widgets/bosses/boss-art.tsx";
import { BossPicker } from "../../../widgets/bosses/boss-picker.tsx";
import { bossAfter } from "../../../widgets/bosses/choices.ts";
import { playRaid } from "../../../widgets/bosses/fight-buttons.tsx";
import { bossTexts, fightLabel, nameOfBossId } from "../../../widgets/bosses/texts.ts";
import { isPractice, type RaidView } from "../session.ts";
import type { OutcomeProps } from "./scoreboard.tsx";
import { outcomeTexts } from "./texts.ts";

function NextBossName({ id }: { id: string }) {
  const { value: bosses } = useLoaded(fetchBosses, id);
  if (!bosses) return null;
  return (
    <p class="next-boss" role="status" data-testid="next-boss">
      {bossTexts().next(nameOfBossId(id, bosses))}
    </p>
  );
}

/** Once the host has chosen another. */
export const NextBossNotice = ({ view: { plan, frame } }: { view: RaidView }) =>
  plan.nextBoss && plan.nextBoss !== frame.encounter.id ? <NextBossName id={plan.nextBoss} /> : null;

/** A host takes the party along. In a public raid, the player goes to another. */
function SuggestedBossButton({ session, view: { frame, room } }: OutcomeProps) {
  const { value: bosses = [] } = useLoaded(fetchBosses);
  const next = bossAfter(frame.encounter.id, bosses);
  if (!next) return null;
  const boss = next.id;
  function fight(): void {
    if (!room.private) return playRaid({ kind: "quick", boss });
    session.roomSession.send("boss", { boss });
    session.goAgain();
  }
  return (
    <Button class="way-out" testId="fight-next-boss" onPress={fight}>
      <BossEmblem boss={next} />
      <span>{fightLabel(next)}</span>
    </Button>
  );
}

function PractisePhaseButton({ view: { frame } }: { view: RaidView }) {
  const { encounter, phase, difficulty, heroes } = frame;
  const practise = () =>
    playRaid({ kind: "practice", boss: encounter.id, phase, difficulty, heroes: heroes.length });
  return (
    <Button class="way-out" testId="practise-phase" onPress={practise}>
      <span>{outcomeTexts().practisePhase}</span>
    </Button>
  );
}

function ChooseNextBossButton({ session, view: { frame, plan } }: OutcomeProps) {
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <Button
        icon="swap"
        label={texts.value.chooseBoss}
        testId="choose-boss"
        onPress={() => setPicking(true)}
      />
      {isPicking && (
        <BossPicker
          chosen={plan.nextBoss || frame.encounter.id}
          onChoose={(boss) => session.roomSession.send("boss", { boss })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

/** A player's ways from a recap to some other fight. None takes them from friends, or from a round that they asked for. */
export function OtherFightButtons(props: OutcomeProps) {
  const { frame, room, grant, plan, nextStage } = props.view;
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  if (!me) return null;
  const choosesBoss = me.seat === room.hostSeat && !nextStage && !room.lastMatch;
  const isOnlyPlayer = room.spectators === 0 && frame.heroes.every((hero) => hero === me || hero.bot);
  const isUndecided = !me.wantsAgain && !isPractice(plan);
  return (
    <>
      {isUndecided && frame.stage === "won" && (room.private ? choosesBoss && !plan.nextBoss : true) && (
        <SuggestedBossButton {...props} />
      )}
      {isUndecided && frame.stage === "lost" && isOnlyPlayer && <PractisePhaseButton {...props} />}
      {choosesBoss && <ChooseNextBossButton {...props} />}
    </>
  );
}

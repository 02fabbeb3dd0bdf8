import { useState } from "preact/hooks";
import { ROSTER_LIMITS } from "../../../../shared/brawl/fighter.ts";
import { ACTIVITIES, hasLineup, type Activity } from "../../../../shared/party/options.ts";
import { isTournamentOver } from "../../../../shared/party/tournament/state.ts";
import type { IconName } from "../../../platform/icon-paths.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { attends, type PartyProps } from "../members.tsx";
import { partyTexts } from "../texts.ts";
import { TournamentSetup } from "./tournament-setup.tsx";

const ICONS: Record<Activity, IconName> = {
  raid: "sword",
  descent: "stairs",
  duels: "daggers",
  tournament: "trophy",
  brawl: "ring",
};

/** For the host. A choice that would end a fight is confirmed first. */
export function ActivityPicker({ party, view, onChosen }: PartyProps & { onChosen?: () => void }) {
  const t = partyTexts();
  const [asked, ask] = useState<Activity | "vote" | "setup">();
  const close = () => ask(undefined);
  const { activity: current } = view.settings;
  const isFighting = () =>
    hasLineup(current)
      ? party.roomSession.isFighting()
      : view.duels.some(({ progress }) => progress?.stage === "battle");
  const canResume = current !== "tournament" && view.tournament && !isTournamentOver(view.tournament);

  function done(): void {
    close();
    onChosen?.();
  }
  const choose = (activity: Activity | "vote") =>
    (activity === "vote" ? party.send("callVote") : party.send("activity", { activity })) && done();
  function press(activity: Activity): void {
    if (activity === "tournament" && !canResume) ask("setup");
    else if (activity !== current && isFighting()) ask(activity);
    else choose(activity);
  }

  return (
    <div class="activities">
      {ACTIVITIES.map((activity) => (
        <Button
          key={activity}
          icon={ICONS[activity]}
          testId={`play-${activity}-together`}
          pressed={activity === current}
          disabled={
            activity === "brawl" && view.members.filter(attends).length < ROSTER_LIMITS.fewestFighters
          }
          onPress={() => press(activity)}
        >
          {t.activities[activity]}
        </Button>
      ))}
      <Button
        testId="call-vote"
        disabled={view.poll !== null}
        onPress={() => (isFighting() ? ask("vote") : choose("vote"))}
      >
        {t.callVote}
      </Button>
      {asked === "setup" && (
        <TournamentSetup
          {...{ party, view }}
          warning={isFighting() ? t.cutsShort : undefined}
          onStart={done}
          onClose={close}
        />
      )}
      {asked && asked !== "setup" && (
        <Dialog title={asked === "vote" ? t.callVote : t.switchTo(t.activities[asked])} onClose={close}>
          <div class="question">
            <p>{asked === "vote" ? t.voteCutsShort : t.cutsShort}</p>
            <div class="row centred">
              <Button onPress={close}>{texts.value.cancel}</Button>
              <Button class="danger" testId="confirm" onPress={() => choose(asked)}>
                {asked === "vote" ? t.callVote : t.activities[asked]}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

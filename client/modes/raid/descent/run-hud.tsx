import { BoonStrip } from "./boon-strip.tsx";
import { BoonPick, WayVote } from "./choices.tsx";
import { RunOutcome, type RunProps } from "./run-outcome.tsx";
import { RunStatus, useBoonSounds } from "./run-status.tsx";

export { RunChoiceButton } from "../../../widgets/descent/run-choice.tsx";

/** What a Descent adds to a player's HUD. The HUD must import nothing else from here, which is not in the first download. */
export function RunHud({ session, view, run }: RunProps) {
  const { frame, grant } = view;
  const { send } = session.roomSession;
  useBoonSounds(grant.seat);
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  const offer = me && run.offers[me.seat];
  if (run.stage === "voting")
    return <WayVote {...{ frame, run }} seat={grant.seat} onVote={(way) => send("way", { way })} />;
  if (me && offer)
    return <BoonPick {...{ frame, run, me, offer }} onPick={(boon) => send("pick", { boon })} />;
  return (
    <>
      <RunStatus {...{ frame, run }} />
      <RunOutcome {...{ session, view, run }} />
      {me && !frame.recap && <BoonStrip key={frame.round} me={me} isFighting={frame.stage === "fighting"} />}
    </>
  );
}

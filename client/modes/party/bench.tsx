import { MAX_HEROES } from "../../../shared/content/arena.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { PartySession } from "../../net/party-session.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { audienceTexts, CHOICE_ICONS, choiceName } from "../../widgets/raid/audience-texts.ts";
import { partyTexts } from "./texts.ts";
import { Vote } from "./vote.tsx";

export function RaidVote({ party, frame, isTv }: { party: PartySession; frame: RaidFrame; isTv?: boolean }) {
  const t = audienceTexts();
  const poll = party.raidPoll.value;
  if (!poll) return null;
  return (
    <Vote
      party={party}
      id={`raid ${poll.id}`}
      testId="raid-vote"
      question={poll.options[0]?.kind === "trick" ? t.askTrick : t.askGift}
      seconds={Math.max(0, Math.ceil((poll.endsAt - frame.tick) / TICKS_PER_SECOND))}
      options={poll.options.map((option) => (
        <>
          {option.kind !== "trick" && <Icon name={CHOICE_ICONS[option.kind]} />}
          <span>{choiceName(frame.encounter, option)}</span>
        </>
      ))}
      counts={poll.counts}
      onVote={isTv ? undefined : (option) => party.send("vote", { poll: poll.id, option })}
    />
  );
}

/** For a member who is not in the raid. */
export function BenchStatus({ party }: { party: PartySession }) {
  const t = partyTexts();
  const me = party.me.value;
  if (!me) return null;
  if (me.sitsOut)
    return (
      <Button look="gold" testId="play-again" onPress={() => party.send("sitOut", { out: false })}>
        {t.playAgain}
      </Button>
    );
  const place = party.view.value?.raid.bench.indexOf(me.id) ?? 0;
  return (
    <p class="pill" role="status" data-testid="bench">
      {place < MAX_HEROES ? t.inNext : t.inLater}
    </p>
  );
}

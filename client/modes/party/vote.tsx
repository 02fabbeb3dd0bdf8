import "./party.css";
import type { ComponentChildren } from "preact";
import type { PollView } from "../../../shared/party/poll.ts";
import type { PartySession } from "../../net/party-session.ts";
import { Button } from "../../ui/button.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import type { PartyProps } from "./members.tsx";
import { partyTexts } from "./texts.ts";

interface Props {
  party: PartySession;
  /** Tells this question from the visitor's earlier ones. */
  id: string;
  question: string;
  seconds?: number;
  options: ComponentChildren[];
  counts: PollView<unknown>["counts"];
  /** Says whether the vote went out. The TV has none. */
  onVote?: (option: number) => boolean;
  testId: string;
}

/** A question and its running totals. A vote can be changed for as long as it shows. */
export function Vote({ party, id, question, seconds, options, counts, onVote, testId }: Props) {
  const all = counts.reduce((sum, count) => sum + count, 0);
  return (
    <section class="panel vote" data-testid={testId}>
      <h2>
        {question} {seconds !== undefined && <b role="timer">{seconds}</b>}
      </h2>
      <div class="vote-options" style={{ "--options": options.length }}>
        {options.map((option, index) => (
          <div key={index} style={{ "--share": (counts[index] ?? 0) / (all || 1) }}>
            <Button
              testId={`${testId}-${index}`}
              pressed={party.picks.value[id] === index}
              onPress={() => onVote?.(index) && party.notePick(id, index)}
            >
              {option} <b>{counts[index]}</b>
            </Button>
          </div>
        ))}
      </div>
    </section>
  );
}

export function ActivityVote({ party, view: { poll } }: PartyProps) {
  const t = partyTexts();
  const seconds = useSampledValue(() => party.secondsUntil(poll?.endsAt ?? 0));
  if (!poll) return null;
  return (
    <Vote
      {...{ party, seconds }}
      id={`activity ${poll.id}`}
      testId="activity-vote"
      question={t.whatNext}
      options={poll.options.map((activity) => (
        <span key={activity}>{t.activities[activity]}</span>
      ))}
      counts={poll.counts}
      onVote={party.me.value && ((option) => party.send("choosePlay", { poll: poll.id, option }))}
    />
  );
}

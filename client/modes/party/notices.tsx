import { useEffect, useRef } from "preact/hooks";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import type { PartyProps } from "./members.tsx";
import { partyTexts } from "./texts.ts";
import { ActivityVote } from "./vote.tsx";

function useChange<Value>(value: Value, onChange: (value: Value) => void): void {
  const known = useRef(value);
  useEffect(() => {
    if (known.current !== value) onChange(value);
    known.current = value;
  }, [value]);
}

/** What a party asks of a member, over any screen. Nothing is put under the thumbs of somebody who is fighting. */
export function PartyNotices({ party, view }: PartyProps) {
  const { people: t } = partyTexts();
  const { roomSession } = party;
  const isHost = party.isHost.value;
  const asking = isHost ? view.members.find(({ status }) => status === "waiting") : undefined;
  const isBusy = useSampledValue(
    () => roomSession.membership.peek()?.grant.seat !== undefined && roomSession.isFighting(),
  );
  useChange(isHost, (is) => is && toast(texts.value.host.youAreHost));
  useChange(
    party.me.value?.isNameFixed,
    (is) => is && toast(t.renamed(bidiIsolate(party.me.value?.name ?? ""))),
  );
  useChange(asking?.id, () => asking && isBusy && toast(t.wantsIn(bidiIsolate(asking.name))));
  if (isBusy) return null;
  return (
    <aside class="party-notices">
      {asking && (
        <div key={asking.id} class="panel approval" role="alert" data-testid="approval">
          <b>{t.wantsIn(bidiIsolate(asking.name))}</b>
          <Button testId="refuse" onPress={() => party.send("remove", { seat: asking.id })}>
            {t.refuse}
          </Button>
          <Button look="gold" testId="let-in" onPress={() => party.send("readmit", { seat: asking.id })}>
            {t.letIn}
          </Button>
        </div>
      )}
      <ActivityVote {...{ party, view }} />
    </aside>
  );
}

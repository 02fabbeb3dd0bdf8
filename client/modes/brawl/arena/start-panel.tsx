import type { MessageSender } from "../../../net/room-connection.ts";
import type { RoomMembership } from "../../../net/room-session.ts";
import { texts } from "../../../platform/language/index.ts";
import { explainFailure } from "../../../platform/language/refusal-texts.ts";
import { Button } from "../../../ui/button.tsx";
import { Loading } from "../../../ui/page.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { invitationOf } from "../../../widgets/room/invitation.ts";
import type { BrawlFeed } from "../feed.ts";
import { rosterSummary } from "../roster-summary.tsx";
import { brawlTexts } from "../texts.ts";

interface Props {
  feed: BrawlFeed;
  /** Without it, there is no invitation. */
  membership: RoomMembership | undefined;
  /** The host's. */
  sender?: MessageSender;
}

/** Before the first fight: the invitation, and the host's start button. */
export function StartPanel({ feed, membership, sender }: Props) {
  const t = brawlTexts().arena;
  const [playback, failure] = [feed.playback.value, feed.failure.value];
  if (!playback && failure)
    return (
      <p class="pill" role="alert">
        {explainFailure(failure).join(". ")}
      </p>
    );
  const host = feed.host.value;
  const absence = host !== "present" && `${t.host[host]}. ${t.host.meanwhile[host]}`;
  if (!playback)
    return sender || feed.hasRoster.value ? <Loading /> : <p class="pill">{absence || t.noRoster}</p>;
  return (
    <div class="panel brawl-gathering" data-testid="gathering">
      {membership && host !== "gone" && (
        <figure>
          <QrCode text={invitationOf(membership).watchLink} />
          <figcaption>{texts.value.invite.scanToWatch}</figcaption>
        </figure>
      )}
      <div class="stack">
        <h2>{t.ready}</h2>
        <p>{rosterSummary(playback.fighters)}</p>
        {feed.playing.value ? null : sender ? (
          <Button look="primary" testId="start" onPress={() => sender.send("play", { playing: true })}>
            {t.start}
          </Button>
        ) : (
          <p class={absence ? "" : "quiet"} role="status">
            {absence || t.waiting}
          </p>
        )}
      </div>
    </div>
  );
}

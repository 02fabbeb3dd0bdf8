import type { RoomMembership } from "../../../net/room-session.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { invitationOf } from "../../../widgets/room/invitation.ts";

interface Props {
  view: RoomMembership;
  onOpen: () => void;
}

/** Up to the first, nobody notices. Beyond the second, dodges start to be judged late. */
const PING_MS = { good: 120, fair: 400 };

export function RoomCodeButton({ view, pingMs, onOpen }: Props & { pingMs: number | undefined }) {
  const t = texts.value;
  const { code } = invitationOf(view);
  const grade = (ms: number) => (ms <= PING_MS.good ? "good" : ms <= PING_MS.fair ? "fair" : "poor");
  return (
    <Button class="room-chip" testId="invite" onPress={onOpen}>
      <span class="row">
        <Icon name={view.room.locked ? "lock" : code ? "qr" : "eye"} />
        {code ? <b data-testid="room-code">{code}</b> : <b aria-label={t.invite.hidden}>•••••</b>}
      </span>
      {pingMs !== undefined && <small class={`ping ${grade(pingMs)}`}>{t.ping(pingMs)}</small>}
    </Button>
  );
}

/** While the boss sleeps, friends can scan straight from the screen. */
export function InviteCard({ view, onOpen }: Props) {
  const { invite } = texts.value;
  const { joinLink, watchLink } = invitationOf(view);
  const link = joinLink ?? watchLink;
  // Cut before the port and the path, where a line may break.
  const parts = link.replace(/^https?:\/\//, "").split(/(?=:\d+\/|\/r\/|\/watch\/)/);
  return (
    <Button class="invite-card" onPress={onOpen}>
      <QrCode text={link} />
      <span>{joinLink ? invite.scan : invite.scanToWatch}</span>
      <small>
        {parts.map((part) => (
          <span key={part}>{part}</span>
        ))}
      </small>
    </Button>
  );
}

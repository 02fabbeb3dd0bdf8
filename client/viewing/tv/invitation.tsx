import type { ComponentChildren } from "preact";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { CheerCounts } from "../../widgets/audience/audience-button.tsx";
import { invitationOf } from "../../widgets/room/invitation.ts";
import { hiddenItems } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";

/** The QR code's link: to a seat if this TV may show one, or else to watch. */
function qrTargetOf(membership: RoomMembership) {
  if (hiddenItems.value.includes("code")) return undefined;
  const { code, joinLink, watchLink } = invitationOf(membership);
  const { scan, scanToWatch } = texts.value.invite;
  return joinLink && !membership.room.locked
    ? { link: joinLink, code, caption: scan }
    : { link: watchLink, code: undefined, caption: scanToWatch };
}

interface LargeProps {
  membership: RoomMembership;
  title: string;
  children?: ComponentChildren;
}

/** Shown before the match, large enough to be scanned across a room. */
export function LargeInvitation({ membership, title, children }: LargeProps) {
  const t = tvTexts();
  const { link, code, caption } = qrTargetOf(membership) ?? {};
  return (
    <section class="panel large-invitation" data-testid="large-invitation">
      <h1>{code ? title : (caption ?? t.codeHidden)}</h1>
      {link && <QrCode text={link} />}
      {link && code && (
        <p>
          <span>{t.orType(new URL(link).host)}</span>
          <b data-testid="room-code">{code}</b>
        </p>
      )}
      {children}
    </section>
  );
}

/** For latecomers. */
export function SmallInvitation({ membership }: { membership: RoomMembership }) {
  const { link, code, caption } = qrTargetOf(membership) ?? {};
  if (!link) return null;
  return (
    <section class="panel small-invitation" data-testid="small-invitation">
      <QrCode text={link} />
      {code ? <b data-testid="room-code">{code}</b> : <small>{caption}</small>}
    </section>
  );
}

/** An invitation, above the spectator count. The camera frames the match beside it. */
export function TvCorner({
  roomSession,
  children,
}: {
  roomSession: RoomSession;
  children: ComponentChildren;
}) {
  // The TV itself counts as a spectator.
  const others = (roomSession.membership.value?.room.spectators ?? 0) - 1;
  return (
    <div class="tv-corner">
      {children}
      {others > 0 && (
        <p class="row" data-testid="audience">
          <CheerCounts roomSession={roomSession} /> <Icon name="eye" /> {others}
        </p>
      )}
    </div>
  );
}

import "./invitation.css";
import { useRef } from "preact/hooks";
import type { RoomMembership } from "../../net/room-session.ts";
import { canShare, copyFromField, shareLink } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { toast } from "../../ui/toast.tsx";
import { inSendersLanguage, invitationOf, isLocalLink } from "./invitation.ts";

export function LinkField({ label, ...props }: { label: string; link: string }) {
  const link = inSendersLanguage(props.link);
  const field = useRef<HTMLInputElement>(null);
  const { invite } = texts.value;
  const copy = async () =>
    toast(field.current && (await copyFromField(field.current)) ? invite.copied : invite.copyByHand);
  return (
    <div>
      <span class="quiet">{label}</span>
      <div class="row">
        <input type="text" readOnly value={link} aria-label={label} ref={field} />
        {canShare() ? (
          <Button onPress={() => shareLink(link)}>{invite.share}</Button>
        ) : (
          <Button onPress={() => void copy()}>{invite.copy}</Button>
        )}
      </div>
    </div>
  );
}

export function InviteDialog({ membership, onClose }: { membership: RoomMembership; onClose: () => void }) {
  const { invite } = texts.value;
  const { code, joinLink, watchLink } = invitationOf(membership);
  return (
    <Dialog title={invite.title} onClose={onClose}>
      <div class="invitation">
        <QrCode text={joinLink ?? watchLink} />
        <div class="stack">
          {code ? <b class="big-code">{code}</b> : <p>{invite.hidden}</p>}
          {joinLink && <LinkField label={invite.joinLink} link={joinLink} />}
          <LinkField label={invite.watchLink} link={watchLink} />
          {isLocalLink(watchLink) && (
            <p class="quiet" data-testid="local-only">
              {invite.localOnly} <code>docs/host/friends-elsewhere.md</code>
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

import "./invitation.css";
import { useRef } from "preact/hooks";
import { canShare, copyFrom, share } from "../app/device.ts";
import { texts } from "../i18n/index.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { toast } from "../ui/toast.tsx";
import { invitationOf } from "./invitation.ts";
import type { Presence } from "./stay.ts";

export function LinkField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const { invite } = texts.value;
  const copy = async () =>
    toast(field.current && (await copyFrom(field.current)) ? invite.copied : invite.copyByHand);
  return (
    <div>
      <span class="quiet">{label}</span>
      <div class="row">
        <input type="text" readOnly value={link} aria-label={label} ref={field} />
        {canShare() ? (
          <Button onPress={() => share(link)}>{invite.share}</Button>
        ) : (
          <Button onPress={() => void copy()}>{invite.copy}</Button>
        )}
      </div>
    </div>
  );
}

export function InviteDialog({ presence, onClose }: { presence: Presence; onClose: () => void }) {
  const { invite } = texts.value;
  const { code, joinLink, watchLink } = invitationOf(presence);
  return (
    <Dialog title={invite.title} onClose={onClose}>
      <div class="invitation">
        <QrCode text={joinLink ?? watchLink} />
        <div class="stack">
          {code ? <b class="big-code">{code}</b> : <p>{invite.hidden}</p>}
          {joinLink && <LinkField label={invite.joinLink} link={joinLink} />}
          <LinkField label={invite.watchLink} link={watchLink} />
        </div>
      </div>
    </Dialog>
  );
}

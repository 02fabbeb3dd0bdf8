import { useState } from "preact/hooks";
import { bigScreenPath } from "../../../shared/protocol/pages.ts";
import { texts } from "../../i18n/index.ts";
import { invitationOf } from "../../room/invitation.ts";
import { LinkField } from "../../room/invite-dialog.tsx";
import type { Presence } from "../../room/stay.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { brawlTexts } from "../texts.ts";

/** A brawl has no seat to offer, so its invitation has no code. */
export function InviteButton({ presence }: { presence: Presence }) {
  const t = brawlTexts().arena;
  const { title } = texts.value.invite;
  const [isOpen, setIsOpen] = useState(false);
  const { watchLink } = invitationOf(presence);
  const screenLink = new URL(bigScreenPath(presence.grant.watchKey), watchLink).href;
  return (
    <>
      <Button icon="qr" label={title} testId="invite" onPress={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <div class="invitation">
            <QrCode text={watchLink} />
            <div class="stack">
              <LinkField label={t.watchLink} link={watchLink} />
              <LinkField label={t.screenLink} link={screenLink} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

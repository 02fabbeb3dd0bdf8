import { useState } from "preact/hooks";
import { tvPath } from "../../../../shared/protocol/pages.ts";
import type { RoomMembership } from "../../../net/room-session.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { invitationOf } from "../../../widgets/room/invitation.ts";
import { LinkField } from "../../../widgets/room/invite-dialog.tsx";
import { brawlTexts } from "../texts.ts";

/** A brawl has no seat to offer, so its invitation has no code. */
export function InviteButton({ membership }: { membership: RoomMembership }) {
  const t = brawlTexts().arena;
  const { title } = texts.value.invite;
  const [isOpen, setIsOpen] = useState(false);
  const { watchLink } = invitationOf(membership);
  const screenLink = new URL(tvPath(membership.grant.watchKey), watchLink).href;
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

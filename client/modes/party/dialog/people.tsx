import { useState } from "preact/hooks";
import type { MemberView } from "../../../../shared/party/view.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { MuteButton } from "../../../widgets/room/mute-button.tsx";
import { attends, memberIn, type PartyProps } from "../members.tsx";
import { partyTexts } from "../texts.ts";
import { ConfirmedButton } from "./confirmed-button.tsx";

const ORDER: MemberView["status"][] = ["waiting", "here", "away", "removed", "gone"];

function HostTools({
  party,
  view,
  member,
  onClose,
}: PartyProps & { member: MemberView; onClose: () => void }) {
  const t = partyTexts().people;
  const { id: seat, isMuted, status } = member;
  const { host, owner } = view.settings;
  return (
    <Dialog title={t.manage(bidiIsolate(member.name))} onClose={onClose}>
      <div class="member-tools">
        <Button testId="mute-for-all" onPress={() => party.send("mute", { seat, muted: !isMuted })}>
          {isMuted ? t.unmute : t.mute}
        </Button>
        {status !== "gone" && (
          <ConfirmedButton testId="reset-name" onPress={() => party.send("resetName", { seat })}>
            {t.resetName}
          </ConfirmedButton>
        )}
        {host === owner && attends(member) && (
          <ConfirmedButton testId="make-host" onPress={() => party.send("makeHost", { seat }) && onClose()}>
            {t.makeHost}
          </ConfirmedButton>
        )}
        {status !== "removed" && (
          <ConfirmedButton testId="remove" onPress={() => party.send("remove", { seat }) && onClose()}>
            {t.remove}
          </ConfirmedButton>
        )}
      </div>
    </Dialog>
  );
}

export function People({ party, view }: PartyProps) {
  const t = partyTexts().people;
  const [managedId, manage] = useState<number>();
  const [me, isHost] = [party.me.value, party.isHost.value];
  const managed = isHost && memberIn(view, managedId);
  const isOutside = ({ status }: MemberView) => status === "waiting" || status === "removed";
  const listed = view.members.filter((member) => isHost || !isOutside(member));

  function row(member: MemberView) {
    const { id, name, status, sitsOut, isMuted } = member;
    const notes = [t.statuses[status], attends(member) && sitsOut && t.sitsOut, isMuted && t.muted].filter(
      Boolean,
    );
    return (
      <li
        key={id}
        class={`${attends(member) ? "" : "not-here"} ${member === me ? "own" : ""}`}
        data-testid="member"
      >
        {id === view.settings.host && (
          <span role="img" aria-label={texts.value.host.badge}>
            <Icon name="crown" />
          </span>
        )}
        <div>
          <span class="member-name">
            <bdi class="clipped">{name}</bdi>
          </span>
          {notes.length > 0 && <small class="quiet">{notes.join(" · ")}</small>}
        </div>
        {member !== me && attends(member) && (
          <MuteButton roomSession={party.roomSession} seat={id} name={name} />
        )}
        {isOutside(member) && (
          <Button testId="readmit" onPress={() => party.send("readmit", { seat: id })}>
            {status === "waiting" ? t.letIn : t.letBack}
          </Button>
        )}
        {isHost && status !== "waiting" && member !== me && id !== view.settings.owner && (
          <Button
            look="bare"
            icon="sliders"
            label={t.manage(bidiIsolate(name))}
            testId="manage"
            onPress={() => manage(id)}
          />
        )}
      </li>
    );
  }
  return (
    <>
      <ul class="people">
        {ORDER.flatMap((status) => listed.filter((member) => member.status === status).map(row))}
      </ul>
      {managed && <HostTools {...{ party, view }} member={managed} onClose={() => manage(undefined)} />}
    </>
  );
}

import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import "./table.css";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { SIDES } from "../../../shared/battle/fighter.ts";
import { DUEL_FORMATS } from "../../../shared/duel/formats.ts";
import type { DuellistSnapshot } from "../../../shared/duel/snapshot.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { PartySession } from "../../net/party-session.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { duelTerms } from "../../platform/language/duels.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ChoiceField, Toggle } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { toast } from "../../ui/toast.tsx";
import { AudienceButtonSlot } from "../../widgets/audience/audience-slot.tsx";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { battleHudTexts } from "../../widgets/battle/hud-texts.ts";
import { useMenuKeys } from "../../widgets/battle/keyboard.ts";
import { LeaveRoomContext } from "../../widgets/room/connection-overlays.tsx";
import { invitationOf } from "../../widgets/room/invitation.ts";
import { InviteDialog } from "../../widgets/room/invite-dialog.tsx";
import { PartyButton } from "../../widgets/room/party-button.tsx";
import { RemovedPlayers, RemovePlayerButton } from "../../widgets/room/remove-button.tsx";
import { TeamSaveNotice } from "../../widgets/team/save-notice.tsx";
import { isTeamUnsaved } from "../../widgets/team/saved-team.ts";
import { TeamDialog } from "../../widgets/team/team-builder.tsx";
import { duelTexts } from "./texts.ts";
import { ToHallButton } from "./to-hall-button.tsx";
import { titleName } from "../../widgets/feats/texts.ts";

interface PlayerSeatProps {
  player: DuellistSnapshot;
  membership: RoomMembership;
  /** For the host. */
  onRemove: (() => void) | undefined;
}

function PlayerSeat({ player, membership: { room, grant }, onRemove }: PlayerSeatProps) {
  const { table: t, rating } = duelTexts();
  const { races, classes } = heroTexts.value;
  const { seat, name, look, ready, awaySince } = player;
  const isMine = seat === grant.seat;
  const status = awaySince !== undefined ? texts.value.away : ready ? t.ready : t.notReady;
  return (
    <div class={`chair ${isMine ? "near" : "far"} ${ready ? "ready" : ""}`} data-testid="chair">
      <small class="row quiet">
        {seat === room.hostSeat && <Icon name="crown" />}
        {[seat === room.hostSeat && texts.value.host.badge, isMine && t.you].filter(Boolean).join(" · ")}
      </small>
      <h2 class="clipped">
        <bdi>{name}</bdi>
      </h2>
      <p class="quiet">
        {classes[look.heroClass]} · {look.title ? titleName(look.title) : races[look.race]}
        {player.rating !== undefined && ` · ${rating(player.rating)}`}
      </p>
      <p class="row readiness" role="status">
        {ready && <Icon name="check" />} {status}
      </p>
      {!isMine && onRemove && seat !== room.ownerSeat && (
        <RemovePlayerButton key={seat} name={name} onRemove={onRemove} />
      )}
    </div>
  );
}

function EmptySeat({ membership, onInvite }: { membership: RoomMembership; onInvite: () => void }) {
  const { joinLink } = invitationOf(membership);
  return (
    <Button class="chair empty" onPress={onInvite}>
      {joinLink && <QrCode text={joinLink} />}
      <span class="stack">
        {duelTexts().table.emptySeat}
        {joinLink && <small class="quiet">{texts.value.invite.scan}</small>}
      </span>
    </Button>
  );
}

interface Props {
  roomSession: RoomSession;
  membership: RoomMembership;
  view: DuelView;
  /** A spectator's buttons, where a player's would be. */
  children?: ComponentChildren;
}

/** A private challenge or an open table, before its battle. */
export function DuelTable({ roomSession, membership, view, children }: Props) {
  const t = duelTexts().table;
  const { duel, side } = view;
  const me = side === undefined ? undefined : duel.players[side];
  const isHost = me?.seat === membership.room.hostSeat;
  // In a party, a table's host sets only its rules.
  const mayRemove = isHost && (!membership.grant.party || PartySession.of(roomSession).isHost.value);
  const isDealt = duel.teams === "random";
  const { code } = invitationOf(membership);
  const { members, slots } = DUEL_FORMATS[duel.format];
  const [dialog, setDialog] = useState<"invite" | "team">();
  const close = () => setDialog(undefined);
  const invite = () => setDialog("invite");
  /** Or the battle could start under the builder. */
  function editTeam(): void {
    if (me?.ready) roomSession.send("ready", { ready: false });
    setDialog("team");
  }
  useMenuKeys();

  // Closes the invitation once the other seat is taken.
  const isFull = duel.players.every(Boolean);
  useEffect(() => setDialog((open) => (open === "invite" ? undefined : open)), [isFull]);
  // A host who has waited long may not be looking.
  useEffect(() => (isFull && isHost ? playBattleCue("matchFound") : undefined), [isFull]);
  const wasReady = useRef(false);
  useEffect(
    () => (wasReady.current && !isHost ? toast(t.formatChanged) : undefined),
    [duel.format, duel.teams],
  );
  useEffect(() => void (wasReady.current = me?.ready === true));

  const seats = (side === 1 ? [...SIDES].reverse() : SIDES).map((of) => {
    const player = duel.players[of];
    if (!player) return <EmptySeat key={of} membership={membership} onInvite={invite} />;
    const remove = mayRemove ? () => roomSession.send("remove", { seat: player.seat }) : undefined;
    return <PlayerSeat key={of} player={player} membership={membership} onRemove={remove} />;
  });
  return (
    <Page
      title={duelPolicyOf(duel).isPublic ? t.open : t.private}
      onBack={useContext(LeaveRoomContext)}
      coversScene
      class="duel-table"
      testId={me ? "duel-table" : "spectating"}
      action={
        <>
          <AudienceButtonSlot roomSession={roomSession} />
          {me && <ToHallButton roomSession={roomSession} />}
          {membership.grant.party && <PartyButton />}
          <Button icon="qr" label={[t.invite, code].join(" ")} testId="invite" onPress={invite}>
            <span class="when-wide">{t.invite}</span> {code && <b data-testid="room-code">{code}</b>}
          </Button>
        </>
      }
    >
      <div class="chairs">
        {seats[0]}
        <h2 class="versus">{battleHudTexts().versus}</h2>
        {seats[1]}
      </div>
      <div class="table-notes">
        {mayRemove && (
          <ul>
            <RemovedPlayers room={membership.room} sender={roomSession} />
          </ul>
        )}
        {me && <TeamSaveNotice />}
        {(isHost || isDealt) && (
          <Toggle
            label={duelTerms().randomTeams}
            value={isDealt}
            disabled={!isHost}
            onChange={(is) => roomSession.send("teams", { teams: is ? "random" : "own" })}
          />
        )}
      </div>
      <div class="table-controls" data-arrows>
        <div>
          <ChoiceField
            label={t.format}
            names={duelTerms().formats}
            value={duel.format}
            disabled={!isHost}
            onChange={(format) => roomSession.send("format", { format })}
          />
          <p class="quiet">
            {t.formatHelp(members, slots)} {!isHost && t.hostPicks}
          </p>
        </div>
        {children}
        {me && (
          <div class="row">
            <Button icon="quill" testId="edit-team" disabled={isDealt} onPress={editTeam}>
              {t.team}
            </Button>
            <Button
              look={me.ready ? "plain" : "primary"}
              class="ready-button"
              testId="ready"
              disabled={!me.ready && isTeamUnsaved.value}
              onPress={() => roomSession.send("ready", { ready: !me.ready })}
            >
              {me.ready ? t.unready : t.imReady}
            </Button>
          </div>
        )}
      </div>
      {dialog === "team" && <TeamDialog onClose={close} />}
      {dialog === "invite" && <InviteDialog membership={membership} onClose={close} />}
    </Page>
  );
}

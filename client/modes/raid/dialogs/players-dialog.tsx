import "./dialogs.css";
import { MAX_HEROES } from "../../../../shared/content/arena.ts";
import { votesToRemove } from "../../../../shared/party/vote-out.ts";
import type { HeroFrame } from "../../../../shared/view/raid-frame.ts";
import type { RoomSession } from "../../../net/room-session.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { AccessToggles } from "../../../widgets/room/access-toggles.tsx";
import { MuteButton } from "../../../widgets/room/mute-button.tsx";
import { RemovedPlayers, RemovePlayerButton } from "../../../widgets/room/remove-button.tsx";
import { HeroName } from "../hud/party-frames.tsx";
import type { RaidView } from "../session.ts";
import { RaidSettings } from "./raid-settings.tsx";

const en = {
  alone: "Nobody else is here yet.",
  voteOut: "Vote out",
  voteOutName: (name: string) => `Vote ${name} out`,
};
const fr: typeof en = {
  alone: "Personne d’autre pour l’instant.",
  voteOut: "Exclure",
  voteOutName: (name) => `Voter l’exclusion de ${name}`,
};

interface Props {
  view: RaidView;
  roomSession: RoomSession;
}

function VoteOutButton({ view: { frame, room, grant }, roomSession, hero }: Props & { hero: HeroFrame }) {
  const t = inLanguage({ en, fr });
  const players = frame.heroes.filter(({ bot }) => !bot).length;
  const needed = votesToRemove(players);
  if (needed >= players) return null;
  const voters = room.votesOut[hero.seat]?.split(",").map(Number) ?? [];
  const hasVoted = voters.some((seat) => seat === grant.seat);
  return (
    <Button
      class={hasVoted ? "danger" : ""}
      label={t.voteOutName(bidiIsolate(hero.name))}
      pressed={hasVoted}
      onPress={() => roomSession.send("voteOut", { seat: hero.seat, agrees: !hasVoted })}
    >
      {voters.length > 0 ? `${voters.length}/${needed}` : t.voteOut}
    </Button>
  );
}

/** Who is in a raid that is no party's: a public one, or a practice, which has a host. */
export function PlayersDialog({ view, roomSession, onClose }: Props & { onClose: () => void }) {
  const { frame, room, grant } = view;
  const isHost = grant.seat === room.hostSeat;
  const others = frame.heroes.filter((hero) => hero.seat !== grant.seat);
  return (
    <Dialog title={`${texts.value.host.title} ${frame.heroes.length}/${MAX_HEROES}`} onClose={onClose}>
      <div class={isHost ? "columns" : ""}>
        {isHost && (
          <div class="stack">
            <RaidSettings frame={frame} sender={roomSession} />
            <AccessToggles room={room} sender={roomSession} />
          </div>
        )}
        <ul class="roster">
          {others.length === 0 && <li class="quiet alone">{inLanguage({ en, fr }).alone}</li>}
          {others.map((hero) => (
            <li key={hero.seat} class="field">
              <HeroName hero={hero} />
              {!hero.bot && <MuteButton roomSession={roomSession} seat={hero.seat} name={hero.name} />}
              {!hero.bot && !room.private && <VoteOutButton {...{ view, roomSession, hero }} />}
              {!hero.bot && isHost && hero.seat !== room.ownerSeat && (
                <RemovePlayerButton
                  name={hero.name}
                  onRemove={() => roomSession.send("remove", { seat: hero.seat })}
                />
              )}
            </li>
          ))}
          {isHost && <RemovedPlayers room={room} sender={roomSession} />}
        </ul>
      </div>
    </Dialog>
  );
}

import "./dialogs.css";
import { MAX_HEROES } from "../../../../shared/content/arena.ts";
import type { MessageSender } from "../../../net/room-connection.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ChoiceField, Toggle } from "../../../ui/fields.tsx";
import { RemovedPlayers, RemovePlayerButton } from "../../../widgets/room/remove-button.tsx";
import { HeroName } from "../hud/party-frames.tsx";
import type { RaidView } from "../session.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";

const en = {
  bots: "Ally bots",
  addBot: "Add a bot",
  removeBot: "Remove a bot",
  lock: "Lock the raid",
  hideCode: "Hide the code",
  alone: "Nobody else is here yet. Invite a friend, or add a bot.",
  setAsleep: "Difficulty and bots are set while the boss sleeps.",
};
const fr: typeof en = {
  bots: "Bots alliés",
  addBot: "Ajouter un bot",
  removeBot: "Retirer un bot",
  lock: "Verrouiller le raid",
  hideCode: "Masquer le code",
  alone: "Personne d’autre pour l’instant. Invitez un ami ou ajoutez un bot.",
  setAsleep: "La difficulté et les bots se règlent quand le boss dort.",
};

/** The host's controls. */
export function PartyDialog({
  view,
  sender,
  onClose,
}: {
  view: RaidView;
  sender: MessageSender;
  onClose: () => void;
}) {
  const { host, difficulties } = texts.value;
  const t = inLanguage({ en, fr });
  const { frame, room } = view;
  const awake = frame.stage !== "sleeping";
  const bots = frame.heroes.filter((hero) => hero.bot).length;
  const others = frame.heroes.filter((hero) => hero.seat !== room.hostSeat || hero.bot);

  return (
    <Dialog title={`${host.title} ${frame.heroes.length}/${MAX_HEROES}`} onClose={onClose}>
      <div class="columns">
        <div class="stack">
          <ChoiceField
            label={host.difficulty}
            names={difficulties}
            value={frame.difficulty}
            disabled={awake}
            onChange={(difficulty) => sender.send("difficulty", { difficulty })}
          />
          <div class="field">
            <span>{t.bots}</span>
            <div class="row">
              <Button
                repeats
                icon="minus"
                label={t.removeBot}
                disabled={awake || bots === 0}
                onPress={() => sender.send("removeBot")}
              />
              <output>{bots}</output>
              <Button
                repeats
                icon="plus"
                label={t.addBot}
                disabled={awake || frame.heroes.length >= MAX_HEROES}
                onPress={() => sender.send("addBot")}
              />
            </div>
          </div>
          {awake && <p class="quiet">{t.setAsleep}</p>}
          <Toggle label={t.lock} value={room.locked} onChange={(locked) => sender.send("lock", { locked })} />
          <Toggle
            label={t.hideCode}
            value={room.codeHidden}
            onChange={(hidden) => sender.send("hideCode", { hidden })}
          />
        </div>
        <ul class="roster">
          {others.length === 0 && <li class="quiet alone">{t.alone}</li>}
          {others.map((hero) => (
            <li key={hero.seat} class="field">
              <HeroName hero={hero} />
              {!hero.bot && hero.seat !== room.ownerSeat && (
                <RemovePlayerButton
                  name={hero.name}
                  onRemove={() => sender.send("remove", { seat: hero.seat })}
                />
              )}
            </li>
          ))}
          <RemovedPlayers room={room} sender={sender} />
        </ul>
      </div>
    </Dialog>
  );
}

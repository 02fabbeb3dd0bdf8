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
            <span>{host.bots}</span>
            <div class="row">
              <Button
                repeats
                icon="minus"
                label={host.removeBot}
                disabled={awake || bots === 0}
                onPress={() => sender.send("removeBot")}
              />
              <output>{bots}</output>
              <Button
                repeats
                icon="plus"
                label={host.addBot}
                disabled={awake || frame.heroes.length >= MAX_HEROES}
                onPress={() => sender.send("addBot")}
              />
            </div>
          </div>
          {awake && <p class="quiet">{host.setAsleep}</p>}
          <Toggle
            label={host.lock}
            value={room.locked}
            onChange={(locked) => sender.send("lock", { locked })}
          />
          <Toggle
            label={host.hideCode}
            value={room.codeHidden}
            onChange={(hidden) => sender.send("hideCode", { hidden })}
          />
        </div>
        <ul class="roster">
          {others.length === 0 && <li class="quiet alone">{host.alone}</li>}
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

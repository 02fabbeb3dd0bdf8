import { useState } from "preact/hooks";
import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import type { MessageSender } from "../../net/room-connection.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";

/** It takes two taps, since it throws a player out of the room. */
export function RemovePlayerButton({ name, onRemove }: { name: string; onRemove: () => void }) {
  const [asked, setAsked] = useState(false);
  const { host } = texts.value;
  if (!asked)
    return (
      <Button
        look="bare"
        icon="close"
        label={host.remove(bidiIsolate(name))}
        onPress={() => setAsked(true)}
      />
    );
  return (
    <Button class="danger" onPress={onRemove}>
      {host.confirmRemoval}
    </Button>
  );
}

/** For the host: those who were removed, each with the way to undo it. They are items for a list. */
export function RemovedPlayers({ room, sender }: { room: RoomInfo; sender: MessageSender }) {
  const { host } = texts.value;
  function readmit(seat: number, name: string): void {
    if (sender.send("readmit", { seat })) toast(host.readmitted(bidiIsolate(name)));
  }
  return (
    <>
      {Object.entries(room.removed).map(([seat, name]) => (
        <li key={seat} class="field removed-player" data-testid="removed-player">
          <s class="clipped quiet">
            <bdi>{name}</bdi>
          </s>
          <Button label={host.readmitName(bidiIsolate(name))} onPress={() => readmit(Number(seat), name)}>
            {host.readmit}
          </Button>
        </li>
      ))}
    </>
  );
}

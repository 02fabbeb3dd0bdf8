import { useState } from "preact/hooks";
import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import type { MessageSender } from "../../net/room-connection.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  remove: (name: string) => `Remove ${name}`,
  confirmRemoval: "Ban?",
  readmit: "Let back",
  readmitName: (name: string) => `Let back ${name}`,
  readmitted: (name: string) => `${name} can join again`,
};
const fr: typeof en = {
  remove: (name) => `Exclure ${name}`,
  confirmRemoval: "Bannir ?",
  readmit: "Réadmettre",
  readmitName: (name) => `Réadmettre ${name}`,
  readmitted: (name) => `${name} peut revenir`,
};

/** It takes two taps, since it throws a player out of the room. */
export function RemovePlayerButton({ name, onRemove }: { name: string; onRemove: () => void }) {
  const [asked, setAsked] = useState(false);
  const t = inLanguage({ en, fr });
  if (!asked)
    return (
      <Button look="bare" icon="close" label={t.remove(bidiIsolate(name))} onPress={() => setAsked(true)} />
    );
  return (
    <Button class="danger" onPress={onRemove}>
      {t.confirmRemoval}
    </Button>
  );
}

/** For the host: those who were removed, each with the way to undo it. They are items for a list. */
export function RemovedPlayers({ room, sender }: { room: RoomInfo; sender: MessageSender }) {
  const t = inLanguage({ en, fr });
  function readmit(seat: number, name: string): void {
    if (sender.send("readmit", { seat })) toast(t.readmitted(bidiIsolate(name)));
  }
  return (
    <>
      {Object.entries(room.removed).map(([seat, name]) => (
        <li key={seat} class="field removed-player" data-testid="removed-player">
          <s class="clipped quiet">
            <bdi>{name}</bdi>
          </s>
          <Button label={t.readmitName(bidiIsolate(name))} onPress={() => readmit(Number(seat), name)}>
            {t.readmit}
          </Button>
        </li>
      ))}
    </>
  );
}

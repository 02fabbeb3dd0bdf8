import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import type { MessageSender } from "../../net/room-connection.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Toggle } from "../../ui/fields.tsx";

const en = { lock: "Lock: no newcomers", hideCode: "Hide the code" };
const fr: typeof en = { lock: "Fermer aux nouveaux", hideCode: "Masquer le code" };

/** A host's say over who can get in. */
export function AccessToggles({
  room,
  sender,
}: {
  room: Pick<RoomInfo, "locked" | "codeHidden">;
  sender: MessageSender;
}) {
  const t = inLanguage({ en, fr });
  return (
    <>
      <Toggle label={t.lock} value={room.locked} onChange={(locked) => sender.send("lock", { locked })} />
      <Toggle
        label={t.hideCode}
        value={room.codeHidden}
        onChange={(hidden) => sender.send("hideCode", { hidden })}
      />
    </>
  );
}

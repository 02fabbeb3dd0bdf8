import { useState } from "preact/hooks";
import { ROOM_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { CodeField } from "../../ui/code-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { parseTypedRoom } from "./typed-code.ts";

export function CodeDialog({
  code = "",
  onEnter,
  onClose,
}: {
  /** One that was wrong, to be corrected. */
  code?: string;
  onEnter: (room: KnownRoom) => void;
  onClose: () => void;
}) {
  const [typed, setTyped] = useState(code);
  const [refused, setRefused] = useState(false);
  const t = texts.value;

  function submit(kind: KnownRoom["kind"]): void {
    const room = parseTypedRoom(typed, kind);
    if (room) onEnter(room);
    else setRefused(true);
  }
  return (
    <Dialog title={t.roomCode} onClose={onClose}>
      <CodeField
        label={t.roomCode}
        value={typed}
        onInput={setTyped}
        onSubmit={() => submit("join")}
        help={t.codeHelp(ROOM_CODE_LENGTH)}
        isRefused={refused}
      >
        <Button look="gold" onPress={() => submit("join")}>
          {t.join}
        </Button>
        <Button icon="eye" onPress={() => submit("watch")}>
          {t.watch}
        </Button>
      </CodeField>
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { ROOM_CODE_LENGTH, tidyCode } from "../../shared/protocol/codes.ts";
import { texts } from "../i18n/index.ts";
import type { KnownRoom } from "../net/room-link.ts";
import { Button } from "../ui/button.tsx";
import { CodeField } from "../ui/code-field.tsx";
import { Dialog } from "../ui/dialog.tsx";

/** People paste the whole link as often as they type its code. */
const codeIn = (typed: string): string => tidyCode(/\/(?:r|watch)\/([\w-]+)/.exec(typed)?.[1] ?? typed);

export function CodeDialog({
  onEnter,
  onClose,
}: {
  onEnter: (room: KnownRoom) => void;
  onClose: () => void;
}) {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  const t = texts.value;

  function submit(kind: KnownRoom["kind"]): void {
    const code = codeIn(typed);
    if (typed.includes("/watch/")) onEnter({ kind: "watch", code });
    else if (code.length === ROOM_CODE_LENGTH && /^\w+$/.test(code)) onEnter({ kind, code });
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

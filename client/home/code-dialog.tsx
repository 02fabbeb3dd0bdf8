import { useState } from "preact/hooks";
import { ROOM_CODE_LENGTH, tidyCode } from "../../shared/protocol/codes.ts";
import { texts } from "../i18n/index.ts";
import type { KnownRoom } from "../net/room-link.ts";
import { Button } from "../ui/button.tsx";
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
      <div class="stack">
        <div class="row code-form">
          <input
            type="text"
            autofocus
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="go"
            aria-label={t.roomCode}
            aria-invalid={refused}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key }) => key === "Enter" && submit("join")}
          />
          <Button look="gold" onPress={() => submit("join")}>
            {t.join}
          </Button>
          <Button icon="eye" onPress={() => submit("watch")}>
            {t.watch}
          </Button>
        </div>
        <p class={refused ? "field-error" : "quiet"} role={refused ? "alert" : undefined}>
          {t.codeHelp(ROOM_CODE_LENGTH)}
        </p>
      </div>
    </Dialog>
  );
}

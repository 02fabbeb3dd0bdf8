import "../../../widgets/room/signal-menu.css";
import { useState } from "preact/hooks";
import { EMOTES, PINGS, type PlayerSignal } from "../../../../shared/protocol/signals.ts";
import { useBack } from "../../../platform/back-button.ts";
import { isGameplayKey } from "../../../platform/controls/controls.ts";
import { useKeyDown } from "../../../platform/controls/use-key-down.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";

const SIGNALS = [...PINGS, ...EMOTES];

/** Not a dialog: the other thumb goes on running. The keys 1 to 6 do the same. */
export function SignalMenu({ onSignal }: { onSignal: (signal: PlayerSignal) => void }) {
  const [open, setOpen] = useState(false);
  const t = texts.value;
  useBack(() => setOpen(false), open);

  function send(signal: PlayerSignal): void {
    setOpen(false);
    onSignal(signal);
  }
  useKeyDown((event) => {
    const signal = SIGNALS.find((_, index) => event.code === `Digit${index + 1}`);
    if (signal && !event.repeat && isGameplayKey(event)) send(signal);
  }, []);

  return (
    <div class="signal-menu">
      <Button icon={open ? "close" : "speech"} label={t.signalMenu} onPress={() => setOpen(!open)} />
      {open && (
        <div class="panel">
          {SIGNALS.map((signal) => (
            <Button key={signal} icon={signal} onPress={() => send(signal)}>
              {t.signals[signal]}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

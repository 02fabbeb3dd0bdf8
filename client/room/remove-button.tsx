import { useState } from "preact/hooks";
import { isolated, texts } from "../i18n/index.ts";
import { Button } from "../ui/button.tsx";

/** It takes two taps, since a player who is removed cannot come back. */
export function RemoveButton({ name, onRemove }: { name: string; onRemove: () => void }) {
  const [asked, setAsked] = useState(false);
  const { host } = texts.value;
  if (!asked)
    return (
      <Button look="bare" icon="close" label={host.remove(isolated(name))} onPress={() => setAsked(true)} />
    );
  return (
    <Button class="danger" onPress={onRemove}>
      {host.confirmRemoval}
    </Button>
  );
}

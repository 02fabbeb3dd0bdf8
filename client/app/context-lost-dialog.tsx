import { useEffect, useState } from "preact/hooks";
import { texts } from "../platform/language/index.ts";
import { route } from "../platform/navigation.ts";
import { isWebGlContextLost } from "../render/primitives/context-loss.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const reload = () => location.reload();

/** It can be closed, since a battle can be played on without its picture. */
function ReloadDialog() {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => {
    // Nobody is there to press a button on a TV.
    if (route.peek().name === "tv") reload();
  }, []);
  const words = texts.value.contextLost;
  if (!isOpen) return null;
  return (
    <Dialog title={words.title} onClose={() => setOpen(false)}>
      <div class="row">
        <p role="alert">{words.advice}</p>
        <Button look="primary" testId="reload-picture" onPress={reload}>
          {words.reload}
        </Button>
      </div>
    </Dialog>
  );
}

export const ContextLostDialog = () => (isWebGlContextLost.value ? <ReloadDialog /> : null);

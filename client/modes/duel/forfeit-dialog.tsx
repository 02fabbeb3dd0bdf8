import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { duelTexts } from "./texts.ts";

interface Props {
  isRated: boolean;
  onForfeit: () => void;
  onClose: () => void;
}

export function ForfeitDialog({ isRated, onForfeit, onClose }: Props) {
  const t = duelTexts().forfeit;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="question">
        <p>{isRated ? t.rated : t.unrated}</p>
        <div class="row centred">
          <Button look="gold" onPress={onClose}>
            {t.keepOn}
          </Button>
          <Button class="danger" icon="flag" testId="confirm" onPress={onForfeit}>
            {t.action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

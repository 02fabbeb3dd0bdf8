import "./result-card.css";
import { useState } from "preact/hooks";
import { picturePath, replayPath } from "../../../shared/protocol/pages.ts";
import { RequestError } from "../../net/api.ts";
import { shareFile } from "../../platform/device.ts";
import { downloadFile } from "../../platform/download.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ExtraIcon } from "../../ui/extra-icon.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const en = { title: "Share the result", save: "Save" };
const fr: typeof en = { title: "Partager le résultat", save: "Enregistrer" };

async function fetchPicture(path: string): Promise<File> {
  const response = await fetch(path);
  if (!response.ok) throw new RequestError(response.status === 429 ? "too-fast" : "server-error");
  return new File([await response.blob()], "downworld.png", { type: "image/png" });
}

function ResultCardDialog({ pagePath, onClose }: { pagePath: string; onClose: () => void }) {
  const t = inLanguage({ en, fr });
  const path = picturePath(pagePath, settings.value.language);
  const { value: file, failure, retry } = useLoaded(() => fetchPicture(path), path);
  const share = file && shareFile(file);
  const action = file && (
    <Button
      look="gold"
      testId="share-card"
      onPress={share ?? (() => downloadFile(file.name, file, file.type))}
    >
      {share ? texts.value.invite.share : t.save}
    </Button>
  );
  return (
    <Dialog title={t.title} {...{ action, onClose }}>
      {file ? (
        <img class="result-card" src={path} alt={t.title} data-testid="result-card" />
      ) : failure ? (
        <LoadFailed failure={failure} onRetry={retry} />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}

/** For a stored replay, or else for a page's own picture. It is greyed until there is one. */
export function ResultCardButton({ replayId, pagePath }: { replayId?: string; pagePath?: string }) {
  const [shownPath, show] = useState<string>();
  const path = replayId ? replayPath(replayId) : pagePath;
  return (
    <>
      <Button
        class="share-result"
        label={inLanguage({ en, fr }).title}
        testId="share-result"
        disabled={!path}
        onPress={() => show(path)}
      >
        <ExtraIcon name="picture" />
      </Button>
      {shownPath && <ResultCardDialog pagePath={shownPath} onClose={() => show(undefined)} />}
    </>
  );
}

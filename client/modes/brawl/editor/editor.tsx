import "./editor.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { ROSTER_LIMITS } from "../../../../shared/brawl/fighter.ts";
import { problemCauseText } from "../../../../shared/brawl/roster/problem-texts.ts";
import { decodeTextFile } from "../../../../shared/text/decode.ts";
import { Button } from "../../../ui/button.tsx";
import { ExtraIcon } from "../../../ui/extra-icon.tsx";
import { Page } from "../../../ui/page.tsx";
import { useFileDrop } from "../../../ui/use-file-drop.ts";
import { RulesDialog } from "../rules-dialog.tsx";
import { brawlTexts, currentLanguage } from "../texts.ts";
import { parsedDraft, replaceDraft, rosterDraft, savedRosters } from "./draft.ts";
import { ExamplesDialog } from "./examples-dialog.tsx";
import { goToLine, RosterField } from "./roster-field.tsx";
import { RosterProblems } from "./roster-problems.tsx";

type Rejection = "too-large" | "not-text" | "unreadable";

/** A file that cannot be a roster leaves the draft as it is. */
async function openFile(file: File): Promise<Rejection | undefined> {
  if (file.size > ROSTER_LIMITS.bytes) return "too-large";
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return "unreadable";
  const text = decodeTextFile(new Uint8Array(bytes));
  if (text.includes("\0")) return "not-text";
  replaceDraft(text);
  return undefined;
}

interface Props {
  onBack: () => void;
  /** The draft is valid, and its author wants to start. */
  onReady: () => void;
  isSending?: boolean;
  /** Why it did not reach the room. */
  failure?: string;
}

export function RosterEditor({ onBack, onReady, isSending = false, failure }: Props) {
  const t = brawlTexts();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [dialog, setDialog] = useState<"rules" | "examples">();
  const close = () => setDialog(undefined);
  const [rejection, setRejection] = useState<Rejection>();
  useEffect(() => setRejection(undefined), [rosterDraft.value]);
  const loadFile = (file: File | undefined) => void (file && openFile(file).then(setRejection));
  const isHovering = useFileDrop(loadFile);

  const [previous] = savedRosters.value;
  const alert =
    rejection === "unreadable"
      ? t.editor.unreadable
      : rejection && problemCauseText({ cause: rejection, found: "" }, currentLanguage());
  const actions = (
    <div class="row">
      <Button icon="book" label={t.rules} testId="rules" onPress={() => setDialog("rules")}>
        <span class="roomy">{t.rules}</span>
      </Button>
      <Button
        look="gold"
        testId="to-arena"
        disabled={isSending || !parsedDraft.value.fighters}
        onPress={onReady}
      >
        {isSending && <span class="spinner small" />}
        {t.editor.open}
      </Button>
    </div>
  );
  return (
    <Page
      title={t.title}
      class="roster-editor"
      testId="roster-editor"
      action={actions}
      onBack={onBack}
      coversScene
    >
      <RosterField field={field} onTooLarge={() => setRejection("too-large")} />
      <aside>
        <div class="row">
          <Button testId="open-file" onPress={() => picker.current?.click()}>
            <ExtraIcon name="file" /> {t.editor.file}
          </Button>
          <Button icon="party" testId="examples" onPress={() => setDialog("examples")}>
            {t.editor.examples}
          </Button>
          {previous !== undefined && (
            <Button icon="undo" label={t.editor.undo} testId="undo" onPress={() => replaceDraft(previous)} />
          )}
        </div>
        <div class="stack findings">
          {(alert ?? failure) && (
            <p class="field-error" role="alert">
              {alert ?? failure}
            </p>
          )}
          <RosterProblems onLine={(line) => field.current && goToLine(field.current, line)} />
          <p class="quiet">{t.editor.format}</p>
        </div>
      </aside>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          loadFile(currentTarget.files?.[0]);
          // Or choosing the same file again, once it is fixed, would do nothing.
          currentTarget.value = "";
        }}
      />
      {isHovering && (
        <div class="overlay veiled">
          <h2>{t.editor.drop}</h2>
        </div>
      )}
      {dialog === "rules" && <RulesDialog onClose={close} />}
      {dialog === "examples" && <ExamplesDialog onClose={close} />}
    </Page>
  );
}

import { useState } from "preact/hooks";
import { ROOM_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { goToLiveList } from "../../platform/navigation.ts";
import type { Failure } from "../../platform/problems.ts";
import { Button } from "../../ui/button.tsx";
import { CodeField } from "../../ui/code-field.tsx";
import { parseTypedRoom } from "../../widgets/room/typed-code.ts";
import { watchTexts } from "../live/texts.ts";
import { hiddenItems } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";

interface Props {
  code: string | undefined;
  refusal: Failure;
  /** To the room with that code, or without one to a new raid. */
  onSwitch: (code?: string) => void;
}

export function WrongCodeForm({ code = "", refusal, onSwitch }: Props) {
  const t = texts.value;
  // Prefilled, since a wrong code is usually a typo.
  const [typed, setTyped] = useState(hiddenItems.value.includes("code") ? "" : code);
  const [isRefused, setIsRefused] = useState(false);
  const [title, advice] = explainFailure(refusal);
  function submit(): void {
    const room = parseTypedRoom(typed, "watch");
    if (room) onSwitch(room.code);
    else setIsRefused(true);
  }
  return (
    <section class="overlay veiled" data-testid="screen-wrong-code">
      <div class="panel wrong-code">
        <div role="alert">
          <h2>{title}</h2>
          <p>{advice}</p>
        </div>
        <CodeField
          label={t.roomCode}
          value={typed}
          onInput={setTyped}
          onSubmit={submit}
          help={t.codeHelp(ROOM_CODE_LENGTH)}
          isRefused={isRefused}
        >
          <Button look="gold" icon="screen" label={watchTexts().showCode} onPress={submit} />
        </CodeField>
        <div class="row centred">
          <Button testId="screen-host" onPress={() => onSwitch()}>
            {watchTexts().hostRaid}
          </Button>
          <Button onPress={goToLiveList}>{tvTexts().leave}</Button>
        </div>
      </div>
    </section>
  );
}

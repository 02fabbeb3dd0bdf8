import { useState } from "preact/hooks";
import { ROOM_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import { goToLiveList } from "../../platform/navigation.ts";
import { roomTyped } from "../../widgets/room/typed-code.ts";
import { explain } from "../../platform/language/refusals.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { CodeField } from "../../ui/code-field.tsx";
import { watchTexts } from "../live/texts.ts";
import { hidden } from "./discretion.ts";
import { screenTexts } from "./texts.ts";
import type { Failure } from "../../platform/problems.ts";

interface Props {
  code: string | undefined;
  refusal: Failure;
  /** To the room with that code, or without one to a new raid. */
  onSwitch: (code?: string) => void;
}

export function WrongCode({ code = "", refusal, onSwitch }: Props) {
  const t = texts.value;
  // A wrong code is most of the right one.
  const [typed, setTyped] = useState(hidden.value.includes("code") ? "" : code);
  const [isRefused, setIsRefused] = useState(false);
  const [title, advice] = explain(refusal);
  function submit(): void {
    const room = roomTyped(typed, "watch");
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
          <Button onPress={goToLiveList}>{screenTexts().leave}</Button>
        </div>
      </div>
    </section>
  );
}

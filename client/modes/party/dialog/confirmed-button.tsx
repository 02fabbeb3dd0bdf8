import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { partyTexts } from "../texts.ts";

/** It takes two taps, for what cannot simply be undone. */
export function ConfirmedButton(props: { onPress: () => void; testId: string; children: ComponentChildren }) {
  const [isAsked, setAsked] = useState(false);
  function press(): void {
    setAsked(!isAsked);
    if (isAsked) props.onPress();
  }
  return (
    <Button class={isAsked ? "danger" : ""} testId={props.testId} onPress={press}>
      {props.children} {isAsked && <b>{partyTexts().people.confirm}</b>}
    </Button>
  );
}

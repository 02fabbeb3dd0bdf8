import { useLayoutEffect, type Inputs } from "preact/hooks";

/** Listens from before the paint, so that a key pressed in a screen's first frame is not missed. */
export function useKeyDown(
  press: (event: KeyboardEvent) => void,
  inputs: Inputs,
  options?: EventListenerOptions,
): void {
  useLayoutEffect(() => {
    addEventListener("keydown", press, options);
    return () => removeEventListener("keydown", press, options);
  }, inputs);
}

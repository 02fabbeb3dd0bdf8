import { useLayoutEffect, useRef } from "preact/hooks";
import { isGameplayKey } from "../../platform/controls/controls.ts";
import { useKeyDown } from "../../platform/controls/use-key-down.ts";

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveFocus(by: number): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("[data-arrows] button:enabled")];
  const from = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(from < 0 ? 0 : (from + by) % buttons.length)?.focus();
}

/**
 * Arrows go round the buttons under `data-arrows`, and a digit presses the option of that number. Digits go by
 * position, since a French keyboard needs Shift for them. `actions` are by key, in lower case.
 */
export function useMenuKeys(actions: Partial<Record<string, () => void>> = {}): void {
  const latest = useRef(actions);
  latest.current = actions;
  function press(event: KeyboardEvent): void {
    if (!isGameplayKey(event)) return;
    const arrow = ARROWS[event.key];
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    const action = latest.current[event.key.toLowerCase()];
    if (arrow) return moveFocus(arrow);
    // A held key must not make the next choice too, and Escape must not close the dialog that it opens.
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (event.repeat) return;
    if (digit) document.querySelectorAll<HTMLElement>(".option, .numbered")[Number(digit) - 1]?.click();
    else action?.();
  }
  useKeyDown(press, []);
}

/** Puts the focus on what comes next, when `key` changes, unless the player has put it somewhere else. */
export function useFocusOnChange<Holder extends HTMLElement>(key: string, selector: string) {
  const elementRef = useRef<Holder>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || elementRef.current?.contains(focused))
      elementRef.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [key]);
  return elementRef;
}

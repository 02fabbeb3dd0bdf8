import { signal } from "@preact/signals";

/** Long enough to be read, in the middle of a fight. */
const shownMs = (text: string): number => Math.max(2600, 70 * text.length);

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ""), shownMs(text));
}

/** An open dialog covers the page, so it shows a toast of its own. */
export const Toast = () => (
  <div class="toast" role="status">
    {message.value && <p class="pill">{message.value}</p>}
  </div>
);

import { signal } from "@preact/signals";

const SHOWN_MS = 2600;

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ""), SHOWN_MS);
}

/** An open dialog covers the page, so it shows a toast of its own. */
export const Toast = () => (
  <div class="toast" role="status">
    {message.value && <p class="pill">{message.value}</p>}
  </div>
);

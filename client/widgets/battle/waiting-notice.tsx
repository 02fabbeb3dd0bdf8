import type { ComponentChildren } from "preact";
import "./waiting-notice.css";

/** In place of the buttons, while the battle waits for somebody else. */
export const WaitingNotice = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <div class="waiting-for" role="status" data-testid="waiting-for">
    <p class="row">
      <span class="spinner small" />
      <b>{text}</b>
    </p>
    {children}
  </div>
);

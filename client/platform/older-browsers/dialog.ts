/** Before 15.4, Safari takes `<dialog>` for an unknown element. The game's dialogs are all modal and fill the screen. */
export function polyfillDialogs(): void {
  if ("showModal" in document.createElement("dialog")) return;
  let layer = 1000;
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLElement) {
      this.setAttribute("open", "");
      this.setAttribute("role", "dialog");
      this.setAttribute("aria-modal", "true");
      Object.assign(this.style, { position: "fixed", inset: "0", zIndex: ++layer });
      this.querySelector<HTMLElement>("[autofocus]")?.focus();
    },
    close(this: HTMLElement) {
      this.removeAttribute("open");
      this.dispatchEvent(new Event("close"));
    },
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && target instanceof Element) target.closest("dialog")?.close();
  });
}

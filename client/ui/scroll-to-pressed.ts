/** Brings a list's chosen button into view. */
export function scrollToPressed(list: Element | null): void {
  list?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

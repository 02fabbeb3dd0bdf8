/** Safari reads the file only after the click has returned. */
const KEPT_MS = 60_000;

/** Hands the visitor a file. It works over plain http too. */
export function downloadFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

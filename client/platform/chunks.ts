import type { ListedChunk } from "./listed-chunks.ts";

const TIMEOUT_MS = 30_000;

/** The server has no such file: another release has replaced it. */
export class MissingFileError extends Error {}

const fetched = new Set<string>();

async function fetchFile(path: string): Promise<void> {
  if (fetched.has(path)) return;
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 404) throw new MissingFileError(path);
  if (!response.ok) throw new Error(`${path} could not be fetched: ${response.status}`);
  await response.arrayBuffer();
  fetched.add(path);
}

/**
 * Brings a chunk's files into the browser's cache, ahead of its import. This can be tried again, whereas a browser
 * remembers a failed import until the page is reloaded. The development server lists no files.
 */
export async function fetchChunk(name: ListedChunk): Promise<void> {
  const paths = document.querySelector<HTMLMetaElement>(`meta[name="chunk-${name}"]`)?.content.split(" ");
  await Promise.all((paths ?? []).map(fetchFile));
}

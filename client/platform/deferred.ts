import { signal, type ReadonlySignal } from "@preact/signals";
import { fetchChunk, MissingFileError } from "./chunks.ts";
import type { ListedChunk } from "./listed-chunks.ts";

const RETRY_MS = { first: 500, longest: 8000 };

export interface Deferred<Module> {
  /** Undefined until it has arrived. */
  module: ReadonlySignal<Module | undefined>;
  /** Why the last attempt failed. Another follows by itself. */
  failure: ReadonlySignal<"unreachable" | "outdated" | undefined>;
}

let startDownloads: () => void;
const started = new Promise<void>((resolve) => (startDownloads = resolve));

/** Lets everything that was deferred download. */
export const loadDeferred = (): void => startDownloads();

/** For code that every raid needs, though not in its first seconds. It stays out of the first download. */
export function defer<Module>(chunk: ListedChunk, load: () => Promise<Module>): Deferred<Module> {
  const module = signal<Module>();
  const failure = signal<Deferred<Module>["failure"]["value"]>();

  async function attempt(waitMs: number): Promise<void> {
    try {
      module.value = await fetchChunk(chunk).then(load);
      failure.value = undefined;
    } catch (error) {
      failure.value = error instanceof MissingFileError ? "outdated" : "unreachable";
      setTimeout(() => void attempt(Math.min(2 * waitMs, RETRY_MS.longest)), waitMs);
    }
  }

  void started.then(() => attempt(RETRY_MS.first));
  return { module, failure };
}

/** The same, for code that few visits need. The download begins when the result is first called. */
export function deferUntilAsked<Module>(
  chunk: ListedChunk,
  load: () => Promise<Module>,
): () => Deferred<Module> {
  let deferred: Deferred<Module> | undefined;
  return () => (deferred ??= defer(chunk, load));
}

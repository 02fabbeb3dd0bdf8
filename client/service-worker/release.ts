/** What the build writes into the worker. */
export interface ReleaseManifest {
  id: string;
  /** The page itself, so that it can never be of another release than its files. */
  html: string;
  /** The files of the home page and of the asteroid game. */
  shell: string[];
  /** The files that a match may load on demand. */
  matches: string[];
}

/** What a page sends to the worker when it is idle. */
export interface CacheRequest {
  release: string;
  hasPlayed: boolean;
}

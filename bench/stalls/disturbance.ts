/** Something that visitors do beside a raid. Each has a server of its own. */
export interface Disturbance {
  name: string;
  /** Fills the server's data folder before it starts. */
  fill?(dataDir: string): Promise<void>;
  /** Gets ready, unmeasured. */
  prepare(
    origin: string,
    server: { dataDir: string; cleanUp: () => Promise<void> },
  ): Promise<PreparedDisturbance>;
}

export interface PreparedDisturbance {
  /** Resolves once the disturbance is over, with any figures of its own. */
  run(): Promise<Record<string, number>>;
  /** Closes its connections, before the server stops. */
  leave?(): void;
}

/**
 * A socket's address names its room, and a room's id is its code. So that a watch key reveals no code, its
 * holder connects under the key, and the process that owns the room translates.
 */
export const codesByWatchKey = new Map<string, string>();

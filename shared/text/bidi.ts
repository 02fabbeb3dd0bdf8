export const stripBidiIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, "");

/** Sets a player's name apart from the sentence around it, which a right-to-left name would reorder. */
export const bidiIsolate = (name: string): string => `\u2068${stripBidiIsolates(name)}\u2069`;

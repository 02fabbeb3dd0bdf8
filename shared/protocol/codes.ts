/** No vowels, so no words; no 0 or 1, so no mix-ups with letters. */
export const CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ23456789";
export const ROOM_CODE_LENGTH = 5;
/** A watch key lets its holder see a room, and tells them nothing of its code. */
export const WATCH_KEY_LENGTH = 12;
export const TRANSFER_CODE_LENGTH = 8;

/** The secret by which a browser proves who it is. */
export const GUEST_TOKEN = /^[\w-]{32,128}$/;

/** A code as people type it: in any case, with spaces or dashes. */
export const tidyCode = (typed: string): string =>
  typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");

/** No vowels, so no words. No digit that looks like one of the letters. */
export const CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ3479";
const LOOK_ALIKES: Partial<Record<string, string>> = { 2: "Z", 5: "S", 6: "G", 8: "B" };
const CODE = new RegExp(`^[${CODE_ALPHABET}]+$`);

export const ROOM_CODE_LENGTH = 5;
/** A watch key lets its holder see a room, and tells them nothing of its code. */
export const WATCH_KEY_LENGTH = 12;
export const TRANSFER_CODE_LENGTH = 8;
/** 91 bits, so that it cannot be found from its hash. */
export const RECOVERY_KEY_LENGTH = 20;

/** The secret by which a browser proves who it is. */
export const GUEST_TOKEN_PATTERN = /^[\w-]{32,128}$/;

/** In capitals, without the spaces, punctuation and invisible characters that people and chats add. */
export const upperAlphanumeric = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, "");

/** A code as it was issued, from how it was typed or read off a screen. */
export const normaliseCode = (typed: string): string =>
  upperAlphanumeric(typed).replace(/\d/g, (digit) => LOOK_ALIKES[digit] ?? digit);

/** The code of one of these lengths that a text is, or has among its words. */
export const findCodeInText = (text: string, ...lengths: number[]): string | undefined =>
  [text, ...text.split(/[^\p{L}\p{N}\p{Pd}\p{Cf}]+/u)]
    .map(normaliseCode)
    .find((code) => lengths.includes(code.length) && CODE.test(code));

/** In fours, to be read aloud or copied by hand. */
export const formatCode = (code: string): string => code.replace(/.{4}(?=.)/g, "$&-");

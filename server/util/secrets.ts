import { createHash, randomInt } from "node:crypto";
import { CODE_ALPHABET } from "../../shared/protocol/codes.ts";

/** Tokens and transfer codes are kept and compared only in this form. */
export const sha256 = (text: string): string => createHash("sha256").update(text).digest("base64url");

export const randomCode = (length: number): string =>
  Array.from({ length }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join("");

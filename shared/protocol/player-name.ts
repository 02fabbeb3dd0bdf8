export const MAX_NAME_LENGTH = 32;

/** Controls, lone surrogates, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name as it will be shown, or undefined if it is blank or too long. Any script and emoji will do. */
export function cleanName(typed: string): string | undefined {
  const name = typed.replace(/\s+/g, " ").replace(UNPRINTABLE, "").normalize("NFC").trim();
  return VISIBLE.test(name) && Array.from(name).length <= MAX_NAME_LENGTH ? name : undefined;
}

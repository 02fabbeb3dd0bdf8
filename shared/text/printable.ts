/** What a terminal takes for a change of colour. */
const COLOUR_CODE = /(?![\s\P{Cc}]).\[[\d;]{0,20}m/gu;
/** Controls, lone surrogates, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[^\P{Cc}\s]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** Not the joiners, selectors and tags, which emoji and some scripts are written with. */
const INVISIBLE = /[\u00ad\u061c\u115f\u1160\u200b\u200e\u200f\u2060-\u206f\u3164\ufeff\uffa0\ufff9-\ufffc]/g;
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
/** No script piles up so many accents, and sorting a long run of them takes quadratic time. */
const TOO_MANY_MARKS = /\p{M}{31}/u;

export const stripInvisibles = (typed: string): string =>
  typed.replace(COLOUR_CODE, "").replace(UNPRINTABLE, "").replace(INVISIBLE, "");

/** A sentence as it will be shown, or undefined if nothing of it would show. Its no-break spaces are kept. */
export function printableText(typed: string): string | undefined {
  const text = stripInvisibles(typed)
    .replace(/[^\S\u00a0\u202f]+/g, " ")
    .trim();
  if (!VISIBLE.test(text)) return undefined;
  return TOO_MANY_MARKS.test(text) ? text : text.normalize("NFC");
}

/** The same for a name, with only plain spaces. Any script and emoji will do. */
export const printableName = (typed: string): string | undefined =>
  printableText(typed)?.replace(/\s+/g, " ");

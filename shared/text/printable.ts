/** Controls, lone surrogates, the marks that would turn the text around a name backwards, and the stand-in for a pasted picture. */
const UNPRINTABLE = /[^\P{Cc}\s]|[\p{Cs}\u202a-\u202e\u2066-\u2069\ufff9-\ufffc]/gu;
/** Those listed by number are letters or symbols to Unicode, and blank in every font. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u303f\u{13441}\u{13442}\u{1d159}]/u;
/** No script piles up so many accents, and sorting a long run of them takes quadratic time. */
const HEAP_OF_MARKS = /\p{M}{31}/u;

/** A name as it will be shown, or undefined if nothing of it would show. Any script and emoji will do. */
export function printableName(typed: string): string | undefined {
  const name = typed.replace(UNPRINTABLE, "").replace(/\s+/g, " ").trim();
  if (!VISIBLE.test(name)) return undefined;
  return HEAP_OF_MARKS.test(name) ? name : name.normalize("NFC");
}

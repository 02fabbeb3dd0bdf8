/** Controls, lone surrogates, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[^\P{Cc}\s]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** No script piles up so many accents, and sorting a long run of them takes quadratic time. */
const HEAP_OF_MARKS = /\p{M}{31}/u;

/** A name as it will be shown, or undefined if nothing of it would show. Any script and emoji will do. */
export function printableName(typed: string): string | undefined {
  const name = typed.replace(UNPRINTABLE, "").replace(/\s+/g, " ").trim();
  if (!VISIBLE.test(name)) return undefined;
  return HEAP_OF_MARKS.test(name) ? name : name.normalize("NFC");
}

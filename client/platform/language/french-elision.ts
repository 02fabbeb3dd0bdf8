/** Skips the bidi mark that isolates a player's name. */
const startsWithVowel = (word: string): boolean => /^\p{Cf}?[aàâeéèêiîoôu]/iu.test(word);

export const withLe = (noun: string): string => (startsWithVowel(noun) ? `l’${noun}` : `le ${noun}`);
export const withDe = (name: string): string => (startsWithVowel(name) ? `d’${name}` : `de ${name}`);

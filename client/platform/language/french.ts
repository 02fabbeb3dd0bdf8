/** Past the mark that isolates a player's name. */
const startsWithVowel = (word: string): boolean => /^\p{Cf}?[aàâeéèêiîoôu]/iu.test(word);

export const le = (noun: string): string => (startsWithVowel(noun) ? `l’${noun}` : `le ${noun}`);
export const de = (name: string): string => (startsWithVowel(name) ? `d’${name}` : `de ${name}`);

/** Controls, line breaks and invisible marks, but for the joiners that emoji and some scripts are written with. */
const NOT_FOR_A_TERMINAL = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Someone else's text, in a form that a terminal can only show. */
export const quoteForTerminal = (text: string): string =>
  JSON.stringify(text).replace(
    NOT_FOR_A_TERMINAL,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16) ?? ""}}`,
  );

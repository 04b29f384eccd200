// Lines that the prompt and a shell both read as the words that were meant.

/** As one word, whatever is in it. */
export const quoted = (word: string) =>
  /^[\w.,:=%+-]+$/.test(word) && !/^while$/i.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;

export const spell = (words: (string | number)[]) =>
  words.map((word) => quoted(String(word).replaceAll(/\p{Cc}/gu, " "))).join(" ");

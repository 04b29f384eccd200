import type { HangmanView } from "../../generated/positions";
import type { Drawn } from "../props";
import { Gallows } from "./Gallows";
import "./hangman.css";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);

export function Hangman({ position, send }: Drawn<HangmanView>) {
  const { pattern, word, lives, clue, guesses, misses, wrong_words, options, outcome } = position;
  const letters = options.map(({ move }) => move).filter((move) => !move.includes(" "));
  // Any other alphabet is laid out in its own order.
  const rows = letters.includes("q") && letters.length === 26 ? QWERTY : [letters];
  const [cells, answer] = [[...pattern], [...(word ?? "")]];
  const spoken = cells.map((cell) => (cell === "_" ? "blank" : cell)).join(", ");
  return (
    <div class="hangman">
      <div class="scaffold">
        <Gallows lives={lives} />
        <div>
          <p class="lives">
            <b>{lives}</b> {lives === 1 ? "life" : "lives"}
          </p>
          {clue && <p class="clue">{clue}</p>}
          {wrong_words.length > 0 && <p class="dim">Not {wrong_words.join(", ")}.</p>}
        </div>
      </div>
      <p class="unseen" role="status">
        {spoken}. {lives} lives.
      </p>
      <p class="word" aria-hidden="true">
        {cells.map((cell, place) => (
          <span key={`${place} ${cell}`} class={cell === "_" ? "blank" : cell === " " ? "space" : "found"}>
            {cell === "_" ? answer.length === cells.length && answer[place] : cell}
          </span>
        ))}
      </p>
      {!outcome && (
        <div class="keyboard">
          {rows.map((row) => (
            <div key={row[0]} class={rows === QWERTY ? "" : "loose"}>
              {row.map((letter) => {
                const mark = misses.includes(letter) ? "miss" : guesses.includes(letter) ? "hit" : undefined;
                return (
                  <button
                    key={letter}
                    class={mark}
                    aria-label={mark ? `${letter}, a ${mark}` : letter}
                    aria-disabled={mark !== undefined}
                    onClick={() => send(letter)}
                  >
                    {letter}
                  </button>
                );
              })}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

import { isAdventure, isBattle, isGauntlet, isHangman, isMelee, isPuzzle } from "../engine/reply";
import { Surroundings } from "./adventure/Surroundings";
import { Duel } from "./battle/Duel";
import { Parties } from "./battle/Parties";
import { Choices } from "./gauntlet/Choices";
import { Tower } from "./gauntlet/Tower";
import { Hangman } from "./hangman/Hangman";
import type { Drawn } from "./props";
import { Puzzle } from "./puzzle/Puzzle";
import "./stage.css";

const VERDICTS = {
  won: { words: "You win.", tone: "good" },
  drawn: { words: "A draw.", tone: "notice" },
  lost: { words: "You lose.", tone: "bad" },
};

/** A long game draws itself around whichever challenge it holds. */
export function Stage({ position, send }: Drawn<unknown>) {
  const fight = isGauntlet(position) ? position.fight : null;
  return (
    <section class="stage" aria-label="The game" tabIndex={0}>
      {isGauntlet(position) && <Tower position={position} send={send} />}
      {isGauntlet(position) && <Choices position={position} send={send} />}
      {isAdventure(position) && <Surroundings position={position} send={send} />}
      {isMelee(position) ? (
        <Parties position={position} fight={fight} send={send} />
      ) : (
        isBattle(position) && <Duel position={position} fight={fight} send={send} />
      )}
      {isHangman(position) && <Hangman position={position} send={send} />}
      {isPuzzle(position) && <Puzzle position={position} send={send} />}
      {position.outcome && (
        <p class={`verdict ${VERDICTS[position.outcome].tone}`}>{VERDICTS[position.outcome].words}</p>
      )}
    </section>
  );
}

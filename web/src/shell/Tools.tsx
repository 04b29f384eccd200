import { isAdventure, isBattle, isGauntlet, isHangman, isPuzzle, type Position } from "../engine/reply";
import type { Sitting } from "./sitting";

interface Props {
  position: Position;
  sitting: Sitting;
  share: () => void;
}

/** The commands that are worth a button here. The session says so if one cannot be used after all. */
export function Tools({ position, sitting, share }: Props) {
  const isOn = !position.outcome;
  const isBattleOrPuzzle = isBattle(position) || isPuzzle(position);
  const hasSequel = isGauntlet(position) && position.next_level !== null;
  const tools: [label: string, line: string, isShown: boolean][] = [
    ["Hint", "hint", isOn],
    ["Undo", "undo", isBattleOrPuzzle || (isGauntlet(position) && !isHangman(position))],
    [
      "Review",
      "review",
      isBattle(position) || (isGauntlet(position) && (position.choosing === "reward" || !isOn)),
    ],
    ["Build", "build", isOn && isGauntlet(position) && position.hero !== null],
    ["Flee", "go back", isAdventure(position) && position.challenge !== null],
    [
      "Give up",
      "give up",
      isOn && (position.mode === "hangman" || (isGauntlet(position) && isPuzzle(position))),
    ],
    ["Rules", "rules", isOn],
  ];
  return (
    <div class="row tools">
      {!isOn && position.share && (
        <button class="primary" onClick={share}>
          Share result
        </button>
      )}
      {hasSequel && (
        <button class="primary" onClick={() => void sitting.send("next")}>
          Next level
        </button>
      )}
      {!isOn && (
        <button
          class={position.share || hasSequel ? "" : "primary"}
          onClick={() => void sitting.send("restart")}
        >
          Play again
        </button>
      )}
      {tools.map(
        ([label, line, isShown]) =>
          isShown && (
            <button key={line} class="quiet" onClick={() => void sitting.send(line)}>
              {label}
            </button>
          ),
      )}
    </div>
  );
}

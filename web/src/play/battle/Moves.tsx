import type { MoveOption } from "../../generated/positions";
import { range } from "../props";
import { Leaves, type Foreseen } from "./Foresight";

interface Props extends Foreseen {
  options: MoveOption[];
  /** The one that waits for its target. */
  aiming?: string | undefined;
  choose: (move: string) => void;
}

/** A button for each of the hero's commands. */
export function Moves({ options, aiming, fight, choose }: Props) {
  // The way out of an adventure's fight is among the tools.
  const commands = options.filter(({ move, target }) => move !== "go back" && !target);
  return (
    <div class="moves">
      {commands.map(({ move, label, does, damage, refused }) => (
        <button
          key={move}
          aria-disabled={Boolean(refused)}
          aria-pressed={move === aiming || undefined}
          onClick={() => choose(move)}
        >
          <span class="name">
            {move !== label && <kbd>{move}</kbd>} <b>{label}</b>
            <Harm damage={damage} />
          </span>
          <Leaves fight={fight} move={move} />
          <small>{move === aiming ? "On whom? Or press again, to let it aim." : (refused ?? does)}</small>
        </button>
      ))}
    </div>
  );
}

export function Harm({ damage }: Pick<MoveOption, "damage">) {
  return (
    damage && (
      <span class="harm">
        <span class="unseen"> hits for </span>
        {range(damage)}
      </span>
    )
  );
}

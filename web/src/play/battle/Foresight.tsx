// What a gauntlet knows of a fight beyond its position.
import type { FightView, Threat } from "../../generated/positions";
import { range } from "../props";

export interface Foreseen {
  fight?: FightView | null;
}

export const inWords = ({ name, harm }: Threat) => (harm ? `${name}, ${range(harm)}` : name);

/** The intents after the next, and the hero's relics. */
export function Foresight({ fight }: Foreseen) {
  if (!fight) return null;
  return (
    <>
      {fight.later.length > 0 && (
        <p class="later">{fight.later.map((threat) => `then ${inWords(threat)}`).join("; ")}</p>
      )}
      {fight.relics.length > 0 && (
        <p>
          Relics:{" "}
          {fight.relics.map(({ name, help }, place) => (
            <span key={name} class="magick" title={help}>
              {place > 0 && ", "}
              {name}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

/** The lives that a move would leave. One that has yet to be aimed goes by its first target. */
export function Leaves({ fight, move }: Foreseen & { move: string }) {
  const row = fight?.moves.find((it) => it.move === move || it.move.startsWith(`${move} `));
  if (!row?.leaves) return null;
  const { life, enemy_life, enemy_lives, verdict } = row.leaves;
  return (
    <span class="leaves">
      {row.move !== move && `at ${row.move.slice(move.length).trim()}: `}
      <span class="unseen"> leaves </span>
      you <b>{range(life)}</b>, foe <b>{enemy_lives.map(range).join(" / ") || range(enemy_life)}</b>{" "}
      {verdict && <strong class={verdict.includes("lose") ? "bad" : "good"}>{verdict}</strong>}
    </span>
  );
}

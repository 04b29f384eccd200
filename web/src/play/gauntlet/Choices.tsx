import type { GauntletView } from "../../generated/positions";
import { Life } from "../Life";
import { breakable, type Drawn } from "../props";
import { Route } from "./Route";

const QUESTIONS = {
  hero: "Who goes?",
  path: "Which way?",
  reward: "Take one.",
  slot: "Give up which command?",
};

export function Choices({ position, send }: Drawn<GauntletView>) {
  const { choosing, choices, hero } = position;
  if (!choosing || choices.length === 0) return null;
  return (
    <div class="choices">
      <div class="asking">
        <h2 aria-live="polite">
          {QUESTIONS[choosing]}
          <span class="unseen">
            {choices.map(({ move, kind, name, facts }) => ` ${move}: ${kind}, ${name}, ${facts}.`)}
          </span>
        </h2>
        {hero && <Life side={hero} />}
      </div>
      {choosing === "path" && <Route position={position} send={send} />}
      {choices.map(({ move, kind, name, facts, description, art }) => (
        <button key={move} class="offer" onClick={() => send(move)}>
          <span>
            <span>
              <kbd>{move}</kbd> <b>{breakable(name)}</b>{" "}
              {kind !== "hero" && <span class={`kind ${kind}`}>{kind}</span>}
            </span>
            <span>{facts}</span>
            <small>{description}</small>
          </span>
          {art && (
            <span class="art" aria-hidden="true">
              {art}
            </span>
          )}
        </button>
      ))}
      {choosing !== "path" && <Route position={position} send={send} />}
    </div>
  );
}

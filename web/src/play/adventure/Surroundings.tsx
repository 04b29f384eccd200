import { useState } from "preact/hooks";

import type { AdventureView } from "../../generated/positions";
import { Life, Traits } from "../Life";
import type { Drawn } from "../props";
import { Atlas } from "./Atlas";
import "./adventure.css";

const VERBS = { Look: "examine", Talk: "talk to", Use: "use" };

/** For the pockets and the map to start open. */
const hasRoom = matchMedia("(min-width: 60rem)").matches;

export function Surroundings({ position, send }: Drawn<AdventureView>) {
  const {
    place_name,
    challenge,
    hero,
    exits,
    scenery,
    items,
    choice,
    inventory,
    item_names,
    options,
    map,
    outcome,
  } = position;
  const [verb, setVerb] = useState(VERBS.Look);
  if (challenge) return <h2 class="place">{place_name}</h2>;

  const ways = options.filter(({ move }) => exits.some((exit) => move === `go ${exit}`));
  const finds = options.filter(({ move }) => [...items, ...choice].some((item) => move === `take ${item}`));
  // These would solve the puzzles, so they wait to be asked for.
  const ideas = options.filter((option) => !ways.includes(option) && !finds.includes(option));
  const nameOf = (place: string | null | undefined) => map.find((it) => it.place === place)?.name;
  const things = (names: string[]) =>
    names.map((name) => (
      <button key={name} title={item_names[name]} onClick={() => send(`${verb} ${name}`)}>
        {name}
      </button>
    ));
  return (
    <div class="surroundings">
      <div class="asking">
        <h2>{place_name}</h2>
        <Life side={hero} />
      </div>
      <div class="row">
        {ways.map(({ move, label, refused }) => (
          <button
            key={move}
            class={refused ? "way" : "way primary"}
            aria-disabled={Boolean(refused)}
            onClick={() => send(move)}
          >
            <b>{label}</b> <small>{refused ? "shut" : (nameOf(map[0]?.exits[label]) ?? "new")}</small>
          </button>
        ))}
        {finds.map(({ move, does }) => (
          <button key={move} class="find" onClick={() => send(move)}>
            {does}
          </button>
        ))}
      </div>
      {!outcome && (
        <div class="row things">
          <span class="verbs" role="group" aria-label="What a tap on a thing does">
            {Object.entries(VERBS).map(([label, words]) => (
              <button key={label} aria-pressed={verb === words} onClick={() => setVerb(words)}>
                {label}
              </button>
            ))}
          </span>
          {things(scenery)}
        </div>
      )}
      <div class="row drawers">
        <details open={hasRoom}>
          <summary>Pockets ({inventory.length})</summary>
          <div class="row things">{things(inventory)}</div>
          <Traits side={hero} />
        </details>
        <details open={hasRoom}>
          <summary>Map</summary>
          <Atlas places={map} send={send} />
        </details>
        {ideas.length > 0 && (
          <details>
            <summary>Things to try</summary>
            <div class="row things">
              {ideas.map(({ move }) => (
                <button key={move} onClick={() => send(move)}>
                  {move}
                </button>
              ))}
            </div>
          </details>
        )}
      </div>
    </div>
  );
}

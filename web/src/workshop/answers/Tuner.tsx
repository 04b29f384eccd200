// A slider for one trait, under the curve of the chance to win. It changes no file until it is told to.
import { useEffect, useMemo } from "preact/hooks";

import { Curve, type Sweep } from "../../charts/Curve";
import { percent } from "../../charts/Plot";
import { slowBench } from "../bench";
import { withNumber } from "../editor/outline";
import { hasMistakes } from "../inspection";
import { asWritten, type Trait } from "../matchup";
import type { Setup } from "../project";
import { Panel } from "./Panel";
import type { AnswerProps } from "./props";
import { useAnswer } from "./useAnswer";

/** Each point of the curve gets this share of the battles that one answer does. */
const SHARE = 1 / 10;
const MOST_STEPS = 20;
const FEWEST_BATTLES = 200;

interface Props extends AnswerProps {
  sim: (battles: number, ...more: string[]) => (string | number)[];
  /** Unknown until the fight has been played. */
  battles: number | undefined;
}

function rangeOf({ name, written }: Trait, setup: Setup): [from: number, to: number] {
  const typed = (text: string, otherwise: number) => (/^-?\d+$/.test(text) ? Number(text) : otherwise);
  const from = typed(setup.from, ["life", "count"].includes(name) ? 1 : Math.min(0, 2 * written));
  return [from, Math.max(from + 1, typed(setup.to, Math.max(2 * written, written + 5)))];
}

export function Tuner({ subject, choose, write, sim, battles }: Props) {
  const { setup, matchup, inspection } = subject;
  const { traits, trait, tried } = matchup;
  const [from, to] = trait ? rangeOf(trait, setup) : [0, 1];
  const vary = [
    "--vary",
    `${trait?.path}=${from}..${to}:${Math.ceil((to - from) / MOST_STEPS)}`,
    "--target",
    "50%",
  ];
  const words =
    trait && battles ? sim(Math.max(FEWEST_BATTLES, Math.round(battles * SHARE)), ...vary) : undefined;
  const answer = useAnswer<Sweep & { csv: string }>(slowBench, subject, words, { withRows: true });
  // Or the trial would come back if the file did.
  useEffect(() => {
    if (setup.tried && tried === undefined) choose({ tried: "", triedFor: "" });
  }, [setup.tried, tried]);
  const options = useMemo(
    () => traits.map(({ path }) => <option key={path}>{path}</option>),
    [traits.map(({ path }) => path).join()],
  );
  if (!trait) return null;

  const [sweep, value] = [answer.good?.data, tried ?? trait.written];
  const tryOut = (value: number) => choose({ tried: String(value), triedFor: asWritten(trait) });
  const { creature, name } = trait;
  const isATrait = Object.hasOwn(creature.traits ?? {}, name);
  const isInAFile = inspection.files.has(creature.source) && (isATrait || name !== "count");
  const keep = () =>
    write(
      creature.source,
      (text) => withNumber(text, creature.name, isATrait ? ["traits", name] : [name], value) ?? text,
    );
  const even = answer.isFresh ? sweep?.target : undefined;
  const end = (label: string, field: "from" | "to", value: number) => (
    <label class="field narrow">
      {label}
      <input
        key={value}
        type="number"
        defaultValue={value}
        onChange={({ currentTarget }) => choose({ trait: trait.path, [field]: currentTarget.value })}
      />
    </label>
  );
  return (
    <Panel title="Tune a trait" answer={answer} csv={sweep?.csv} isQuiet={hasMistakes(inspection)}>
      <div class="fields">
        <label class="field">
          Trait
          <select
            value={trait.path}
            onChange={({ currentTarget }) => choose({ trait: currentTarget.value, from: "", to: "" })}
          >
            {options}
          </select>
        </label>
        {end("From", "from", from)}
        {end("To", "to", to)}
      </div>
      <div class="tuner">
        <Curve
          sweep={sweep ?? { vary: trait.path, points: [] }}
          marked={sweep?.vary === trait.path ? value : undefined}
        />
        <input
          type="range"
          aria-label={trait.path}
          min={from}
          max={to}
          value={value}
          onInput={({ currentTarget }) => tryOut(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row trial">
        <p>
          {tried === undefined ? "As written, " : "Trying "}
          <b>
            {trait.path} = {value}
          </b>
          {tried !== undefined && `, not ${trait.written}`}.
        </p>
        {tried !== undefined && isInAFile && (
          <button class="primary" onClick={keep}>
            Write it in the file
          </button>
        )}
        {tried !== undefined && <button onClick={() => tryOut(trait.written)}>Put it back</button>}
        {even?.value === null && <small>No value in this range gives 50%.</small>}
        {typeof even?.value === "number" && even.value !== value && (
          <button onClick={() => tryOut(even.value ?? value)}>
            Try {even.value}, the nearest to even <small>(about {percent(even.win_rate ?? 0, 0)})</small>
          </button>
        )}
      </div>
    </Panel>
  );
}

// How a bot fares in a gauntlet.
import { Columns } from "../../charts/Columns";
import { slowBench } from "../bench";
import { option } from "../subject";
import { Headline, type Sample } from "./Headline";
import { Panel } from "./Panel";
import type { AnswerProps } from "./props";
import { columnsOf, csvOf, type Tally } from "./tally";
import { SAME_DICE, sharpest, useAnswer } from "./useAnswer";

/** For each hero. */
const FIRST_RUNS = 3;
const MOST_FOES = 5;
const BOTS = [
  ["", "careful"],
  ["hint", "hint, which is slower"],
  ["random", "random"],
];

interface Survey extends Sample {
  heroes: { name: string; runs: number; wins: number }[];
  foes: { name: string; fights: number; kills: number }[];
  deaths: number[];
  csv: string;
}

export function Runs({ subject, choose }: AnswerProps) {
  const { file, setup, loading } = subject;
  const words = [
    "sim",
    file,
    ...option("--level", setup.level),
    ...option("--strategy", setup.bot),
    ...loading,
    ...SAME_DICE,
  ];
  const rough = useAnswer<Survey>(slowBench, subject, [...words, "--battles", FIRST_RUNS], {
    withRows: true,
  });
  const answer = sharpest(
    rough,
    useAnswer<Survey>(slowBench, subject, rough.isFresh ? words : undefined, { withRows: true }),
  );
  const data = answer.good?.data;
  const deaths: Tally = data?.deaths.map((count, floor) => [`${floor + 1}`, count, "bad"]) ?? [];
  const killers = data?.foes.filter(({ kills }) => kills > 0).sort((one, other) => other.kills - one.kills);
  return (
    <>
      <div class="fields">
        <label class="field narrow">
          Level
          <input
            type="number"
            min={0}
            placeholder="0"
            value={setup.level}
            onInput={({ currentTarget }) => choose({ level: currentTarget.value })}
          />
        </label>
        <label class="field">
          The bot plays
          <select value={setup.bot} onChange={({ currentTarget }) => choose({ bot: currentTarget.value })}>
            {BOTS.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Panel title="Chance to win" answer={answer} csv={data?.csv}>
        <Headline answer={answer} of="runs" />
        {data && data.heroes.length > 1 && (
          <p class="finding">
            {data.heroes.map(({ name, wins, runs }) => `${name} wins ${wins} of ${runs}.`).join(" ")}
          </p>
        )}
      </Panel>
      {data && (
        <Panel title="Deaths by floor" answer={answer} csv={csvOf("floor", deaths, data.battles)} isQuiet>
          <Columns
            up="of runs"
            across="the floor on which a run ends"
            columns={columnsOf(deaths, data.battles)}
          />
          {killers?.slice(0, MOST_FOES).map(({ name, fights, kills }) => (
            <p key={name} class="finding">
              {name} ends the run in {kills} of its {fights} fights.
            </p>
          ))}
        </Panel>
      )}
    </>
  );
}

// The chance to win one fight, how it ends and how long it takes.
import { Columns } from "../../charts/Columns";
import { percent, type Interval } from "../../charts/Plot";
import { quickBench, slowBench } from "../bench";
import { option } from "../subject";
import { Headline, type Sample } from "./Headline";
import { Lineup } from "./Lineup";
import { Panel } from "./Panel";
import type { AnswerProps } from "./props";
import { columnsOf, csvOf, type Tally } from "./tally";
import { Tournament } from "./Tournament";
import { Tuner } from "./Tuner";
import { SAME_DICE, sharpest, useAnswer } from "./useAnswer";

const [FEWEST_BATTLES, MOST_BATTLES] = [400, 40_000];
/** About what can be played in a quarter of a second. */
const TURNS_TO_SPEND = 1_000_000;
/** A tournament's, so that two healers do not take all day. */
const MOST_TURNS = 10_000;
const STRATEGIES = ["random", "best"];

interface Simulated extends Sample {
  turns: number;
  unfinished: number;
  unfinished_by: { stalemate: number };
  endings: Record<string, number>;
  lengths: { from: number; to: number; battles: number }[];
  members?: { label: string; side: string; fell: number; damage: number }[];
  csv: string;
}

interface Solved {
  win: number | null;
  interval: Interval;
  method: "exact" | "estimate";
}

/** A round number of battles that will not take long, by what the first few took. */
function affordable({ battles, turns, members }: Simulated): number {
  const cost = (turns / battles) * ((members?.length ?? 2) / 2);
  return Number(Math.max(FEWEST_BATTLES, Math.min(MOST_BATTLES, TURNS_TO_SPEND / cost)).toPrecision(1));
}

function endingsOf({ endings, unfinished }: Simulated): Tally {
  const each = Object.entries(endings).map<Tally[0]>(([ending, count]) => [
    ending.replace("enemy", "foe").replace(".", " "),
    count,
    ending.endsWith("left") ? "dim" : ending.startsWith("enemy") ? "notice" : "bad",
  ]);
  return [...each, ["unfinished", unfinished, "dim"] as Tally[0]].filter(([, count]) => count > 0);
}

export function Fight({ subject, choose, write }: AnswerProps) {
  const { setup, matchup, inspection, sides, trial, loading } = subject;
  const budget = ["--budget", "6%"];
  const strategy = [
    ...option("--strategy", setup.strategy),
    ...(setup.strategy.trim() === "best" ? budget : []),
  ];
  const sim = (battles: number, ...more: string[]) => [
    ...["sim", ...sides, ...more, ...strategy, ...loading],
    ...["--battles", battles, "--max-turns", MOST_TURNS, ...SAME_DICE],
  ];
  const rough = useAnswer<Simulated>(quickBench, subject, sim(FEWEST_BATTLES, ...trial), { withRows: true });
  const battles = rough.isFresh && rough.good ? affordable(rough.good.data) : undefined;
  const sharper = battles && battles > FEWEST_BATTLES ? sim(battles, ...trial) : undefined;
  const answer = sharpest(rough, useAnswer<Simulated>(quickBench, subject, sharper, { withRows: true }));
  const solving = [
    "odds",
    ...sides,
    ...trial,
    ...budget,
    ...loading,
    "--max-turns",
    MOST_TURNS,
    ...SAME_DICE,
  ];
  const solved = useAnswer<Solved>(
    slowBench,
    subject,
    answer.isFresh && !answer.isWaiting ? solving : undefined,
  );

  const [data, best] = [answer.good?.data, solved.good?.data];
  const endings = data ? endingsOf(data) : [];
  const lengths: Tally =
    data?.lengths.map(({ from, to, battles }) => [from === to ? `${from}` : `${from} to ${to}`, battles]) ??
    [];
  const unit = data?.members ? "rounds" : "turns";
  const { hero, foe, trait, tried } = matchup;
  const onSeveral = () => choose({ isParty: true });
  return (
    <>
      <div class="fields">
        <Lineup
          label="Hero"
          value={hero}
          {...{ inspection, onSeveral }}
          choose={(hero) => choose({ hero, foe })}
        />
        <Lineup
          label="Foe"
          value={foe}
          {...{ inspection, onSeveral }}
          choose={(foe) => choose({ hero, foe })}
        />
        <label class="field">
          The hero plays by
          <input
            list="strategies"
            placeholder="its own strategy"
            defaultValue={setup.strategy}
            autocapitalize="off"
            spellcheck={false}
            onChange={({ currentTarget }) => choose({ strategy: currentTarget.value })}
          />
          <datalist id="strategies">
            {STRATEGIES.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </label>
        {(setup.isParty || /[,:]/.test(hero + foe)) && (
          <label class="tick">
            <input
              type="checkbox"
              checked={setup.isParty}
              onChange={() => choose({ isParty: !setup.isParty })}
            />
            As parties: all at once, and not in a queue
          </label>
        )}
      </div>

      <Panel title="Chance to win" answer={answer} csv={data?.csv}>
        <Headline answer={answer} of="battles" />
        {tried !== undefined && (
          <p class="finding notice">
            With {trait?.path} = {tried} from the slider, which is not in the file.
          </p>
        )}
        {data?.win_rate === 1 && (
          <p class="finding">
            The foe never wins. If it has commands, an <code>answer</code> must say when it uses them.
          </p>
        )}
        {data && data.unfinished > 0 && (
          <p class="notice">
            {percent(data.unfinished / data.battles)} of them did not end, and count as not won.
            {data.unfinished_by.stalemate > 0 && " They come to a stalemate, in which no life can change."}
          </p>
        )}
      </Panel>

      <Tuner {...{ subject, choose, write, sim }} battles={rough.good && affordable(rough.good.data)} />

      <Panel
        title="With best play"
        answer={{ ...solved, isWaiting: solved.isWaiting || answer.isWaiting }}
        isQuiet={answer.error !== undefined}
      >
        {typeof best?.win === "number" && (
          <p>
            <b>{percent(best.win)}</b>{" "}
            <small>
              {best.method === "exact"
                ? "exact"
                : `an estimate, from ${best.interval.map((end) => percent(end)).join(" to ")}`}
            </small>
          </p>
        )}
      </Panel>

      {data && (
        <>
          <Panel title="How fights end" answer={answer} csv={csvOf("ending", endings, data.battles)} isQuiet>
            <Columns up="of battles" across="the last to go" columns={columnsOf(endings, data.battles)} />
            {data.members && <Members members={data.members} />}
          </Panel>
          <Panel title="How long they take" answer={answer} csv={csvOf(unit, lengths, data.battles)} isQuiet>
            <Columns
              up="of battles"
              across={`${unit} (mean ${(data.turns / data.battles).toFixed(1)})`}
              columns={columnsOf(lengths, data.battles).map((it) => ({
                ...it,
                label: it.label.replace(" to ", "–"),
              }))}
            />
          </Panel>
        </>
      )}

      <Tournament {...{ subject, choose, write }} isDue={!answer.isWaiting && !solved.isWaiting} />
    </>
  );
}

function Members({ members }: Required<Pick<Simulated, "members">>) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>member</th>
          <th>falls</th>
          <th>deals</th>
        </tr>
      </thead>
      <tbody>
        {members.map(({ label, side, fell, damage }) => (
          <tr key={side + label}>
            <td class={side === "hero" ? "" : "bad"}>{label}</td>
            <td>{percent(fell, 0)}</td>
            <td>{damage.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import { HeatMap, type Standings } from "../../charts/HeatMap";
import { Ticked } from "../../shell/Transcript";
import { slowBench } from "../bench";
import { hasMistakes } from "../inspection";
import { fightersIn } from "../matchup";
import { Panel } from "./Panel";
import type { AnswerProps } from "./props";
import { thousands } from "../../play/props";
import { SAME_DICE, useAnswer } from "./useAnswer";

/** The pairs grow as the square, so more entrants than this wait to be asked for. */
const MOST_UNASKED = 12;
const MOST_FINDINGS = 6;
const BATTLES_IN_ALL = 50_000;

interface Played extends Standings {
  findings: { kind: string; text: string }[];
  csv: string;
}

export function Tournament({ subject, choose, isDue }: AnswerProps & { isDue: boolean }) {
  const { file, setup, inspection, loading } = subject;
  const names = fightersIn(file, inspection).map(({ name }) => name);
  const typed = setup.entrants.split(",").flatMap((name) => name.trim() || []);
  const isWholeFile = setup.entrants === file || (typed.length === 0 && names.length <= MOST_UNASKED);
  const entrants = isWholeFile ? names : typed.length > 0 ? typed : names.slice(0, MOST_UNASKED);
  const battles = Number(Math.max(100, Math.min(4000, BATTLES_IN_ALL / entrants.length ** 2)).toPrecision(1));
  const words = [
    ...["tournament", ...(isWholeFile ? [file] : entrants), ...loading],
    ...["--battles", battles, "--budget", "1%", ...SAME_DICE],
  ];
  const answer = useAnswer<Played>(slowBench, subject, isDue && entrants.length > 1 ? words : undefined, {
    withRows: true,
  });
  const data = entrants.length > 1 ? answer.good?.data : undefined;
  const findings = data?.findings.filter(({ kind }) => kind !== "undecided").slice(0, MOST_FINDINGS);
  return (
    <Panel
      title="Tournament"
      answer={{ ...answer, good: data && answer.good, isWaiting: answer.isWaiting || !isDue }}
      csv={data?.csv}
      isQuiet={hasMistakes(inspection)}
    >
      <div class="fields">
        <label class="field">
          Entrants, with commas between
          <input
            key={setup.entrants}
            placeholder={
              names.length > MOST_UNASKED ? `the first ${MOST_UNASKED} in ${file}` : `all in ${file}`
            }
            defaultValue={setup.entrants}
            autocapitalize="off"
            spellcheck={false}
            onChange={({ currentTarget }) => choose({ entrants: currentTarget.value.trim() })}
          />
        </label>
        {!isWholeFile && names.length > MOST_UNASKED && (
          <button onClick={() => choose({ entrants: file })}>
            Play all {thousands(names.length ** 2)} pairs
          </button>
        )}
      </div>
      {entrants.length < 2 && <small>It takes two. Add a creature to the file, or name some entrants.</small>}
      {data && <HeatMap standings={data} pick={(hero, foe) => choose({ hero, foe })} />}
      {findings?.map(({ text }) => (
        <p key={text} class="finding">
          <Ticked words={text} />
        </p>
      ))}
    </Panel>
  );
}

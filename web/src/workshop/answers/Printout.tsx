// The answers that are words: what the terminal would print for an adventure, a script or a word list.
import { useMemo } from "preact/hooks";

import { spell } from "../../engine/words";
import { Said } from "../../shell/Transcript";
import { slowBench } from "../bench";
import type { Subject } from "../subject";
import { Command, Panel } from "./Panel";
import { useAnswer } from "./useAnswer";

/** Of a long script, the end is what there is to read. */
const MOST_PARTS = 200;

interface Props {
  title: string;
  subject: Subject;
  words: (string | number)[];
  /** Makes a file of the project, from a pack that was imported. */
  keep: (file: File) => void;
}

export function Printout({ title, subject, words, keep }: Props) {
  const answer = useAnswer(slowBench, subject, words);
  const [failure, good] = [answer.failure, answer.good].map((response) =>
    useMemo(
      () => response && { id: 0, line: undefined, parts: response.parts.slice(-MOST_PARTS) },
      [response],
    ),
  );
  return (
    <Panel title={title} answer={answer} isQuiet>
      {failure && (
        <>
          <div class="transcript">
            <Said exchange={failure} keep={keep} />
          </div>
          {good ? <h3>The last good answer</h3> : <Command line={spell(words)} />}
        </>
      )}
      <div class="transcript">{good && <Said exchange={good} keep={keep} />}</div>
    </Panel>
  );
}

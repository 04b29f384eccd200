import { option } from "../subject";
import { Fight } from "./Fight";
import { Printout } from "./Printout";
import type { AnswerProps } from "./props";
import { Runs } from "./Runs";
import { SAME_DICE } from "./useAnswer";
import "./answers.css";

/** The questions that suit the open file. */
export function Answers({ keep, ...props }: AnswerProps & { keep: (file: File) => void }) {
  const { subject } = props;
  const { file, kind, loading } = subject;
  const printout = (title: string, ...words: (string | number)[]) => (
    <Printout key={`${title} ${file}`} {...{ title, subject, words, keep }} />
  );
  switch (kind) {
    case "creature":
      return <Fight {...props} />;
    case "gauntlet":
      return <Runs key={file} {...props} />;
    case "adventure":
      return (
        <>
          {printout("Can it be finished?", "check", file, ...loading)}
          {printout("How it opens", "adventure", file, ...loading, ...SAME_DICE)}
        </>
      );
    case "script":
      return printout("What it does", "run", file, "--keep-going", ...loading, ...SAME_DICE);
    case "table":
      return (
        <>
          <label class="field">
            Each row extends
            <input
              placeholder="no creature"
              defaultValue={subject.setup.parent}
              onChange={({ currentTarget }) => props.choose({ parent: currentTarget.value })}
            />
          </label>
          {printout("As creatures", "import", file, ...option("--extends", subject.setup.parent), ...loading)}
        </>
      );
    case "words":
      return printout("As a word list", "hangman", "--words", file, ...SAME_DICE);
  }
}

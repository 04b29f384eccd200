import type { ComponentChildren } from "preact";

import { Ticked } from "../../shell/Transcript";
import { download } from "../../shell/transfer";
import type { Answer } from "./useAnswer";

interface Props {
  title: string;
  answer: Answer<unknown>;
  csv?: string;
  /** The panel above says the same. */
  isQuiet?: boolean;
  children: ComponentChildren;
}

/** An answer, with its rows for a spreadsheet and the command that gives it in a terminal. */
export function Panel({ title, answer: { good, error, isFresh, isWaiting }, csv, isQuiet, children }: Props) {
  return (
    <section class={`panel ${isFresh ? "" : "stale"}`} aria-label={title} aria-busy={isWaiting}>
      <div class="heading">
        <h2>{title}</h2>
        <small>{isWaiting ? "working…" : good && !isFresh && "the last good answer"}</small>
        {csv && (
          <button
            class="quiet"
            aria-label={`CSV: ${title}`}
            onClick={() => download(`${title.toLowerCase().replaceAll(" ", "-")}.csv`, csv)}
          >
            CSV
          </button>
        )}
      </div>
      {children}
      {error && !isQuiet && (
        <p class="complaint error">
          <Ticked words={error.message} />
          {error.help && (
            <small>
              <Ticked words={error.help} />
            </small>
          )}
        </p>
      )}
      {good && <Command line={good.line} />}
    </section>
  );
}

export function Command({ line }: { line: string }) {
  // A line may break between options, and not at their hyphens.
  const pieces = `dwemthy ${line}`.split(/(--[\w-]+)/);
  return (
    <code class="command">{pieces.map((piece, place) => (place % 2 ? <span>{piece}</span> : piece))}</code>
  );
}

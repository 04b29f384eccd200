import { useEffect, useState } from "preact/hooks";

import type { Files } from "../../engine/protocol";
import type { Diagnostic } from "../../engine/reply";
import { spell } from "../../engine/words";
import type { Bench, BenchReply } from "../bench";
import type { Subject } from "../subject";

/** The same dice for every answer, so that a change in one comes from the edit. */
export const SAME_DICE = ["--seed", 1];

export interface Answer<T> {
  /** The last that did not fail, however old, and the line that gave it. */
  good: (BenchReply<T> & { line: string; at: number }) | undefined;
  /** The latest, if it failed. */
  failure: BenchReply<T> | undefined;
  error: Diagnostic | undefined;
  /** Whether `good` is of the files and the question as they are now. */
  isFresh: boolean;
  isWaiting: boolean;
}

interface Heard<T> extends Pick<Answer<T>, "good" | "failure"> {
  files?: Files;
  line?: string;
}

/**
 * Asks again whenever the files or the words change, and calls off the question before. Without words it waits.
 * `--csv` adds the rows to the data, and is no part of the line that is shown.
 */
export function useAnswer<T>(
  bench: Bench,
  { inspection, isOutdated }: Subject,
  words: (string | number)[] | undefined,
  { withRows = false } = {},
): Answer<T> {
  const [line, files] = [words && spell(words), isOutdated ? undefined : inspection.files];
  const [heard, setHeard] = useState<Heard<T>>({ good: undefined, failure: undefined });
  const isCurrent = line !== undefined && heard.line === line && heard.files === files;
  useEffect(() => {
    if (line === undefined || !files || isCurrent) return;
    const stale = new AbortController();
    void bench.ask<T>(files, withRows ? `${line} --csv` : line, stale.signal).then((response) => {
      if (!response) return;
      const good = response.error ? undefined : { ...response, line, at: performance.now() };
      setHeard((old) => ({ files, line, good: good ?? old.good, failure: good ? undefined : response }));
    });
    return () => stale.abort();
  }, [files, line]);
  const { good, failure } = heard;
  const isWaiting = line !== undefined && !isCurrent;
  return { good, failure, error: failure?.error, isFresh: isCurrent && !failure, isWaiting };
}

/** A rough answer that comes at once, until the sharper one that follows it is there. */
export function sharpest<T>(rough: Answer<T>, sharp: Answer<T>): Answer<T> {
  const { good } = (sharp.good?.at ?? 0) > (rough.good?.at ?? 0) ? sharp : rough;
  const error = rough.isFresh && !sharp.isWaiting ? sharp.error : rough.error;
  return { ...rough, good, error, isWaiting: rough.isWaiting || sharp.isWaiting };
}

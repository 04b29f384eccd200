import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

import { percent, type Interval } from "../../charts/Plot";
import { thousands } from "../../play/props";
import type { Answer } from "./useAnswer";

export interface Sample {
  battles: number;
  win_rate: number;
  interval: Interval;
}

/** Hears the figure, so that it can be shown while the answers are out of sight. */
export const HeadlineListener = createContext<(figure: string | undefined) => void>(() => undefined);

export function Headline({ answer: { good, error }, of }: { answer: Answer<Sample>; of: string }) {
  const sample = good?.data;
  const [figure, tell] = [sample && percent(sample.win_rate), useContext(HeadlineListener)];
  useLayoutEffect(() => {
    tell(error ? undefined : figure);
    return () => tell(undefined);
  }, [figure, error]);
  return (
    <p class="headline">
      <output>{figure ?? "…"}</output>
      {sample && (
        <small>
          {thousands(sample.battles)} {of}; 95% interval: {percent(sample.interval[0])} to{" "}
          {percent(sample.interval[1])}
        </small>
      )}
    </p>
  );
}

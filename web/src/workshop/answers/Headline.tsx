import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

import { percent, type Interval } from "../../charts/Plot";
import { thousands } from "./tally";

export interface Sample {
  battles: number;
  win_rate: number;
  interval: Interval;
}

/** Hears the figure, so that it can be shown while the answers are out of sight. */
export const HeadlineListener = createContext<(figure: string | undefined) => void>(() => undefined);

export function Headline({ sample, of }: { sample: Sample | undefined; of: string }) {
  const [figure, tell] = [sample && percent(sample.win_rate), useContext(HeadlineListener)];
  useLayoutEffect(() => {
    tell(figure);
    return () => tell(undefined);
  }, [figure]);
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

import { percent } from "./Plot";

/** The answer of `tournament`. */
export interface Standings {
  names: string[];
  rates: (number | null)[][];
  margin: number;
  ranking: { name: string; score: number | null }[];
}

const MOST_ROWS = 30;

/** Never so deep that the figure on it is hard to read. */
const shade = (rate: number) => ({
  background: `color-mix(in srgb, var(--${rate < 0.5 ? "bad" : "notice"}) ${80 * Math.abs(rate - 0.5)}%, var(--card))`,
});

export function HeatMap({
  standings,
  pick,
}: {
  standings: Standings;
  pick: (hero: string, foe: string) => void;
}) {
  const { names, rates, margin, ranking } = standings;
  const stride = Math.ceil(ranking.length / MOST_ROWS);
  const shown = ranking
    .map((entrant, place) => ({ ...entrant, rank: place + 1, index: names.indexOf(entrant.name) }))
    .filter((_, place) => place % stride === 0);
  return (
    <figure class="heat-map">
      <div role="group" aria-label="Heat map" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">hero ↓ foe →</th>
              {shown.map(({ rank, name }) => (
                <th key={rank} scope="col" title={name}>
                  {rank}
                  <span class="unseen"> {name}</span>
                </th>
              ))}
              <th scope="col">score</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((hero) => (
              <tr key={hero.rank}>
                <th scope="row">
                  {hero.rank} {hero.name}
                </th>
                {shown.map((foe) => {
                  const rate = rates[hero.index]?.[foe.index] ?? undefined;
                  return (
                    <td
                      key={foe.rank}
                      style={rate === undefined ? {} : shade(rate)}
                      title={`${hero.name} against ${foe.name}`}
                      onClick={() => pick(hero.name, foe.name)}
                    >
                      {rate === undefined ? "?" : Math.round(100 * rate)}
                    </td>
                  );
                })}
                <th>{hero.score === null ? "?" : percent(hero.score, 0)}</th>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <figcaption>
        The hero’s chance to win in percent, to ±{(100 * margin).toFixed(1)} points, from{" "}
        <span style={shade(0)}>0</span> to <span style={shade(1)}>100</span>. Everybody plays as hero and as
        foe, and the score counts both. A square picks that fight.
        {stride > 1 && ` One in ${stride} of the ranking is shown, and the CSV has all.`}
      </figcaption>
    </figure>
  );
}

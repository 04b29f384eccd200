import { FilePicker } from "./FilePicker";
import type { Records, Sitting } from "./sitting";
import { exportAll, take } from "./transfer";
import "./home.css";

const RABBIT = String.raw`(\_/)
(o.o)
(> <)`;

// These are here, and not asked of the engine, so that they show before it has arrived.
const DAILY = [
  { game: "gauntlet", line: "daily gauntlet", title: "Gauntlet", picture: "▂▄▆█" },
  { game: "hangman", line: "daily word", title: "Word", picture: "_ a _" },
  { game: "puzzle", line: "daily board", title: "Board", picture: "3 1 _" },
  { game: "twist", line: "daily twist", title: "Twist", picture: "█▂▆▄" },
];

interface Game {
  title: string;
  about: string;
  choices: [label: string, line: string][];
}

/** Of the built-in gauntlet, whose levels are frozen. */
const TOP_LEVEL = 10;

/** With the levels that have been won, and the next. */
const gauntlet = (highest: number): Game => ({
  title: "The gauntlet",
  about: "Twelve floors on one life, and then ten harder levels. Every foe shows what it will do next.",
  choices: Array.from({ length: Math.min(highest + 1, TOP_LEVEL) + 1 }, (_, level) =>
    level === 0 ? ["Climb", "gauntlet"] : [`Level ${level}`, `gauntlet --level ${level}`],
  ),
});

const GAMES: Game[] = [
  {
    title: "Dwemthy’s Array",
    about: "One rabbit against six monsters in a queue. You will last a turn or two.",
    choices: [
      ["Classic", "battle"],
      ["Grotto", "battle ScubaArgentine"],
      ["TeaLady", "battle TeaLady CasinoGoose"],
      ["WereRabbit", "battle WereRabbit GrandfatherClock"],
      ["A party", "battle TeaLady,WereRabbit,Rabbit CasinoGoose,VampireMoth,ScubaArgentine --party"],
    ],
  },
  {
    title: "The adventure",
    about: "The long way round to the Array, by way of an aunt.",
    choices: [["Set out", "adventure"]],
  },
  {
    title: "Hangman",
    about: "A word, and six lives.",
    choices: [
      ["Easy", "hangman easy"],
      ["Normal", "hangman normal"],
      ["Hard", "hangman hard"],
      ["A friend’s word", "hangman --word"],
    ],
  },
  {
    title: "The puzzle",
    about: "Somebody sneezed on the numbers.",
    choices: [
      ["Easy", "puzzle --difficulty easy"],
      ["3×3", "puzzle"],
      ["4×4", "puzzle 4"],
      ["5×5", "puzzle 5"],
    ],
  },
];

const MOST_UNFINISHED = 3;

export function Home({ sitting, records }: { sitting: Sitting; records: Records | undefined }) {
  const start = (line: string) => () => void sitting.sendAsCommand(line);
  const saves = records?.saves ?? [];
  const latest = saves.filter(
    (save, place) => saves.findIndex(({ title }) => title === save.title) === place,
  );
  return (
    <div class="front">
      <div class="masthead">
        <pre aria-hidden="true">{RABBIT}</pre>
        <div>
          <h1>dwemthy</h1>
          <p>A rabbit, four keys and a queue of monsters.</p>
        </div>
      </div>

      <h2>Today</h2>
      <div class="today">
        {DAILY.map(({ game, line, title, picture }) => {
          const record = records?.daily.find((row) => row.game === game);
          return (
            <button key={game} class={record?.played_today ? "" : "primary"} onClick={start(line)}>
              <code aria-hidden="true">{picture}</code>
              <b>
                <span class="unseen">Daily </span>
                {title}
              </b>
              <small>
                {record?.played_today && "✓ "}
                {record?.streak ? `streak ${record.streak}` : "play"}
                {record?.played_today && <span class="unseen">, played today</span>}
              </small>
            </button>
          );
        })}
      </div>

      {latest.length > 0 && <h2>Where you were</h2>}
      {latest.slice(0, MOST_UNFINISHED).map(({ line, title, summary }) => (
        <button key={line} class="card" onClick={start(line)}>
          <b>Go on: {title}</b>
          <small>{summary}</small>
        </button>
      ))}

      <h2>Any time</h2>
      {[gauntlet(records?.highest ?? 0), ...GAMES].map(({ title, about, choices }) => (
        <section key={title} class="game" aria-label={title}>
          <div>
            <h3>{title}</h3>
            <p>{about}</p>
          </div>
          <div class="row">
            {choices.map(([label, line]) => (
              <button key={line} onClick={start(line)}>
                {label}
              </button>
            ))}
          </div>
        </section>
      ))}

      <h2>Your own</h2>
      <section class="game" aria-label="The workshop">
        <div>
          <h3>The workshop</h3>
          <p>Write a creature, see its odds, and send it to a friend.</p>
        </div>
        <a class="button" href="#workshop">
          Open the workshop
        </a>
      </section>

      <div class="row keeping">
        <button class="quiet" onClick={start("scores")}>
          Scores
        </button>
        <button class="quiet" onClick={() => void exportAll(sitting)}>
          Export all
        </button>
        <FilePicker label="Open a file" take={(files) => files.forEach((file) => void take(file, sitting))} />
      </div>
      <p class="credit">
        The original Array is by the programmer known as why the lucky stiff. All that you do here stays in
        this browser.
      </p>
    </div>
  );
}

import { useState } from "preact/hooks";

import { isAdventure, isPuzzle } from "../engine/reply";
import { Stage } from "../play/Stage";
import { Home } from "./Home";
import { Prompt } from "./Prompt";
import { Question } from "./Question";
import { Share } from "./Share";
import type { Sitting, State } from "./sitting";
import { Tools } from "./Tools";
import { Transcript } from "./Transcript";
import { take } from "./transfer";
import "./shell.css";

export function App({ sitting, state }: { sitting: Sitting; state: State }) {
  const { screen, playtest, position, prompt, exchanges, progress, waiting, records, warning } = state;
  const [isSharing, setSharing] = useState(false);

  const send = (line: string) => void sitting.send(line);
  const isHome = screen === "home";
  const drawn = isHome || prompt.kind === "choice" || prompt.kind === "secret" ? undefined : position;
  const isExploring = drawn !== undefined && isAdventure(drawn) && !drawn.challenge;
  return (
    <div class={`app ${screen}`}>
      {!isHome && (
        <header>
          <button class="quiet" onClick={() => sitting.leave()}>
            <span aria-hidden="true">‹ </span>
            {playtest?.isFromWorkshop ? "Workshop" : "Games"}
          </button>
          <h1>{drawn ? `${drawn.date ? "daily " : ""}${drawn.mode}` : "dwemthy"}</h1>
          <button class="quiet" disabled={!drawn} onClick={() => setSharing(true)}>
            Share
          </button>
        </header>
      )}
      <main class={isExploring ? "exploring" : ""} aria-busy={waiting > 0}>
        {warning && (
          <p class="warning" role="alert">
            {warning}
          </p>
        )}
        {isHome && <Home sitting={sitting} records={records} />}
        {drawn && (
          <Stage
            key={`${drawn.mode} ${drawn.seed}`}
            position={drawn}
            send={(line) => void sitting.sendAsCommand(line)}
          />
        )}
        <Transcript
          exchanges={exchanges}
          isHidden={isHome}
          isWaiting={waiting > 0}
          keep={(file) => void take(file, sitting)}
          onResize={(columns) => (sitting.columns = columns)}
        />
      </main>
      <footer>
        {progress && (
          <div class="progress">
            <label>
              {progress.task}{" "}
              <progress
                key={progress.share === undefined}
                {...(progress.share !== undefined && { value: progress.share })}
              />
            </label>
            <button onClick={() => sitting.client.stop()}>Stop</button>
          </div>
        )}
        <Question prompt={prompt} send={send} cancel={() => void sitting.cancel()} />
        {drawn && prompt.kind === "command" && (
          <Tools position={drawn} sitting={sitting} share={() => setSharing(true)} />
        )}
        <Prompt
          sitting={sitting}
          prompt={prompt}
          takesArrows={drawn !== undefined && isPuzzle(drawn) && !drawn.outcome}
        />
      </footer>
      {isSharing && position && (
        <Share position={position} sitting={sitting} close={() => setSharing(false)} />
      )}
    </div>
  );
}

import type { Prompt } from "../engine/reply";

interface Props {
  prompt: Prompt;
  send: (line: string) => void;
  cancel: () => void;
}

/** The answers to whatever the session is asking, if it is asking anything. */
export function Question({ prompt, send, cancel }: Props) {
  if (prompt.kind === "command") return null;
  return (
    <div class="question" role="group" aria-label="Question" aria-live="polite">
      {prompt.kind === "choice" &&
        prompt.choices.map(({ title, about }, place) => (
          <button key={place} class="card" onClick={() => send(String(place + 1))}>
            <b>
              <kbd>{place + 1}</kbd> {title}
            </b>
            <small>{about}</small>
          </button>
        ))}
      {"question" in prompt && <p>{prompt.question}</p>}
      <div class="row">
        {prompt.kind === "confirm" && <button onClick={() => send("yes")}>Yes</button>}
        <button onClick={cancel}>{prompt.kind === "confirm" ? "No" : "Never mind"}</button>
      </div>
    </div>
  );
}

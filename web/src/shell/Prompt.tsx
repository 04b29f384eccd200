import { useEffect, useRef, useState } from "preact/hooks";

import type { Prompt as Asked } from "../engine/reply";
import type { Sitting } from "./sitting";

const ARROWS: Partial<Record<string, string>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};
const MOST_SUGGESTIONS = 12;

interface Props {
  sitting: Sitting;
  prompt: Asked;
  /** An arrow key on an empty line is a move. */
  takesArrows: boolean;
}

function commonStart([first = "", ...rest]: string[]): string {
  let start = first;
  while (!rest.every((line) => line.startsWith(start))) start = start.slice(0, -1);
  return start;
}

export function Prompt({ sitting, prompt, takesArrows }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState("");
  const [suggestions, setSuggestions] = useState<string[]>([]);
  /** How far back in the history the line is from. */
  const age = useRef(0);
  const isSecret = prompt.kind === "secret";

  const edit = (text: string) => {
    // At once, since the next key may come before the next drawing.
    if (box.current && box.current.value !== text) box.current.value = text;
    setLine(text);
    setSuggestions([]);
  };
  const recall = (step: number) => {
    age.current = Math.max(0, Math.min(sitting.typedLines.length, age.current + step));
    edit(sitting.typedLines[sitting.typedLines.length - age.current] ?? "");
  };
  const complete = async (typed: string) => {
    const lines = await sitting.client.complete(typed);
    if (box.current?.value !== typed) return;
    const start = lines.length === 1 ? `${commonStart(lines)} ` : commonStart(lines);
    if (start.length > typed.length) edit(start);
    setSuggestions(lines.length > 1 ? lines.slice(0, MOST_SUGGESTIONS) : []);
  };
  const submit = (text: string) => {
    age.current = 0;
    edit("");
    void sitting.send(text);
  };

  // A key that is pressed anywhere is for the prompt, unless something else has a use for it.
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const target = event.target as HTMLElement;
      if (target.closest("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      if (arrow && takesArrows && box.current?.value === "" && !target.matches("[role=log]")) {
        event.preventDefault();
        void sitting.send(arrow);
      } else if (event.key === "Escape") {
        if (sitting.state.progress) sitting.client.stop();
        if (prompt.kind !== "command") void sitting.cancel();
        edit("");
      } else if (event.key.length === 1 && event.key !== " ") {
        box.current?.focus();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [takesArrows, prompt.kind]);
  useEffect(() => {
    if (isSecret) box.current?.focus();
  }, [isSecret]);

  const onKeyDown = (event: KeyboardEvent) => {
    const typed = box.current?.value ?? "";
    if (isSecret) return;
    // Tab moves on as usual from an empty line, a finished word, or a list that it has shown.
    if (event.key === "Tab" && !event.shiftKey && /\S$/.test(typed) && suggestions.length === 0) {
      event.preventDefault();
      void complete(typed);
    } else if (["ArrowUp", "ArrowDown"].includes(event.key) && !(takesArrows && typed === "")) {
      event.preventDefault();
      event.stopPropagation();
      recall(event.key === "ArrowUp" ? 1 : -1);
    }
  };
  // The box holds one line, so a paste of several goes as it is.
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (text.includes("\n")) {
      event.preventDefault();
      submit(line + text);
    }
  };

  return (
    <form
      class="prompt"
      onSubmit={(event) => {
        event.preventDefault();
        submit(box.current?.value ?? "");
      }}
    >
      {suggestions.length > 0 && (
        <div class="row suggestions">
          {suggestions.map((suggestion) => (
            <button
              key={suggestion}
              type="button"
              onClick={() => {
                edit(`${suggestion} `);
                box.current?.focus();
              }}
            >
              {suggestion.split(" ").at(-1)}
            </button>
          ))}
        </div>
      )}
      <span aria-hidden="true">{prompt.kind === "more" ? "…" : "›"}</span>
      <input
        ref={box}
        aria-label="Command"
        type={isSecret ? "password" : "text"}
        placeholder={isSecret ? prompt.question : "or type: help"}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={({ currentTarget }) => edit(currentTarget.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {line !== "" && !isSecret && (
        <button type="button" class="quiet" onClick={() => void complete(line)}>
          Complete
        </button>
      )}
      <button class="quiet">Send</button>
    </form>
  );
}

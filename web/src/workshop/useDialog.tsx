import { useState } from "preact/hooks";

import { Modal } from "../shell/Modal";

interface Question {
  title: string;
  detail?: string;
  /** A box for a name, with this in it. */
  name?: string;
  /** After a name, Enter gives the first. */
  choices: string[];
}

/** Gives nothing if the author thought better of it. */
export type Ask = (question: Question) => Promise<{ choice: string; name: string } | undefined>;

/** A way to ask, and the dialog to draw while a question is open. */
export function useDialog() {
  const [open, setOpen] = useState<Question & { answer: (answer: Awaited<ReturnType<Ask>>) => void }>();
  const ask: Ask = (question) =>
    new Promise((resolve) =>
      setOpen({
        ...question,
        answer(answer) {
          setOpen(undefined);
          resolve(answer);
        },
      }),
    );
  const dialog = open && (
    <Modal key={open.title} title={open.title} close={() => open.answer(undefined)}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const name = new FormData(event.currentTarget).get("name") as string | null;
          open.answer({ choice: event.submitter?.textContent ?? "", name: name ?? "" });
        }}
      >
        {open.detail && <p>{open.detail}</p>}
        {open.name !== undefined && (
          <label>
            Name
            <input
              name="name"
              required
              autocomplete="off"
              autocapitalize="off"
              defaultValue={open.name}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
        )}
        <div class="row">
          {open.choices.map((choice) => (
            <button key={choice}>{choice}</button>
          ))}
        </div>
      </form>
      <button class="quiet" autofocus={open.name === undefined} onClick={() => open.answer(undefined)}>
        Never mind
      </button>
    </Modal>
  );
  return { ask, dialog };
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { MANUAL } from "../generated/manual";
import type { Kind } from "./inspection";

type Page = keyof typeof MANUAL;

const FOR_A_KIND: Partial<Record<Kind, Page>> = {
  gauntlet: "gauntlets",
  adventure: "adventures",
  script: "scripts",
};

/** It opens at the page for the file in the editor. Its HTML is made from the project's own docs when the page is built. */
export function Manual({ kind }: { kind: Kind }) {
  const article = useRef<HTMLElement>(null);
  const [chosen, setChosen] = useState<{ page: Page; anchor?: string }>();
  const page = chosen?.page ?? FOR_A_KIND[kind] ?? "creatures";
  useLayoutEffect(() => {
    if (chosen?.anchor !== undefined)
      (
        article.current?.querySelector(`[data-anchor="${chosen.anchor}"]`) ?? article.current?.parentElement
      )?.scrollIntoView();
  }, [chosen]);
  const follow = (event: MouseEvent) => {
    const [page, anchor] = (event.target as HTMLElement).closest("a")?.dataset.to?.split("#") ?? [];
    if (!page) return;
    event.preventDefault();
    setChosen({ page: page as Page, anchor });
  };
  return (
    <div class="manual">
      <label class="field">
        Page
        <select
          value={page}
          onChange={({ currentTarget }) => setChosen({ page: currentTarget.value as Page })}
        >
          {Object.entries(MANUAL).map(([name, { title }]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <small>
        Where it says to save a file, use New file. Where it says to type <code>check</code> or{" "}
        <code>sim</code>, the workshop has done so for you. The example packs are under Projects and examples.
      </small>
      <article ref={article} onClick={follow} dangerouslySetInnerHTML={{ __html: MANUAL[page].html }} />
    </div>
  );
}

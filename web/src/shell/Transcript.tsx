import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { dataOf, type Diagnostic, type Row } from "../engine/reply";
import { chartOf } from "./chartOf";
import type { Exchange } from "./sitting";
import { download } from "./transfer";

const LONGEST_ECHO = 70;
/** A whole bestiary would take seconds to draw. */
const LINES_OF_A_PACK = 10;
/** Of a letter of the fixed-width font, in pixels. */
const COLUMN = 7.9;

interface Props {
  exchanges: Exchange[];
  isHidden: boolean;
  isWaiting: boolean;
  onResize: (columns: number) => void;
  keep: (file: File) => void;
}

export function Transcript({ exchanges, isHidden, isWaiting, onResize, keep }: Props) {
  const log = useRef<HTMLDivElement>(null);
  // The start of the latest answer is what there is to read, however long it is.
  const showLatest = () => {
    const latest = log.current?.lastElementChild;
    if (log.current && latest instanceof HTMLElement) log.current.scrollTop = latest.offsetTop;
  };
  useLayoutEffect(showLatest, [exchanges]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) onResize(Math.floor(entry.contentRect.width / COLUMN));
      showLatest();
    });
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={log} class="transcript" role="log" aria-label="Transcript" tabIndex={0} hidden={isHidden}>
      {exchanges.length === 0 && isWaiting && <p class="prose dim">The rabbit is being fetched…</p>}
      {exchanges.map((exchange) => (
        <Said key={exchange.id} exchange={exchange} keep={keep} />
      ))}
    </div>
  );
}

export function Said({ exchange, keep }: { exchange: Exchange } & Pick<Props, "keep">) {
  return useMemo(() => {
    const { line, parts } = exchange;
    const data = dataOf(exchange);
    const [chart, pack] = [chartOf(data), typeof data?.pack === "string" ? data.pack : undefined];
    const rows = parts.flatMap<Row | Diagnostic>(
      ({ text, diagnostic }) =>
        (pack
          ? text?.filter(({ spans }) => !spans[0]?.[1].startsWith("#")).slice(0, LINES_OF_A_PACK)
          : text) ??
        diagnostic ??
        [],
    );
    // A drawn chart takes the place of the one in letters.
    const isLettered = (row: Row | Diagnostic) =>
      chart?.replacesPicture && "spans" in row && row.indent === null;
    const chartAt =
      chart && (rows.some(isLettered) ? rows.findIndex(isLettered) : Math.min(1, rows.length - 1));
    return (
      <div class="exchange">
        {line && <p class="echo">{line.length > LONGEST_ECHO ? `${line.slice(0, LONGEST_ECHO)}…` : line}</p>}
        {rows.map((row, place) => (
          <>
            {chart && place === chartAt && chart.figure}
            {"spans" in row ? !isLettered(row) && <Line row={row} /> : <Complaint {...row} />}
          </>
        ))}
        {pack && (
          <div class="row">
            <button onClick={() => keep(new File([pack], "imported.toml"))}>Keep the whole pack</button>
            <button onClick={() => download("imported.toml", pack)}>Download it</button>
          </div>
        )}
      </div>
    );
  }, [exchange]);
}

function Line({ row: { spans, indent } }: { row: Row }) {
  const text = spans.map(([, words]) => words).join("");
  if (text.trim() === "") return <div class="gap" />;
  // The stage has the picture already.
  if (spans.every(([tone]) => tone === "picture")) return null;
  const isLaidOut = indent === null || text.startsWith(" ");
  const hang = isLaidOut && indent ? { paddingLeft: `${indent}ch`, textIndent: `-${indent}ch` } : {};
  const shape =
    indent === null ? (text.includes(" ") ? "whole" : "unbroken") : isLaidOut ? "laid-out" : "prose";
  return (
    <p class={shape} style={hang}>
      {spans.map(([tone, words]) =>
        isLaidOut && indent !== null && /^(█+|·+)$/.test(words) ? (
          <span class={`bar ${tone}`} style={{ width: `${words.length}ch` }} />
        ) : (
          <span class={tone}>{isLaidOut ? words : <Ticked words={words} />}</span>
        ),
      )}
    </p>
  );
}

/** What stands between backticks is something to type. */
export function Ticked({ words }: { words: string }) {
  return <>{words.split(/`([^`]+)`/).map((piece, place) => (place % 2 ? <code>{piece}</code> : piece))}</>;
}

export function Complaint({ severity, message, help, prose, file, line }: Diagnostic) {
  if (prose) {
    return (
      <p class="prose">
        <Ticked words={prose} />
      </p>
    );
  }
  return (
    <p class={`complaint ${severity}`}>
      <b>{severity}: </b>
      {file && `${file}:${line}: `}
      <Ticked words={message} />
      {help && (
        <small>
          <Ticked words={help} />
        </small>
      )}
    </p>
  );
}

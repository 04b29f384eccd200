// One visit: what has been said, what is drawn, and what the session asks next.
import { Client } from "../engine/client";
import type { Progress } from "../engine/protocol";
import { dataOf, isGauntlet, isPosition } from "../engine/reply";
import type { Data, Diagnostic, Part, Position, Prompt, Reply } from "../engine/reply";
import { Stopped } from "../engine/runner";
import { pastLines, wayBack } from "./memory";

const MOST_EXCHANGES = 200;
const MOST_PAST_LINES = 200;
const IDLE: Prompt = { kind: "command", label: "dwemthy" };

/** A line, and all that was said to it. */
export interface Exchange {
  id: number;
  line: string | undefined;
  parts: Part[];
}

export interface Records {
  daily: { game: string; streak: number; played_today: boolean }[];
  /** The highest level of the gauntlet that the player has won. */
  highest: number;
  saves: { line: string; title: string; summary: string }[];
}

/** It is kept in the tab's history, so that it outlasts a reload. */
interface Playtest {
  folder: string;
  isFromWorkshop: boolean;
}

export interface State {
  screen: "home" | "play" | "workshop";
  /** Set while an author's files are being played. */
  playtest: Playtest | undefined;
  exchanges: Exchange[];
  position: Position | undefined;
  prompt: Prompt;
  progress: Progress | undefined;
  /** How many lines have yet to be answered. */
  waiting: number;
  /** Unknown until the engine has arrived. */
  records: Records | undefined;
  warning: string | undefined;
}

export class Sitting {
  state: State = {
    screen: "home",
    playtest: undefined,
    exchanges: [],
    position: undefined,
    prompt: IDLE,
    progress: undefined,
    waiting: 0,
    records: undefined,
    warning: undefined,
  };
  typedLines = pastLines.get()?.split("\n") ?? [];
  /** Of the transcript. */
  columns = 60;
  onChange: (state: State) => void = () => undefined;
  readonly client = new Client({
    progress: (progress) => this.update({ progress }),
    storageFailed: (why) =>
      this.update({
        warning: `This browser's storage cannot be used: ${why}. Play goes on, but ends with this tab unless you export it.`,
      }),
  });
  private nextId = 0;
  /** The lines of each `define`, for a session that has to begin again. */
  private definitions: string[] = [];
  /** The lines so far of a statement that goes on, which may yet be cancelled. */
  private unfinished: string[] = [];

  /** Opens the link in the address, or else goes on where this tab was. */
  arrive() {
    const link = location.hash;
    if (/^#workshop(=|$)/.test(link)) {
      this.client.stop();
      wayBack.set(undefined);
      return this.update({ screen: "workshop" });
    }
    const line = link.length > 1 ? `load '${link.replaceAll("'", "%27")}'` : wayBack.get();
    // A reload is to go on, and not to open the link again, which this also takes out of the address.
    this.enter(link ? undefined : (history.state as Partial<State> | null)?.playtest);
    if (line) void this.sendAsCommand(line);
    else void this.goHome();
  }

  /** Plays in a session of its own, so that the author's creatures take no other game's place. */
  play(playtest: Playtest, line: string) {
    this.enter(playtest, true);
    return this.send(line);
  }

  /** Goes into a playtest, or with none back to the usual session. */
  enter(playtest: Playtest | undefined, isAfresh = playtest?.folder !== this.state.playtest?.folder) {
    const isLeavingWorkshop = location.hash === "#workshop";
    history[isLeavingWorkshop ? "pushState" : "replaceState"](
      { playtest },
      "",
      location.pathname + location.search,
    );
    if (!isAfresh) return;
    this.client.reopen(playtest?.folder ?? "");
    this.update({ playtest, exchanges: [], position: undefined, prompt: IDLE });
    if (!playtest) for (const line of this.definitions) void this.client.send(line, this.columns);
  }

  /** Sends a line that is no answer to any question, even if one is open. */
  async sendAsCommand(line: string) {
    if (this.state.prompt.kind !== "command") await this.cancel();
    return this.send(line);
  }

  send = async (line: string): Promise<Data | undefined> => {
    this.update({ screen: "play" });
    return this.busy(async () => {
      try {
        const reply = await this.client.send(line, this.columns);
        this.hear(line, reply);
        return dataOf(reply);
      } catch (error) {
        await this.recover(error);
      }
    });
  };

  async cancel() {
    await this.busy(async () => this.hear(undefined, await this.client.cancel()));
  }

  /** Asks the session something that the transcript need not show. */
  async query(line: string): Promise<Data> {
    if (this.state.prompt.kind !== "command") await this.cancel();
    return dataOf(await this.busy(() => this.client.send(`dwemthy ${line}`, this.columns))) ?? {};
  }

  async goHome() {
    if (this.state.progress) this.client.stop();
    wayBack.set(undefined);
    this.enter(undefined);
    this.update({ screen: "home" });
    try {
      const { daily = [], gauntlet = [] } = (await this.query("scores")) as {
        daily?: (Records["daily"][0] & { player: string })[];
        gauntlet?: { player: string; highest: Record<string, number> }[];
      };
      const { saves = [] } = (await this.query("saves")) as Partial<Records>;
      const { player } = await this.query("player");
      const highest = Math.max(
        0,
        ...Object.values(gauntlet.find((row) => row.player === player)?.highest ?? {}),
      );
      this.update({ records: { daily: daily.filter((row) => row.player === player), highest, saves } });
    } catch (error) {
      this.update({ warning: `The engine could not be started: ${String(error)}. A reload may mend it.` });
    }
  }

  /** From a game, back to where it was started. */
  leave() {
    if (this.state.playtest?.isFromWorkshop) location.hash = "workshop";
    else void this.goHome();
  }

  /** Says something that the page itself has to say. */
  tell(words: string | Diagnostic) {
    const part: Part =
      typeof words === "string"
        ? { text: [{ spans: [["notice", words]], indent: 0 }] }
        : { diagnostic: words };
    this.update({ screen: "play", exchanges: this.withExchange(undefined, [part]) });
  }

  private async busy<T>(work: () => Promise<T>): Promise<T> {
    this.update({ waiting: this.state.waiting + 1 });
    try {
      return await work();
    } finally {
      this.update({ waiting: this.state.waiting - 1 });
    }
  }

  private hear(line: string | undefined, reply: Reply) {
    const { prompt: asked, position: before } = this.state;
    const data = dataOf(reply);
    const position = isPosition(data) ? data : before;
    const isAnotherGame = position?.seed !== before?.seed || position?.mode !== before?.mode;
    if (isAnotherGame) this.state.exchanges = [];
    const shown = asked.kind === "secret" ? undefined : line;
    if (position && isPosition(data)) noteWayBack(position, isAnotherGame ? (shown ?? "") : undefined);
    for (const { history } of reply.parts) {
      if (history && history !== this.typedLines.at(-1) && !history.includes("\n")) {
        this.typedLines = [...this.typedLines, history].slice(-MOST_PAST_LINES);
        pastLines.set(this.typedLines.join("\n"));
      }
    }
    const statement = [...(asked.kind === "more" ? this.unfinished : []), line ?? ""];
    this.unfinished = statement;
    if (data?.defined && !this.state.playtest) this.definitions.push(...statement);
    const hasQuit = reply.prompt.kind === "closed";
    const exchanges = this.withExchange(shown, reply.parts);
    this.update({ exchanges, position, prompt: hasQuit ? IDLE : reply.prompt });
    if (hasQuit) this.leave();
  }

  /** The session is gone, but every move of its game was saved. */
  private async recover(error: unknown) {
    const { position: lost, screen } = this.state;
    const lines = [...this.definitions, ...(lost ? [wayBack.get() ?? ""] : [])];
    const replies = await Promise.allSettled(lines.map((line) => this.client.send(line, this.columns)));
    const last = replies.at(-1);
    const data = last?.status === "fulfilled" ? dataOf(last.value) : undefined;
    this.update({ position: isPosition(data) ? data : undefined, prompt: IDLE });
    if (screen !== "play") return;
    const message = `the engine failed, and has begun again: ${String(error)}`;
    this.tell(error instanceof Stopped ? "Stopped." : { severity: "error", message, help: null });
  }

  private withExchange(line: string | undefined, parts: Part[]): Exchange[] {
    return [...this.state.exchanges, { id: this.nextId++, line, parts }].slice(-MOST_EXCHANGES);
  }

  private update(change: Partial<State>) {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}

/** A game has no save until its first move. Until then, a reload deals another like it. */
function noteWayBack(position: Position, dealtBy: string | undefined) {
  const { outcome, autosave, mode } = position;
  if (outcome) wayBack.set(undefined);
  else if (autosave) wayBack.set(`load ${autosave}`);
  else if (dealtBy !== undefined) {
    const standsAlone = ["load", "daily", mode].includes(dealtBy.split(" ")[0] ?? "");
    wayBack.set(standsAlone ? dealtBy : lineThatDeals(position));
  }
}

/** For a game that came of `next`, `restart` or a menu, which would mean nothing after a reload. */
function lineThatDeals(position: Position) {
  const { mode, date } = position;
  if (!isGauntlet(position)) return date ? `daily ${mode}` : mode;
  return date ? `daily ${position.twist ? "twist" : mode}` : `gauntlet --level ${position.level}`;
}

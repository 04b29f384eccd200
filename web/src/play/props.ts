import type { Position } from "../engine/reply";

/** What draws a game is given its position, and can only send a line. */
export interface Drawn<View> {
  position: Position & View;
  send: (line: string) => void;
}

export const thousands = (number: number) => number.toLocaleString("en");

export const range = ([low, high]: [number, number]) =>
  low === high ? thousands(low) : `${thousands(low)}–${thousands(high)}`;

/** `IndustrialRaverMonkey` may break between its words. */
export const breakable = (name: string) => name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, "\u200b");

/** In the order in which they are earned: a head with its ears, a body, and four paws. */
const RABBIT = [
  "M70 26a9 9 0 1 0 .1 0M64 28c-9-8-13-4-14 2 5 3 10 2 12 1M76 28c9-8 13-4 14 2-5 3-10 2-12 1M67 34v1M73 34v1",
  "M70 44c-11 0-11 26 0 26s11-26 0-26",
  "M63 51l-9 8",
  "M77 51l9 8",
  "M66 69l-3 11h-6",
  "M74 69l3 11h6",
];

export function Gallows({ lives }: { lives: number }) {
  return (
    <svg class="gallows" viewBox="0 0 100 96" aria-hidden="true">
      <path d="M4 93h56M18 93V4h52v22M18 22L36 4" />
      {RABBIT.map((stroke, place) => (
        <path key={place} d={stroke} class={place < RABBIT.length - lives ? "earned" : "spared"} />
      ))}
    </svg>
  );
}

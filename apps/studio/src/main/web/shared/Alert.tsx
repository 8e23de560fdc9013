import type { JSX } from "preact";

/** An error that a screen reader says at once. With no text, it is not there. */
export function Alert({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}

/** How some work stands, or why it failed. */
export function Status({ text, error }: { text?: string; error?: string }): JSX.Element {
  return (
    <p role="status" class={error ? "error" : "quiet"}>
      {error ?? text}
    </p>
  );
}

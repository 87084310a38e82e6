// The message below the view. It takes its row from the foot of the view, and moves no board.

import { element, makeButton, setText } from "./dom.js";

/** @typedef {{ label: string, choose: () => void }} Choice */

/** What follows the text of a message: words, and a button for each choice. @typedef {(string | Choice)[]} Offer */

/**
 * Shows a message. An empty one hides it.
 * @type {(text: string, kind?: "note" | "error", offer?: Offer) => void}
 */
export function say(text, kind = "note", offer = []) {
  if (!text && !hasMessage()) return;
  element("message").dataset.kind = text ? kind : "none";
  setText("message-text", text);
  const parts = offer.map((part) =>
    typeof part === "string" ? part : makeButton(part.choose, {}, part.label),
  );
  element("choices").replaceChildren(...parts.flatMap((part) => [" ", part]));
}

export const hasMessage = () => element("message").dataset.kind !== "none";

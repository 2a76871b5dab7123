import { el, fill, region } from "./dom.js";

/**
 * Tells a screen reader something. A new node each time, so that a repeat is spoken too.
 * @param {(string | false | undefined)[]} sentences
 */
export function say(...sentences) {
  fill(region("speech"), el("p", {}, sentences.filter(Boolean).join(" ")));
}

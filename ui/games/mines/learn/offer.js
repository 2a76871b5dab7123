// The invitation to the first course. It is a card beside the board, which can be played meanwhile.

import { button, iconButton } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { enter } from "../../../platform/history.js";
import { changeSettings, readBests, settings } from "../../../platform/profile.js";
import { t } from "../../../text/index.js";

/**
 * @param {() => void} [onDecline] Called once the card has removed itself.
 * @returns {Promise<HTMLElement | null>} Null if the player has seen it, or is not new.
 */
export async function learnOffer(onDecline) {
  if (settings.learnOffered) return null;
  const bests = Object.keys(await readBests());
  if (bests.some((key) => key.startsWith("mines.") || key.startsWith("learn."))) return null;

  const decline = () => {
    card.remove();
    onDecline?.();
  };
  const card = el(
    "section",
    { class: "card learn-offer", "aria-label": t("learn") },
    el("p", {}, el("b", {}, t("learn.offer")), " ", el("small", "soft", t("learn.offer.text"))),
    button(t("learn.offer.accept"), () => enter("#/lesson/numbers"), { look: "primary" }),
    iconButton("close", t("learn.offer.decline"), decline, "quiet"),
  );
  // A card that was made but never shown does not use up the offer.
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    changeSettings({ learnOffered: true });
  });
  watcher.observe(card);
  return card;
}

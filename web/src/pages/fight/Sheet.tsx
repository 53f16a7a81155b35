import { useRef, useState } from "preact/hooks";

import type { FightCard as Written } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { odds } from "../../battle/plan";
import { Icon } from "../../ui/Icon";

/** The sizes of type to try, in pixels. */
const SIZES = [18, 16, 15, 14, 13, 12, 11];

export function Rows({ card: { lead, blocks, rules } }: { card: Written }) {
  return (
    <>
      {lead && <b>{lead}</b>}
      <div class="pair blocks">
        {blocks.map(({ title, rows }) => (
          <div key={title} role="group" aria-label={title}>
            <h3>{title}</h3>
            <ol>
              {rows.map(({ when, press }, index) => (
                <li key={index}>
                  <bdi>{when}</bdi>
                  <b>
                    <ChoiceName label={press} />
                  </b>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      <small>{rules.join(" ")}</small>
    </>
  );
}

/** The card alone, to keep beside the game. It is also all that the page prints. */
export function Sheet({ card, title }: { card: Written; title: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const leaves = useRef<HTMLDivElement>(null);
  const [isLong, setLong] = useState(false);
  const open = () => {
    dialog.current?.showModal();
    setLong(leaves.current !== null && !shrinkToFit(leaves.current));
  };
  return (
    <>
      <button onClick={open}>Show it alone</button>
      <dialog class="sheet" aria-label="The card alone" ref={dialog}>
        <header>
          <div>
            <h2>{title}</h2>
            <small>
              Nobody faints {odds(card, card.odds.no_faint)} · Defeat {odds(card, card.odds.loss)}
              {isLong && <b class="onward"> · Swipe for the rest</b>}
            </small>
          </div>
          <button class="quiet" onClick={() => print()}>
            Print
          </button>
          <button class="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
            <Icon name="close" />
          </button>
        </header>
        <div class="leaves" role="group" aria-label="Its rows" tabIndex={0} ref={leaves}>
          <Rows card={card} />
        </div>
      </dialog>
    </>
  );
}

/** Sets the largest type in which it all shows, and says whether there is one. */
function shrinkToFit(leaves: HTMLElement): boolean {
  return SIZES.some((size) => {
    leaves.style.fontSize = `${size}px`;
    return leaves.scrollWidth <= leaves.clientWidth;
  });
}

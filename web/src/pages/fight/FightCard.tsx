import { useState } from "preact/hooks";

import type { FightAnswer, FightCard as Written } from "../../../generated/answer";
import { certainty } from "../../battle/plan";
import { Ways } from "../../battle/Ways";
import type { RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { form, undoably } from "../../state/store";
import { Faults } from "../../ui/faults";
import { Field } from "../../ui/fields";
import { Card, Result } from "../../ui/layout";
import { Rows, Sheet } from "./Sheet";

interface Props {
  /** The one that lockon wrote. */
  card: Written;
  answer: FightAnswer;
  request: RequestOf<"fight">;
  /** Until the plan is, scoring would only hold it up. */
  isFinal: boolean;
}

/** The name under which the player's card for this foe is kept. */
export function foeOf({ trainer, trainers, kind }: RequestOf<"fight">): string {
  return trainer ?? trainers?.join() ?? kind ?? "paste";
}

/** The plan in a few rows for each foe, which the player can edit and have scored. */
export function FightCard({ card, answer, request, isFinal }: Props) {
  const [cards, setCards] = form("cards");
  const foe = foeOf(request);
  const text = cards[foe];
  const [submitted, submit] = useState(text);
  const scoring = useAnswer(
    text === undefined || submitted === undefined || !isFinal ? undefined : { ...request, card: submitted },
  );
  const own = scoring.answered?.answer.card ?? undefined;
  const shown = own ?? card;

  const edit = (text: string) => setCards({ ...cards, [foe]: text });
  const begin = () => {
    submit(undefined);
    edit(card.text);
  };
  const discard = () =>
    undoably("Your card is discarded.", () =>
      setCards(Object.fromEntries(Object.entries(cards).filter(([each]) => each !== foe))),
    );
  const ways = [
    ...(own ? [{ ...own, label: "Your card" }] : []),
    { ...card, label: "The card" },
    { label: "The plan", odds: answer, battles: answer.battles },
  ];
  return (
    <Card
      title={own ? "Your card" : "The card"}
      aside={
        <div class="row">
          <Sheet card={shown} title={answer.trainer_name ?? "The fight"} />
          {text === undefined && <button onClick={begin}>Edit</button>}
        </div>
      }
    >
      <Rows card={shown} />
      <Ways label="Following" goal={answer.goal} ways={ways} />
      <small>
        The card's odds are {certainty(shown)}. The advisor follows the plan, which can weigh more than a few rows do.
      </small>
      {text !== undefined && (
        <Faults fault={scoring.fault}>
          <Field label="Your card's text" path="card">
            {(wiring) => (
              <textarea
                {...wiring}
                class="card-text"
                spellcheck={false}
                autocapitalize="off"
                wrap="off"
                value={text}
                onInput={(event) => edit(event.currentTarget.value)}
              />
            )}
          </Field>
          <div class="row">
            <button class="primary" disabled={text === submitted} onClick={() => submit(text)}>
              Score it
            </button>
            <button onClick={discard}>Discard it</button>
          </div>
          {scoring.status !== "idle" && scoring.fault?.field !== "card" && (
            <Result asking={{ ...scoring, answered: undefined }}>{() => null}</Result>
          )}
        </Faults>
      )}
    </Card>
  );
}

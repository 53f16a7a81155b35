import { gameName, GAMES, inGame, isHoenn } from "../state/games";
import { change, game, state, undoably } from "../state/store";
import { Icon } from "../ui/Icon";

export function GamePicker() {
  const pick = (next: string) => {
    const act = () => change(inGame(next));
    const losesNothing = isHoenn(next) === isHoenn(game.value) || Object.keys(state.value).length === 0;
    if (losesNothing) act();
    else undoably(`The game is now ${gameName(next)}, so trainers, badges and areas start afresh.`, act);
  };
  return (
    <div class="menu game">
      <select aria-label="Your game" value={game.value} onChange={(event) => pick(event.currentTarget.value)}>
        {GAMES.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}

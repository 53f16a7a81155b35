// Takes in whatever the player brings: a save, a state, a paste, a ROM, a data file, or work from this page.
import type { TeamAnswer } from "../../generated/answer";
import { ask, gameOfData, readRom } from "../engine/ask";
import { Fault } from "../engine/types";
import { FORMAT, read, Unreadable } from "../state/format";
import { inGame, isHoenn } from "../state/games";
import { toBase64 } from "../state/link";
import { change, data, game, team, undoably } from "../state/store";
import { visit } from "../state/visit";
import { sentence } from "../ui/words";
import { bytesOf, textIn } from "./text";

/** Its base64 still fits in a request. Anything larger can only be a ROM. */
const MOST_TEAM_BYTES = 750_000;
const MOST_TEXT_BYTES = 4_000_000;
/** One more than a ROM can have, which is enough for the engine to say what is wrong with a larger file. */
const ENOUGH_OF_A_ROM = 2 ** 25 + 1;

/** The last save, if it did not fit the data. The ROM that it needs may come after it. */
let misfit: File | undefined;

/**
 * Puts ROMs, data files and downloaded work in place, and then reads the team among the files, if there is one.
 * @throws {Fault}
 */
export async function takeIn(files: readonly File[]): Promise<TeamAnswer | undefined> {
  const [teams, before] = [[] as File[], data.value];
  for (const file of files) {
    const text = file.size > MOST_TEXT_BYTES ? "" : (textIn(await bytesOf(file)) ?? "");
    const format = /"format"\s*:\s*"(lockon-\w+)"/.exec(text)?.[1];
    if (format === FORMAT) openWork(text);
    else if (format) await loadData(file.name, text);
    else if (file.size > MOST_TEAM_BYTES || /\.gba$/i.test(file.name)) await loadRom(file);
    else teams.push(file);
  }
  const [file = data.value !== before && team.value?.misfit ? misfit : undefined, another] = teams;
  if (another) throw new Fault("Give one save or paste at a time.");
  if (!file) return undefined;
  const bytes = await bytesOf(file);
  const text = textIn(bytes);
  // A paste takes the game that is chosen, and a save has its own.
  const answer = await ask(
    text === undefined ? { op: "team", base64: toBase64(bytes) } : { op: "team", text, game: game.value },
  ).catch((cause: unknown) => {
    // It is the file that is at fault, and not the field for a paste.
    throw new Fault(Fault.from(cause).problem, "base64");
  });
  misfit = answer.misfit ? file : undefined;
  return answer;
}

function openWork(text: string) {
  try {
    visit(read(text));
  } catch (cause) {
    throw cause instanceof Unreadable ? new Fault(`This file cannot be opened: ${cause.message}.`) : cause;
  }
}

async function loadRom(file: File) {
  const { text, warnings } = await readRom(await bytesOf(file.slice(0, ENOUGH_OF_A_ROM))).catch((cause: unknown) => {
    throw new Fault(`The file ${file.name} is no save, and cannot be read as a ROM. ${Fault.from(cause).problem}`);
  });
  // Only FireRed's names no game.
  await loadData(file.name, text, "firered", warnings);
}

async function loadData(name: string, text: string, usualGame = game.value, warnings: string[] = []) {
  const its = await gameOfData(text).catch((cause: unknown) => {
    throw new Fault(`The file ${name} cannot be used as game data. ${Fault.from(cause).message}`);
  });
  const next = its ?? usualGame;
  const news = [
    ...(data.value ? [`${name} has replaced ${data.value.name}`] : []),
    ...(isHoenn(next) !== isHoenn(game.value) && team.value ? [`${name} is of another game than your team`] : []),
    ...warnings.map(sentence),
  ];
  const load = () => change({ ...inGame(next), data: { name, text } });
  if (news.length > 0) undoably(news.map((each) => `${each}.`).join(" "), load);
  else load();
}

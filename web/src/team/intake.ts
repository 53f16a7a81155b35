// Takes in whatever the player brings: a save, a paste, a data file, or work that was downloaded from this page.
import type { TeamAnswer } from "../../generated/answer";
import { ask } from "../engine/ask";
import { nameOf, written } from "../engine/dex";
import { Fault, type Pokemon } from "../engine/types";
import { FORMAT, isSame, read, type Saved, Unreadable } from "../state/format";
import type { Team } from "../state/forms";
import { toBase64 } from "../state/link";
import { change, changeOwn, data, form, isLinked, own, undoably } from "../state/store";
import { visit } from "../state/visit";

/** Enough for the engine to name a file that is no save, while its base64 still fits in a request. */
const MOST_TEAM_BYTES = 750_000;
const MOST_BYTES = 4_000_000;
const TOO_LARGE =
  "This file is far too large for a save or a paste. A ROM or a save state will not do: look for a .sav or .srm file.";

/** The party and the boxes. A set that states no level is left without one, and without what follows from it. */
async function membersOf({ party, boxed, no_level = [] }: TeamAnswer): Promise<Pick<Team, "party" | "boxed">> {
  const unlevelled = async (pokemon: Pokemon): Promise<Pokemon> => {
    // Moves that it did not state either were filled in for level 100.
    const [bare] = written((await ask({ op: "team", text: `${pokemon.species ?? ""}\nLevel: 100` })).party);
    const unstated = isSame(bare?.moves, pokemon.moves) && { moves: undefined, pp: undefined };
    return { ...pokemon, ...unstated, level: undefined, stats: undefined, hp: undefined, exp: undefined };
  };
  const all = [];
  for (const [index, marked] of written([...party, ...boxed]).entries()) {
    // The page asks for what is in doubt itself.
    const pokemon = { ...marked };
    delete pokemon.doubt;
    all.push(no_level.includes(index + 1) ? await unlevelled(pokemon) : pokemon);
  }
  return { party: all.slice(0, party.length), boxed: all.slice(party.length) };
}

/** Makes this the player's team, and drops what was set by hand for the last one. */
export async function adopt(answer: TeamAnswer) {
  const { bag, starter, style, version, misfit } = answer;
  const badges = answer.badges?.map(String);
  const team = {
    ...(await membersOf(answer)),
    ...{ badges, bag, starter, style, version, misfit, read_with: data.value?.name },
    warnings: answer.warnings.filter((warning) => warning !== misfit),
  };
  const [[battle], [plan]] = [form("battle"), form("plan")];
  const { damage, order, team: last } = own.entries.value;
  const changes: Saved = {
    team,
    battle: { ...battle, badges: undefined, bag: undefined, style: style ? undefined : battle.style },
    plan: { ...plan, protect: undefined, risk: undefined },
    ...(badges && damage && !isLinked("damage") && { damage: { ...damage, badges: undefined } }),
    ...(badges && order && !isLinked("order") && { order: { ...order, badges: undefined } }),
  };
  if (last) undoably(`Your team is now ${team.party.map(nameOf).join(", ")}.`, () => changeOwn(changes));
  else changeOwn(changes);
}

/** Unlike `Blob.text`, this follows a byte order mark, as Windows writes one. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Fault("This cannot be read. If it is a folder, give a file from it."));
    reader.readAsText(file);
  });
}

/**
 * Puts data files and downloaded work in place, and then reads the team among the files, if there is one.
 * @throws {Fault}
 */
export async function takeIn(files: readonly File[]): Promise<TeamAnswer | undefined> {
  const teams = [];
  for (const file of files) {
    if (file.size > MOST_BYTES) throw new Fault(TOO_LARGE);
    const text = await textOf(file);
    const format = /"format"\s*:\s*"(lockon-\w+)"/.exec(text)?.[1];
    if (format === FORMAT) openWork(text);
    else if (format) await loadData(file.name, text);
    else teams.push(file);
  }
  const [file, another] = teams;
  if (another) throw new Fault("Give one save or paste at a time.");
  if (file && file.size > MOST_TEAM_BYTES) throw new Fault(TOO_LARGE);
  return file && ask({ op: "team", base64: toBase64(await file.arrayBuffer()) });
}

function openWork(text: string) {
  try {
    visit(read(text));
  } catch (cause) {
    throw cause instanceof Unreadable ? new Fault(`This file cannot be opened: ${cause.message}.`) : cause;
  }
}

async function loadData(name: string, text: string) {
  await ask({ op: "trainers" }, { data: text }).catch((cause: unknown) => {
    throw new Fault(`${name} cannot be used as game data. ${Fault.from(cause).message}`);
  });
  const load = () => change({ data: { name, text } });
  if (data.value) undoably(`${name} has replaced ${data.value.name}.`, load);
  else load();
}

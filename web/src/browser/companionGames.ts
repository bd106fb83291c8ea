import { signal } from "@preact/signals";
import type { CompanionGame } from "../generated/CompanionGame";
import type { Imported } from "../generated/Imported";
import { isSame } from "./same";

const KEY = "heatkart.companion.v1";

/** The one under way, and those that were set aside for another, the latest first. */
interface CompanionGames {
  present?: CompanionGame;
  earlier?: CompanionGame[];
}

function read(): CompanionGames {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** Unlike a setting, it follows other tabs, and changes only once it is stored. */
export const companionGames = signal(read());

addEventListener("storage", ({ key }) => {
  if (key === KEY || key === null) companionGames.value = read();
});

export function allCompanionGames(): CompanionGame[] {
  const { present, earlier = [] } = companionGames.value;
  return present ? [present, ...earlier] : earlier;
}

/** The first is the one under way. Throws if the browser will not keep them. */
export function keepCompanionGames([present, ...earlier]: CompanionGame[]): void {
  localStorage.setItem(KEY, JSON.stringify({ present, earlier }));
  companionGames.value = { present, earlier };
}

const leadsTo = (game: CompanionGame, later: CompanionGame): boolean =>
  game.seed === later.seed && isSame(game.steps, later.steps.slice(0, game.steps.length));

/** Takes a game from a file: in place of the same one at an earlier step, or else beside the others. */
export function adoptCompanionGame(game: CompanionGame): Imported {
  const games = allCompanionGames();
  if (games.some((own) => leadsTo(game, own))) return "known";
  const behind = games.findIndex((own) => leadsTo(own, game));
  keepCompanionGames(behind < 0 ? [...games, game] : games.with(behind, game));
  return "added";
}

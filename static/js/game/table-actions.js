// Mirrors scorekeeper/game/actions/table.py.

import { filterValues, size, span } from "./data.js";
import {
  dealerIsSettled,
  lowestTotal,
  reassignDealers,
  unplayedRound,
  withRound,
} from "./dealing.js";
import { Game, Player } from "./game.js";
import { Hand, Round } from "./round.js";
import { PLAYERS, POINTS, Refusal, SEATS, within } from "./rules.js";
import { checkedName, checkedNames, LONGEST_NAME, LONGEST_TITLE, tidyText } from "./typed.js";

export const TABLE_ACTIONS = {
  join(game, { name, left_of, start, number }) {
    const guestName = checkedName(name, Game.names(game));
    within(PLAYERS, game.players.length + 1, "player_count");
    const guest = Player.create({
      id: Math.max(...game.players.map((player) => player.id)) + 1,
      name: guestName,
      start: start === null ? lowestTotal(game) : within(POINTS, start),
      arrives: number > Game.number(game) ? number : 0,
      on_lowest: start === null,
    });
    return reassignDealers(game, fromRoundOn(withSeat(game, guest, left_of), guest, number));
  },

  set_start(game, { player, start }) {
    within(POINTS, start);
    return withPlayer(game, { ...Game.player(game, player), start, on_lowest: false });
  },

  go_home(game, { player, number }) {
    const leaver = Game.player(game, player);
    if (!Player.isThere(leaver, number)) throw new Refusal("sits_out", leaver);
    const leaving = { ...leaver, gone: true, leaves: number };
    return withDealPassedOn(game, fromRoundOn(game, leaving, number));
  },

  come_back(game, { player, number }) {
    const staying = { ...arriving(game, player, number), gone: false, leaves: 0 };
    return withDealPassedOn(game, fromRoundOn(game, staying, number));
  },

  rejoin(game, { player, number }) {
    const returner = arriving(game, player, number);
    if (!Player.isThere(returner, number)) return TABLE_ACTIONS.come_back(game, { player, number });
    unplayedRound(game, number);
    const absence = [];
    for (const roundNumber of span(number, game.rounds.length)) {
      const { hands } = Game.round(game, roundNumber);
      if (Player.isThere(returner, roundNumber) && !(player in hands)) absence.push(roundNumber);
      else if (absence.length) break;
    }
    const rejoined = dealtIn(withPlayer(game, returner), player, absence, { plays: true });
    return withDealPassedOn(game, rejoined);
  },

  sit_out(game, { player, number }) {
    const { hands } = Game.round(game, number);
    if (!(player in hands)) throw new Refusal("sits_out", Game.player(game, player));
    return withDealPassedOn(game, dealtIn(game, player, [number], { plays: false }));
  },

  change_seat(game, { player, left_of }) {
    if (player === left_of) throw new Refusal("own_neighbour");
    return reassignDealers(game, withSeat(game, Game.player(game, player), left_of));
  },

  rename(game, { names, title, date }) {
    const newNames = checkedNames(names);
    const players = game.players.map((player, seat) => ({ ...player, name: newNames[seat] }));
    return { ...game, players, title: tidyText(title, LONGEST_TITLE), date };
  },

  regroup: (game, { group }) => ({ ...game, group: tidyText(group, LONGEST_NAME) }),
};

/** The deal skips an absent player, and returns to them if they are back before the first bid. */
function withDealPassedOn(before, after) {
  let round = Game.round(after, Game.number(before));
  const absent = round.absent_dealer ?? null;
  if (absent !== null && absent in round.hands) {
    const dealer = Round.hasBids(Game.current(before)) ? round.dealer : absent;
    round = { ...round, dealer, absent_dealer: null };
  } else if (absent === null && !(round.dealer in round.hands) && dealerIsSettled(before, round)) {
    round = { ...round, absent_dealer: round.dealer };
  }
  return reassignDealers(before, withRound(after, Game.number(before), round));
}

/** The player, with `arrives` set to that round if they are away until then. */
function arriving(game, playerId, roundNumber) {
  const untilThen = game.rounds.slice(Game.number(game) - 1, roundNumber - 1);
  const isAway = untilThen.length && !untilThen.some((round) => playerId in round.hands);
  return { ...Game.player(game, playerId), arrives: isAway ? roundNumber : 0 };
}

function withPlayer(game, changed) {
  const players = game.players.map((player) => (player.id === changed.id ? changed : player));
  return { ...game, players };
}

function withSeat(game, player, leftOf) {
  const players = game.players.filter((other) => other !== player);
  players.splice(players.indexOf(Game.player(game, leftOf)) + 1, 0, player);
  return { ...game, players };
}

/** Deals a player in from this round on, or out if they are going home. */
function fromRoundOn(before, player, roundNumber) {
  const game = withPlayer(before, player);
  within(SEATS, game.players.filter((other) => !other.gone).length, "table_size");
  unplayedRound(game, roundNumber);
  return dealtIn(game, player.id, span(roundNumber, game.rounds.length), { plays: !player.gone });
}

function dealtIn(game, playerId, roundNumbers, { plays }) {
  const stays = (_, id) => plays || id !== playerId;
  const rounds = [...game.rounds];
  for (const roundNumber of roundNumbers) {
    const round = unplayedRound(game, roundNumber);
    const hands = filterValues({ [playerId]: Hand.create(), ...round.hands }, stays);
    within(SEATS, size(hands), "table_size");
    rounds[roundNumber - 1] = { ...round, hands, tapped: filterValues(round.tapped, stays) };
  }
  return { ...game, rounds };
}

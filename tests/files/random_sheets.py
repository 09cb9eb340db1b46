"""A random game in a random layout, with the extra rows and columns that real sheets have."""

from dataclasses import dataclass
from random import Random

from scorekeeper.game import Game
from scorekeeper.rules.scoring import PRESETS
from tests.games import down_and_up, played, table

NAMES = ["Liv", "Jon Ole", "Åse", "Bud", "Per", "Mary-Ann", "Ørjan"]
SPELLINGS = {
    "round": ["Round", "Runde", "Nr", "#", "ROUND NO."],
    "cards": ["Cards", "Kort", "Antall kort"],
    "player": ["Player", "Spiller", "Navn"],
    "bid": ["bid", "Meldt", "Called"],
    "tricks": ["tricks", "Stikk", "won"],
    "points": ["points", "Poeng", "Score"],
    "total": ["total", "Sum", "Running"],
}
SCORES = [
    ["bid", "tricks"],
    ["bid", "tricks", "points"],
    ["bid", "tricks", "total"],
    ["bid", "tricks", "points", "total"],
    ["bid", "total"],
    ["points"],
    ["total"],
]
LINES_ABOVE = [["Påskecup"], ["Dato", "3.4.2010"], ["Bord", 3], ["Hytta", 2010, 4], []]
EXTRA_HEADINGS = ["Notes", "Sum bids", "Kontroll", "Plass", ""]
FOOT_LABELS = ["Plass", "Seire", "Snitt"]


@dataclass
class Sheet:
    rows: list
    totals: list  # A dict for each game.


def random_sheet(seed):
    random = Random(seed)
    sheet = random.choice([_side_by_side] * 3 + [_row_per_hand, _results])(random)
    if random.random() < 0.3:
        sheet.rows.append([random.choice(FOOT_LABELS), *random.choices(range(1, 9), k=3)])
    above = random.sample(LINES_ABOVE, random.randrange(3))
    margin = [""] * random.choice([0, 0, 1, 2])
    sheet.rows = [[*margin, *row] for row in [*above, *sheet.rows]]
    return sheet


def _game(random) -> Game:
    names = random.sample(NAMES, random.randint(2, 5))
    scoring = random.choice(list(PRESETS.values()))
    game = table(names, down_and_up(random.randint(3, 5)), scoring=scoring)
    return played(game, seed=random.randrange(10**6))


def _totals(game):
    return {standing.player.name: standing.total for standing in game.standings()}


def _value(game, role, round_number, seat):
    round = game.round(round_number)
    return {
        "round": round_number,
        "cards": round.cards,
        "player": game.names[seat],
        "bid": round.hands[seat].bid,
        "tricks": round.hands[seat].tricks,
        "points": game.points()[round_number][seat],
        "total": game.running_totals()[round_number][seat],
    }[role]


def _game_and_scores(random):
    """With only bids and tricks, nothing shows the scoring, so it is the standard one."""
    game, scores = _game(random), random.choice(SCORES)
    if scores == ["bid", "tricks"]:
        game = game.with_scoring(PRESETS["elva"])
    return game, scores


def _with_extra_column(random, headings, body):
    """`headings` is the row that gets the column's heading."""
    if random.random() < 0.5:
        headings.append(random.choice(EXTRA_HEADINGS))
        for row in body:
            row.append(random.choice([random.randrange(1, 9), "ok", ""]))


def _side_by_side(random):
    game, scores = _game_and_scores(random)
    word = {role: random.choice(spellings) for role, spellings in SPELLINGS.items()}
    leads = random.choice([["round"], ["cards"], ["round", "cards"]])
    own = [(role, seat) for seat in range(len(game.names)) for role in scores]
    body = [
        [_value(game, role, number, seat) for role, seat in [(lead, 0) for lead in leads] + own]
        for number in range(1, len(game.rounds) + 1)
    ]
    lead_words = [word[lead] for lead in leads]
    if len(scores) == 1:
        headings = [lead_words + game.names]
    elif random.random() < 0.5:
        headings = [lead_words + [f"{game.names[seat]} {word[role]}" for role, seat in own]]
    else:
        names = [game.names[seat] if role == scores[0] else "" for role, seat in own]
        headings = [[""] * len(leads) + names, lead_words + [word[role] for role, _ in own]]
    _with_extra_column(random, headings[-1], body)

    def sums(label, round_number):
        totals = game.running_totals()[round_number]
        numbers = [totals[seat] if role == scores[-1] else "" for role, seat in own]
        return [label, *[""] * (len(leads) - 1), *numbers]

    if random.random() < 0.5:
        body.append(sums(random.choice(["Sum", "Total", "Sluttsum", ""]), len(game.rounds)))
    if random.random() < 0.2:
        body.insert(3, sums(random.choice(["Halvveis", "Sum"]), 3))
    if random.random() < 0.2:
        body.insert(random.randrange(len(body)), random.choice([[], ["Pause"]]))
    return Sheet(headings + body, [_totals(game)])


def _row_per_hand(random):
    game, scores = _game_and_scores(random)
    roles = ["round", "player", *random.choice([[], ["cards"]]), *scores]
    random.shuffle(roles)
    headings = [random.choice([w for w in SPELLINGS[role] if w != "#"]) for role in roles]
    body = [
        [_value(game, role, number, seat) for role in roles]
        for number in range(1, len(game.rounds) + 1)
        for seat in range(len(game.names))
    ]
    _with_extra_column(random, headings, body)
    return Sheet([headings, *body], [_totals(game)])


def _results(random):
    names = random.sample(NAMES, random.randint(3, 6))
    totals = [
        {name: random.randrange(40, 190) for name in random.sample(names, len(names) - away)}
        for away in random.choices([0, 1], k=random.randint(2, 6))
    ]
    headings = [random.choice(["Date", "Dato", ""]), *names]
    body = [
        [f"{day}.4.2010", *(game.get(name, "") for name in names)]
        for day, game in enumerate(totals, 1)
    ]
    _with_extra_column(random, headings, body)
    if random.random() < 0.5:
        sums = [sum(game.get(name, 0) for game in totals) for name in names]
        body.append([random.choice(["Sum", "I alt", "Alle år", ""]), *sums])
    return Sheet([headings, *body], totals)

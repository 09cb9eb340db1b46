"""A random game in a random layout, with the odd words, columns and gaps that real sheets have."""

from dataclasses import dataclass
from random import Random

from scorekeeper.game.rules.scoring import PRESETS
from tests.games import down_and_up, played, table, totals

NAMES = ["Liv", "Jon Ole", "Åse", "Bud", "Per", "Mary-Ann", "Ørjan"]
SPELLINGS = {
    "round": ["Round", "Runde", "Nr", "ROUND NO."],
    "cards": ["Cards", "Kort", "Antall kort"],
    "player": ["Player", "Spiller", "Navn"],
    "bid": ["bid", "Meldt", "Called"],
    "tricks": ["tricks", "Stikk", "won"],
    "points": ["points", "Poeng", "Score"],
    "total": ["total", "Sum", "Running", "Score"],
    "date": ["Date", "Dato", ""],
    "stray": ["Notes", "Sum bids", "Kontroll", "Plass", ""],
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
FOOT_LABELS = ["Plass", "Seire", "Snitt"]
SYLLABLES = ["ka", "lo", "mi", "ren", "tu", "vo", "zi", "pel", "gu", "fy"]


@dataclass
class Sheet:
    rows: list
    totals: list  # A dict for each game.
    has_flaw: bool = False  # A gap, or a column of numbers that mean nothing: a reason to ask.


def random_sheet(seed):
    random = Random(seed)
    sheet = random.choice([_side_by_side] * 3 + [_row_per_hand, _results])(random, _words(random))
    if random.random() < 0.3:
        sheet.rows.append([random.choice(FOOT_LABELS), *random.choices(range(1, 9), k=3)])
    above = random.sample(LINES_ABOVE, random.randrange(3))
    margin = [""] * random.choice([0, 0, 1, 2])
    sheet.rows = [[*margin, *row] for row in [*above, *sheet.rows]]
    return sheet


def _words(random):
    """A heading for each role. None, some or all are made up."""
    made_up_share = random.choice([0, 0.4, 1])
    words = {}
    for role, spellings in SPELLINGS.items():
        word = random.choice(spellings)
        is_made_up = random.random() < made_up_share
        while is_made_up or word in words.values():
            word, is_made_up = "".join(random.sample(SYLLABLES, 3)).title(), False
        words[role] = word
    return words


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
    scores = random.choice(SCORES)
    scoring = PRESETS["elva" if scores == ["bid", "tricks"] else random.choice(list(PRESETS))]
    names = random.sample(NAMES, random.randint(2, 5))
    cards, bidding = down_and_up(random.randint(3, 6)), random.choice(["in-turn", "free"])
    game = played(
        table(names, cards, scoring=scoring, bidding=bidding), seed=random.randrange(10**6)
    )
    return game, random.sample(scores, len(scores)) if random.random() < 0.3 else scores


def _with_stray_column(random, word, headings, body, sums_of_bids=None):
    """Whether it has numbers that mean nothing. It stands first or last."""
    kind = random.choice([None, None, None, "numbers", "text", "bids"])
    if not kind or (kind == "bids" and not sums_of_bids):
        return False
    cells = {
        "numbers": [random.choice([random.randrange(1, 9), random.randrange(60)]) for _ in body],
        "text": [random.choice(["ok", "coffee", ""]) for _ in body],
        "bids": sums_of_bids,
    }[kind]
    is_first = random.random() < 0.3
    texts = [*[""] * (len(headings) - 1), word, *cells]
    for row, text in zip([*headings, *body], texts, strict=True):
        row.insert(0 if is_first else len(row), text)
    return kind == "numbers"


def _with_gap(random, body, columns):
    """Whether a cell has been emptied."""
    has_gap = random.random() < 0.12
    if has_gap:
        random.choice(body)[random.choice(columns)] = random.choice(["", "n/a"])
    return has_gap


def _headings(random, lead_words, own, names, words):
    """`own` has the role and seat of each of the players' columns."""
    is_first = [(index == 0 or own[index - 1][1] != seat) for index, (_, seat) in enumerate(own)]
    firsts = [names[seat] if first else "" for first, (_, seat) in zip(is_first, own, strict=True)]
    lower = [words[role] for role, _ in own]
    if len(own) == len(names):
        return [lead_words + names]
    return random.choice(
        [
            [lead_words + [f"{names[seat]} {words[role]}" for role, seat in own]],
            [lead_words + [f"{words[role]}: {names[seat]}" for role, seat in own]],
            [
                lead_words
                + [f"{name} {word}".strip() for name, word in zip(firsts, lower, strict=True)]
            ],
            [lead_words + firsts],
            [[""] * len(lead_words) + firsts, lead_words + lower],
        ]
    )


def _side_by_side(random, words):
    game, scores = _game_and_scores(random)
    leads = random.choice([["round"], ["cards"], ["round", "cards"]])
    own = [(role, seat) for seat in range(len(game.names)) for role in scores]
    body = [
        [_value(game, role, number, seat) for role, seat in [(lead, 0) for lead in leads] + own]
        for number in range(1, len(game.rounds) + 1)
    ]
    headings = _headings(random, [words[lead] for lead in leads], own, game.names, words)
    has_gap = _with_gap(random, body, range(len(leads), len(leads) + len(own)))
    bids = [sum(round.bids.values()) for round in game.rounds] if "bid" in scores else None

    def sums(label, round_number):
        running = game.running_totals()[round_number]
        under = next(role for role in ("total", "points", "tricks") if role in scores)
        numbers = [running[seat] if role == under else "" for role, seat in own]
        return [label, *[""] * (len(leads) - 1), *numbers]

    foot = [sums(random.choice(["Sum", "Total", "Sluttsum", ""]), len(game.rounds))]
    halfway = [sums(random.choice(["Halvveis", "Sum"]), 3)]
    has_stray = _with_stray_column(random, words["stray"], headings, body, bids)
    indent = [""] * (len(headings[-1]) > len(foot[0]) and headings[-1][0] == words["stray"])
    if random.random() < 0.5:
        body.append(indent + foot[0])
    if random.random() < 0.2:
        body.insert(3, indent + halfway[0])
    if random.random() < 0.2:
        body.insert(random.randrange(len(body)), random.choice([[], ["Pause"]]))
    return Sheet(headings + body, [totals(game)], has_gap or has_stray)


def _row_per_hand(random, words):
    game, scores = _game_and_scores(random)
    roles = ["round", "player", *random.choice([[], ["cards"]]), *scores]
    random.shuffle(roles)
    headings = [words[role] for role in roles]
    hands = [(number, seat) for number in game.points() for seat in range(len(game.names))]
    body = [[_value(game, role, number, seat) for role in roles] for number, seat in hands]
    has_gap = _with_gap(random, body, [roles.index(role) for role in scores])
    bids = (
        [sum(game.round(number).bids.values()) for number, _ in hands] if "bid" in scores else None
    )
    has_stray = _with_stray_column(random, words["stray"], [headings], body, bids)
    return Sheet([headings, *body], [totals(game)], has_gap or has_stray)


def _results(random, words):
    """A stray column here has small numbers. With a game's, nothing could tell it from a player."""
    names = random.sample(NAMES, random.randint(3, 6))
    games = [
        {name: random.randrange(70, 190) for name in random.sample(names, len(names) - away)}
        for away in random.choices([0, 1], k=random.randint(2, 6))
    ]
    absent = random.choice(["", "", "-", 0, "n/a"])
    rows = [[words["date"], *names]]
    for day, game in enumerate(games, 1):
        rows.append([f"{day}.4.2010", *(game.get(name, absent) for name in names)])
    has_stray = random.random() < 0.2
    if has_stray:
        for row, text in zip(
            rows, [words["stray"], *random.choices(range(1, 9), k=6)], strict=False
        ):
            row.append(text)
    if random.random() < 0.5:
        sums = [sum(game.get(name, 0) for game in games) for name in names]
        rows.append([random.choice(["Sum", "I alt", "Alle år", ""]), *sums])
    return Sheet(rows, games, has_stray)

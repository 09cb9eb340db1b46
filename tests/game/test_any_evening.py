"""Whatever happens in an evening, the stored game agrees with a plain notebook of it."""

import copy
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

import psutil
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from scorekeeper.files import gamefile
from scorekeeper.game.actions.events import Redo, Undo
from scorekeeper.game.actions.play import Bid, Correct, Score
from scorekeeper.game.actions.table import GoHome, Join
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from tests.games import table, totals
from tests.loading.reading import found_in
from tests.store.steps import wait_for_backups

CARDS = [2, 3, 1, 2, 3, 1, 2, 3]


def open_files_in(folder):
    paths = [Path(file.path) for file in psutil.Process().open_files()]
    return [path for path in paths if path.is_relative_to(Path(folder).resolve())]


@dataclass
class Page:
    """A round in the notebook."""

    cards: int
    dealer: int
    bids: dict = field(default_factory=dict)
    tricks: dict = field(default_factory=dict)

    def breaks_limit(self, players):
        return len(self.bids) == len(players) and sum(self.bids.values()) == self.cards


@dataclass
class Notebook:
    seats: list
    starts: dict
    gone: set
    scored: list
    open: Page

    def order(self, dealer):
        """Who is still here, from the dealer's left."""
        cut = self.seats.index(dealer) + 1
        return [id for id in self.seats[cut:] + self.seats[:cut] if id not in self.gone]

    def total(self, id):
        hands = [(page.bids[id], page.tricks[id]) for page in self.scored if id in page.bids]
        return self.starts[id] + sum(10 + took if bid == took else took for bid, took in hands)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.db = Database(Path(self.folder.name))
        revisions.create(self.db, replace(table(cards=CARDS), id="evening"))
        self.ids = map(str, count())
        self.last_write = None
        self.book = Notebook([0, 1, 2, 3], dict.fromkeys(range(4), 0), set(), [], Page(2, dealer=1))
        self.past, self.future = [], []

    def teardown(self):
        wait_for_backups()
        self.db.close()
        assert open_files_in(self.folder.name) == []  # Windows could not delete them.
        self.folder.cleanup()

    @property
    def head(self):
        return revisions.head(self.db, "evening")

    @property
    def number(self):
        return len(self.book.scored) + 1

    @property
    def order(self):
        return self.book.order(self.book.open.dealer)

    def playing(self):
        return self.number <= len(CARDS)

    def send(self, event):
        self.last_write = Write(id=next(self.ids), after=self.head.id, event=event)
        revisions.write(self.db, "evening", self.last_write)

    def do(self, action):
        self.send(action)
        self.past.append(copy.deepcopy(self.book))
        self.future.clear()

    def share_out(self, data, cards, players):
        winners = [data.draw(st.sampled_from(players)) for _ in range(cards)]
        return {id: winners.count(id) for id in players}

    def enter_bid(self, id, bid):
        page, order = self.book.open, self.order
        bids = dict.fromkeys(order[: order.index(id)], 0) | page.bids | {id: bid}
        if id == page.dealer and sum(bids.values()) == page.cards:
            bids[id] = bid - 1 if bid else 1
        self.do(Bid(number=self.number, bids={id: bids[id]}))
        page.bids = bids
        self.ask_dealer_again()

    def ask_dealer_again(self):
        if self.book.open.breaks_limit(self.order):
            del self.book.open.bids[self.book.open.dealer]

    @contextmanager
    def changing_the_table(self):
        """Until somebody has bid, a deal that came by turn goes by the new seats."""
        book, page = self.book, self.book.open
        last = book.scored[-1].dealer if book.scored else None
        by_turn = book.scored and not page.bids and page.dealer == book.order(last)[0]
        yield
        if by_turn:
            page.dealer = book.order(last)[0]
        elif page.dealer in book.gone:
            page.dealer = self.order[0]

    @precondition(playing)
    @rule(data=st.data())
    def bid(self, data):
        id = data.draw(st.sampled_from(self.order))
        self.enter_bid(id, data.draw(st.integers(0, self.book.open.cards)))

    @precondition(playing)
    @rule(data=st.data())
    def finish_round(self, data):
        page = self.book.open
        self.enter_bid(page.dealer, data.draw(st.integers(0, page.cards)))
        tricks = self.share_out(data, page.cards, self.order)
        self.do(Score(number=self.number, tricks=tricks))
        page.tricks = tricks
        self.book.scored.append(page)
        self.book.open = Page(CARDS[len(self.book.scored) % len(CARDS)], self.order[0])

    @precondition(lambda self: self.book.scored)
    @rule(data=st.data())
    def correct(self, data):
        number = data.draw(st.integers(1, len(self.book.scored)))
        page = self.book.scored[number - 1]
        bids = {id: data.draw(st.integers(0, page.cards)) for id in page.bids}
        tricks = self.share_out(data, page.cards, list(page.bids))
        entries = {"bids": bids, "tricks": tricks, "dealer": page.dealer, "trump": None}
        self.do(Correct(number=number, as_played=True, **entries))
        page.bids, page.tricks = bids, tricks

    @precondition(lambda self: self.playing() and len(self.book.seats) < 8)
    @rule(data=st.data(), start=st.integers(-20, 20))
    def join(self, data, start):
        book, id = self.book, len(self.book.seats)
        host = data.draw(st.sampled_from(book.seats))
        self.do(Join(name=f"Guest {id}", left_of=host, start=start, number=self.number))
        with self.changing_the_table():
            book.seats.insert(book.seats.index(host) + 1, id)
        book.starts[id] = start

    @precondition(lambda self: self.playing() and len(self.order) > 2)
    @rule(data=st.data())
    def go_home(self, data):
        book, id = self.book, data.draw(st.sampled_from(self.order))
        self.do(GoHome(player=id, number=self.number))
        with self.changing_the_table():
            book.gone.add(id)
        book.open.bids.pop(id, None)
        self.ask_dealer_again()

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.send(Undo())
        self.future.append(self.book)
        self.book = self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.send(Redo())
        self.past.append(self.book)
        self.book = self.future.pop()

    @rule()
    def restart_and_send_the_last_write_again(self):
        wait_for_backups()
        self.db.close()
        self.db = Database(Path(self.folder.name))
        if self.last_write:
            revisions.write(self.db, "evening", self.last_write)

    @invariant()
    def the_game_agrees_with_the_notebook(self):
        head, book = self.head, self.book
        game = head.game
        standings = [(standing.player.id, standing.total) for standing in game.standings()]
        assert standings == [(id, book.total(id)) for id in book.seats]
        pages = [*book.scored, book.open][: len(CARDS)]
        rounds = [(round.cards, round.dealer, round.bids) for round in game.rounds[: self.number]]
        assert rounds == [(page.cards, page.dealer, page.bids) for page in pages]
        assert (bool(head.undo_to), bool(head.redo_to)) == (bool(self.past), bool(self.future))

    @invariant()
    def its_file_can_be_read_again(self):
        text = gamefile.write(self.head.game)
        (loaded,) = found_in(text.encode()).games
        assert gamefile.write(loaded.game) == text
        assert totals(loaded.game) == totals(self.head.game)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=25, stateful_step_count=30)

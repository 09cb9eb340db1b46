"""The game itself. It knows no Flask, SQL or clock.

`model` is a game as it stands, and `rules` what a table has agreed on. `actions` turn one game into
the next, or raise a `refusal`. `merge` puts together what two devices made of one game.
"""

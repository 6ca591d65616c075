"""The maker of the rated puzzles.

It keeps at most one position of each seeded game, in about 15 minutes of CPU. Tries are stored by
id, so a released puzzle and its rating never change. A puzzle is:

- sharp: at most half of its first moves keep the win. Face down, each choice is worth 10 points.
- short: every right line is decided within 5 removals, or 8 moves of Carpet. The proof is a longest
  one, so that many right moves solve it.
- decided when no line can lose; in Carpet, when playing whatever fits wins; in Blockade with a
  stock, when that has landed; face down, at a draw or a close choice.
- fair: each wrong move is seen to lose within 60 positions, or 6 on a full board.
"""

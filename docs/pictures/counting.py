"""Draws the figures of counting.md, as SVG files in the current folder. Every queen and bit in them is worked out here."""

from itertools import combinations, permutations

N = 8
BLACK_ROWS = (0, 1, 6, 7)
BLACK_COLUMNS = (1, 2, 4, 5)

INK = "#1f2328"
FAINT = "#59636e"
MARK = "#b3401a"
# By the parity of a square's row and of its column. Black's two are the darker.
SHADES = {(0, 0): "#7fa6cf", (1, 1): "#86b594", (0, 1): "#fdf0cf", (1, 0): "#fbe4e4"}
NAMES = {(0, 0): "black, even rows", (1, 1): "black, odd rows", (0, 1): "white, even rows", (1, 0): "white, odd rows"}


def at_peace(queens):
    return all(abs(a[0] - b[0]) != abs(a[1] - b[1]) for a, b in combinations(queens, 2))


def placements(rows, columns, colour):
    every = (list(zip(rows, order)) for order in permutations(columns))
    return [queens for queens in every if at_peace(queens) and all((r + c) % 2 == colour for r, c in queens)]


def others(lines):
    return [line for line in range(N) if line not in lines]


def with_parity(lines, parity):
    return [line for line in lines if line % 2 == parity]


class Figure:
    def __init__(self, width, height):
        self.parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
            ' font-family="sans-serif" font-size="13">',
            f'<rect width="{width}" height="{height}" fill="white"/>',
        ]

    def box(self, x, y, width, height, fill, stroke="white"):
        self.parts.append(f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" stroke="{stroke}"/>')

    def dot(self, x, y, radius, fill, stroke=INK):
        self.parts.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="2"/>')

    def text(self, x, y, words, anchor="middle", fill=INK):
        self.parts.append(f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" fill="{fill}">{words}</text>')

    def save(self, name):
        with open(name, "w", encoding="utf-8") as file:
            file.write("\n".join(self.parts + ["</svg>\n"]))


def draw_board(figure, left, top, side, rows, columns, queens):
    for j, column in enumerate(columns):
        figure.text(left + (j + 0.5) * side, top - 10, column, fill=FAINT)
    for i, row in enumerate(rows):
        figure.text(left - 10, top + (i + 0.5) * side, row, fill=FAINT)
        for j, column in enumerate(columns):
            figure.box(left + j * side, top + i * side, side, side, SHADES[row % 2, column % 2])
            if (row, column) in queens:
                fill = INK if (row + column) % 2 == 0 else "white"
                figure.dot(left + (j + 0.5) * side, top + (i + 0.5) * side, 0.3 * side, fill)


def sub_boards():
    queens = placements(BLACK_ROWS, BLACK_COLUMNS, 0)[0] + placements(others(BLACK_ROWS), others(BLACK_COLUMNS), 1)[0]
    figure = Figure(740, 350)
    draw_board(figure, 30, 36, 36, range(N), range(N), queens)
    for (row, column), name in NAMES.items():
        left, top = 410 + 180 * row, 46 + 166 * ((row + column) % 2)
        figure.text(left + 56, top - 30, name)
        draw_board(figure, left, top, 28, range(row, N, 2), range(column, N, 2), queens)
    figure.save("sub-boards.svg")


def sheet():
    rows = with_parity(BLACK_ROWS, 0)
    lanes = {columns: placements(rows, columns, 0) for columns in combinations(range(0, N, 2), len(rows))}
    partner = with_parity(BLACK_ROWS, 1)
    partner = placements(partner, with_parity(BLACK_COLUMNS, 1), 0)[-1]
    masks = [(f"at peace with ({queen[0]}, {queen[1]})", [queen]) for queen in partner] + [("AND", partner)]

    figure = Figure(740, 250)
    labels = ["lane: its columns"] + [f"column of row {row}" for row in rows] + [name for name, _ in masks] + ["count"]
    tops = [20, 52, 72, 110, 140, 182, 224]
    for label, y in zip(labels, tops):
        figure.text(160, y, label, anchor="end")
    for lane, (columns, group) in enumerate(lanes.items()):
        left = 176 + 93 * lane
        is_example = list(columns) == with_parity(BLACK_COLUMNS, 0)
        figure.box(left, 6, 86, 234, "#f6f8fa", MARK if is_example else "#d1d9e0")
        figure.text(left + 43, tops[0], " and ".join(map(str, columns)))
        for bit in range(2):
            x = left + 27 + 32 * bit
            queens = group[bit] if bit < len(group) else []
            for queen, y in zip(queens, tops[1:]):
                figure.text(x, y, queen[1], fill=FAINT)
            for (_, against), y in zip(masks, tops[3:]):
                is_set = bool(queens) and at_peace(queens + against)
                figure.box(x - 14, y - 12, 28, 24, SHADES[0, 0] if is_set else "white", "#d1d9e0")
                figure.text(x, y, int(is_set))
        figure.text(left + 43, tops[-1], sum(at_peace(queens + partner) for queens in group))
    figure.save("sheet.svg")


def necklace():
    figure = Figure(740, 300)
    beads = [row in BLACK_ROWS for row in range(N)]
    for row in range(N):
        figure.text(70, 48 + 26 * row, f"row {row}", anchor="end", fill=FAINT)
    figure.text(70, 274, "count", anchor="end")
    for turn in range(N):
        x = 125 + 80 * turn
        figure.text(x, 16, f"turn {turn}" if turn else "start")
        figure.box(x - 1, 48, 2, 26 * (N - 1), FAINT, "none")
        for row, is_black in enumerate(beads):
            if turn and row == N - 1:
                figure.dot(x, 48 + 26 * row, 14, "white", MARK)
            figure.dot(x, 48 + 26 * row, 9, INK if is_black else "white")
        figure.text(x, 274, ("black" if beads[-1] else "white") if turn else "both", fill=MARK if turn else INK)
        beads = beads[1:] + beads[:1]
    figure.save("necklace.svg")


sub_boards()
sheet()
necklace()

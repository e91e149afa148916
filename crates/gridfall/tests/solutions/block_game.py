"""A right solution with the habits of real ones. The tests put mistakes into it."""

removed = []


def is_open(board, r, c):
    return all(board[y][c] == 0 for y in range(r + 1))


def can_go(board, box):
    ids = [board[r][c] for r, c in box]
    piece = max(ids, key=ids.count)
    if piece == 0 or ids.count(piece) != 4:
        return False
    holes = [(r, c) for r, c in box if board[r][c] != piece]
    return all(is_open(board, r, c) for r, c in holes)


def solution(board):
    size = len(board)
    scan = 0
    while True:
        before = len(removed)
        for top in range(size):
            for left in range(size):
                for height, width in (2, 3), (3, 2):
                    if top + height > size or left + width > size:
                        continue
                    if not any(board[top][left : left + width]):
                        continue
                    box = [(top + y, left + x) for y in range(height) for x in range(width)]
                    if can_go(board, box):
                        removed.append(box)
                        for r, c in box:
                            board[r][c] = 0
        scan += 1
        if len(removed) == before:
            return len(removed)

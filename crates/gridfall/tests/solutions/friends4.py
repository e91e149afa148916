"""A right solution with the habits of real ones. The tests put mistakes into it."""

EMPTY = "-"
total = 0
print("불러오는 중")


def find(m, n, grid):
    marked = set()
    for r in range(m - 1):
        for c in range(n - 1):
            tile, y, x = grid[r][c], r + 1, c + 1
            if tile != EMPTY and grid[y][x] == tile:
                square = [(r, c), (r, x), (y, c), (y, x)]
                if all(grid[y][x] == tile for y, x in square):
                    marked.update(square)
    return marked


def fall(m, n, grid):
    for c in range(n):
        tiles = [grid[r][c] for r in range(m) if grid[r][c] != EMPTY]
        tiles = [EMPTY] * (m - len(tiles)) + tiles
        for r in range(m):
            grid[r][c] = tiles[r]


def solution(m, n, board):
    global total
    for r in range(m):
        board[r] = list(board[r])
    while True:
        marked = find(m, n, board)
        print(len(marked))
        if not marked:
            break
        total += len(marked)
        for r, c in marked:
            board[r][c] = EMPTY
        fall(m, n, board)
    return total


if __name__ == "__main__":
    print(solution(*map(int, input().split()), input().split()))

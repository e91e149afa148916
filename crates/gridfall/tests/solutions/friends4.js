// A right solution with the habits of real ones. The tests put mistakes into it.
const EMPTY = "-";
let total = 0;
console.log("불러오는 중");

const solution = (m, n, board) => {
  let columns = [...board[0]].map((_, c) => board.map((row) => row[c]).reverse());
  for (;;) {
    const marked = new Set();
    for (let c = 0; c + 1 < n; c++) {
      for (let r = 0; r + 1 < m; r++) {
        const square = [[c, r], [c, r + 1], [c + 1, r], [c + 1, r + 1]];
        const tile = columns[c][r] ?? EMPTY;
        if (tile !== EMPTY && square.every(([x, y]) => columns[x][y] === tile)) {
          square.forEach(([x, y]) => marked.add(x * m + y));
        }
      }
    }
    console.log(marked.size);
    if (marked.size === 0) break;
    total += marked.size;
    columns = columns.map((column, c) => column.filter((_, r) => !marked.has(c * m + r)));
  }
  return total;
};

if (require.main === module) console.log(solution(2, 2, ["AA", "AA"]));

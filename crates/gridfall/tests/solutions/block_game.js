// A right solution with the habits of real ones. The tests put mistakes into it.
let total = 0;

function tryBox(board, top, left, height, width) {
  if (top + height > board.length || left + width > board.length) return false;
  const bottom = board[top + height - 1];
  if (bottom[left] === 0 || bottom[left] !== bottom[left + width - 1]) return false;
  const box = [];
  for (let i = 0; i < 6; i++) box.push([top + (i % height), left + Math.floor(i / height)]);
  const ids = box.map(([r, c]) => board[r][c]).filter((id) => id !== 0);
  if (ids.length !== 4 || ids.some((id) => id !== ids[0])) return false;
  const isOpen = ([r, c]) => board.slice(0, r).every((row) => row[c] === 0);
  if (!box.filter(([r, c]) => board[r][c] === 0).every(isOpen)) return false;
  box.forEach(([r, c]) => (board[r][c] = 0));
  return true;
}

function solution(board) {
  for (let before = -1; before !== total; ) {
    before = total;
    for (let r = 0; r < board.length; r++) {
      for (let c = 0; c < board.length; c++) {
        if (tryBox(board, r, c, 2, 3) || tryBox(board, r, c, 3, 2)) total++;
      }
    }
  }
  return total;
}

module.exports = { solution };

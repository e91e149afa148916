/** A right solution with the habits of real ones. The tests put mistakes into it. */
class Solution {
  static int total;

  public static void main(String[] args) {
    System.out.println(new Solution().solution(new int[4][4]));
  }

  public int solution(int[][] board) {
    for (int before = -1; before != total; ) {
      before = total;
      for (int r = 0; r < board.length; r++) {
        for (int c = 0; c < board.length; c++) {
          if (tryBox(board, r, c, 2) || tryBox(board, r, c, 3)) {
            total++;
          }
        }
      }
    }
    return total;
  }

  private boolean tryBox(int[][] board, int top, int left, int width) {
    if (top + 6 / width > board.length || left + width > board.length) {
      return false;
    }
    int piece = Math.max(board[top][left], Math.max(board[top + 1][left], board[top][left + 1]));
    piece = Math.max(piece, board[top + 1][left + 1]);
    int own = 0;
    for (int i = 0; i < 6; i++) {
      int r = top + i / width;
      int c = left + i % width;
      own += piece != 0 && board[r][c] == piece ? 1 : 0;
      for (int y = 0; board[r][c] != piece && y <= r; y++) {
        if (board[y][c] != 0) {
          return false;
        }
      }
    }
    for (int i = 0; own == 4 && i < 6; i++) {
      board[top + i / width][left + i % width] = 0;
    }
    return own == 4;
  }
}

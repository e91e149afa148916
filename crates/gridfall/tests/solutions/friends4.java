package kakao.blind;

/** A right solution with the habits of real ones. The tests put mistakes into it. */
class Solution {
  static final char EMPTY = '-';
  static int total;

  public int solution(int m, int n, String[] board) {
    char[][] grid = new char[m][];
    for (int r = 0; r < m; r++) {
      grid[r] = board[r].toCharArray();
    }
    for (int before = -1; before != total; ) {
      before = total;
      boolean[][] marked = new boolean[m][n];
      for (int r = 1; r < m; r++) {
        for (int c = 1; c < n; c++) {
          char tile = grid[r][c];
          boolean isSquare =
              grid[r - 1][c] == tile && grid[r][c - 1] == tile && grid[r - 1][c - 1] == tile;
          for (int i = 0; tile != EMPTY && isSquare && i < 4; i++) {
            marked[r - i / 2][c - i % 2] = true;
          }
        }
      }
      for (int c = 0; c < n; c++) {
        int rest = m - 1;
        for (int r = m - 1; r >= 0; r--) {
          char tile = grid[r][c];
          grid[r][c] = EMPTY;
          if (marked[r][c]) {
            total++;
          } else {
            grid[rest--][c] = tile;
          }
        }
      }
      System.out.println("지운 수 " + total);
    }
    return total;
  }
}

// A right solution with the habits of real ones. The tests put mistakes into it.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

const char EMPTY = '-';
int total;

int solution(int m, int n, vector<string> board) {
    for (int before = -1; before != total;) {
        before = total;
        vector<string> next = board;
        vector<bool> is_gone(m * n);
        for (int r = 0; r + 1 < m; r++) {
            for (int c = 0; c + 1 < n; c++) {
                const string pair(2, board[r][c]);
                if (pair[0] == EMPTY || board[r].substr(c, 2) != pair) continue;
                if (board[r + 1].substr(c, 2) != pair) continue;
                for (int i = 0; i < 4; i++) {
                    const int y = r + i / 2, x = c + i % 2;
                    total += !is_gone[y * n + x];
                    is_gone[y * n + x] = true;
                    next[y][x] = EMPTY;
                }
            }
        }
        board.assign(m, string(n, EMPTY));
        for (int c = 0; c < n; c++) {
            for (int r = m - 1, rest = m - 1; r >= 0; r--) {
                if (next[r][c] != EMPTY) board[rest--][c] = next[r][c];
            }
        }
        cout << "지운 수 " << total << endl;
    }
    return total;
}

int main() { cout << solution(2, 2, {"AA", "AA"}) << endl; }

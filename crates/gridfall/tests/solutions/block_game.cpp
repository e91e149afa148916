// A right solution with the habits of real ones. The tests put mistakes into it.
#include <vector>

using namespace std;

int total;
vector<vector<int>> map;

bool try_box(int top, int left, int height, int width) {
    const int size = map.size();
    if (top + height > size || left + width > size) return false;
    int piece = 0, holes = 0;
    for (int i = 0; i < 6; i++) {
        const int r = top + i / width, c = left + i % width;
        if (map[r][c] == 0) {
            holes++;
            for (int y = 0; y < r; y++) {
                if (map[y][c] != 0) return false;
            }
        } else if (piece != 0 && piece != map[r][c]) {
            return false;
        } else {
            piece = map[r][c];
        }
    }
    if (holes != 2) return false;
    for (int i = 0; i < 6; i++) map[top + i / width][left + i % width] = 0;
    return true;
}

int solution(vector<vector<int>> board) {
    map.swap(board);
    const int size = map.size();
    for (int before = -1; before != total;) {
        before = total;
        for (int i = 0; i < size * size; i++) {
            total += try_box(i / size, i % size, 2, 3) || try_box(i / size, i % size, 3, 2);
        }
    }
    return total;
}

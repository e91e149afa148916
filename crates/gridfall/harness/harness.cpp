// Runs a C++ solution on one board for `gridfall check`. See src/check/language.rs for the protocol.
//
// Nearly all of this comes before the solution, out of reach of its macros. It includes few
// headers, since a solution may have a global named `map` or `count`.

#include <cstdio>
#include <string>
#include <vector>

namespace gridfall {

struct Board {
    int gridfall_m = 0;
    int gridfall_n = 0;
    std::vector<std::string> gridfall_letters;
    std::vector<std::vector<int>> gridfall_ids;
};

using Answer = long long;

Answer gridfall_call(Board& gridfall_board);

bool read_row(std::FILE* file, Board& board) {
#ifdef GRIDFALL_FRIENDS4
    char row[64];
    if (std::fscanf(file, "%63s", row) != 1) return false;
    board.gridfall_letters.emplace_back(row);
#else
    for (int& id : board.gridfall_ids.emplace_back(board.gridfall_n)) {
        if (std::fscanf(file, "%d", &id) != 1) return false;
    }
#endif
    return true;
}

bool read_board(Board& board) {
    std::FILE* file = std::fopen("boards.txt", "r");
    if (file == nullptr) return false;
    bool is_read = std::fscanf(file, "%d %d", &board.gridfall_m, &board.gridfall_n) == 2;
    for (int row = 0; is_read && row < board.gridfall_m; ++row) is_read = read_row(file, board);
    std::fclose(file);
    return is_read;
}

}  // namespace gridfall

// Read only by the build that looks for the line of a crash. It asks for a short list of places.
extern "C" const char* __asan_default_options() {
    return "handle_abort=1:detect_leaks=0:malloc_context_size=0:print_legend=0:print_summary=0:"
           "stack_trace_format=%S";
}

int main() {
    gridfall::Board board;
    if (!gridfall::read_board(board)) return 1;
    std::FILE* answers = std::fopen("answers.txt", "a");
    if (answers == nullptr) return 1;
    std::fputs("ready\n", answers);
    std::fflush(answers);
    std::fprintf(answers, "answer %lld\n", gridfall::gridfall_call(board));
    return std::fclose(answers);
}

#define main gridfall_own_main
#include "gridfall_solution.cpp"

gridfall::Answer gridfall::gridfall_call(gridfall::Board& gridfall_board) {
#ifdef GRIDFALL_FRIENDS4
    return solution(gridfall_board.gridfall_m, gridfall_board.gridfall_n,
                    gridfall_board.gridfall_letters);
#else
    return solution(gridfall_board.gridfall_ids);
#endif
}

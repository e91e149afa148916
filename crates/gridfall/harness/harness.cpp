// Runs a C++ solution on one board for `gridfall check`. See src/check/language for the protocol.
//
// Nearly all of this comes before the solution, out of reach of its macros. It includes few
// headers, since a solution may have a global named `map` or `count`.

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <type_traits>
#include <vector>

namespace gridfall {

struct GridfallBoard {
    int gridfall_m = 0;
    int gridfall_n = 0;
    std::vector<std::string> gridfall_letters;
    std::vector<std::vector<int>> gridfall_ids;
};

std::FILE* answers = nullptr;
std::terminate_handler usual_terminate = nullptr;

void gridfall_run(GridfallBoard& gridfall_board);

void gridfall_report(const char* line) {
    std::fprintf(answers, "%s\n", line);
    std::fflush(answers);
}

// Unlike a `catch` around the call, this leaves the stack as it was, for the trace.
void report_exception() {
    try {
        if (std::current_exception()) std::rethrow_exception(std::current_exception());
    } catch (const std::exception& exception) {
        // Using `std::string` here would make every build a seventh slower.
        const char* what = exception.what();
        int length = 0;
        while (length < 200 && what[length] != '\0' && what[length] != '\n') ++length;
        std::fprintf(answers, "error %.*s\n", length, what);
        std::fflush(answers);
    } catch (...) {
        // What was thrown has no message.
    }
    usual_terminate();
}

// Globals are set in order, so this runs before the solution's, which may call `solution`.
const bool is_started = [] {
    answers = std::fopen("answers.txt", "a");
    if (answers == nullptr) return false;
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    usual_terminate = std::set_terminate(report_exception);
    gridfall_report("call");
    return true;
}();

// The value keeps its own type, so that 14.5 is not taken for 14.
template <class Number>
void gridfall_answer(Number value) {
    if (std::is_floating_point<Number>::value) {
        std::fprintf(answers, "answer %.17g\n", static_cast<double>(value));
    } else {
        std::fprintf(answers, "answer %lld\n", static_cast<long long>(value));
    }
}

// A call with `GridfallPreferred` picks an overload that takes it, if there is one that compiles.
struct GridfallFallback {};
struct GridfallPreferred : GridfallFallback {};

template <class Result>
using GridfallIfNumber = typename std::enable_if<std::is_convertible<Result, double>::value>::type;

bool read_row(std::FILE* file, GridfallBoard& board) {
#ifdef GRIDFALL_FRIENDS4
    char row[64];
    if (std::fscanf(file, "%63s", row) != 1) return false;
    board.gridfall_letters.emplace_back(row);
#else
    board.gridfall_ids.emplace_back(board.gridfall_n);
    for (int& id : board.gridfall_ids.back()) {
        if (std::fscanf(file, "%d", &id) != 1) return false;
    }
#endif
    return true;
}

bool read_board(GridfallBoard& board) {
    std::FILE* file = std::fopen("boards.txt", "r");
    if (file == nullptr) return false;
    bool is_read = std::fscanf(file, "%d %d", &board.gridfall_m, &board.gridfall_n) == 2;
    for (int row = 0; is_read && row < board.gridfall_m; ++row) is_read = read_row(file, board);
    std::fclose(file);
    return is_read;
}

void check_index(std::size_t index, std::size_t size) {
    if (index < size) return;
    std::fprintf(stderr, "index %lld is outside a vector<bool> of size %lld\n",
                 static_cast<long long>(index), static_cast<long long>(size));
    std::abort();
}

}  // namespace gridfall

// The libraries' cheap checks leave `vector<bool>` out. The debug mode of libstdc++ has it, but is
// so slow that right solutions would run out of time.
#if defined(__GLIBCXX__) || defined(_LIBCPP_VERSION)
template <>
inline std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    gridfall::check_index(index, size());
    return begin()[index];
}

template <>
inline std::vector<bool>::const_reference std::vector<bool>::operator[](size_type index) const {
    gridfall::check_index(index, size());
    return begin()[index];
}
#endif

// Only the build that looks for the line of a crash reads these. They ask for a short trace.
extern "C" const char* __asan_default_options() {
    return "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:malloc_context_size=0:"
           "print_legend=0:print_summary=0:stack_trace_format=%S";
}

int main() {
    gridfall::GridfallBoard board;
    if (!gridfall::is_started || !gridfall::read_board(board)) return 1;
    gridfall::gridfall_run(board);
    return std::fclose(gridfall::answers);
}

#define main gridfall_own_main
#include "gridfall_solution.cpp"
#undef cout

template <class... GridfallArguments>
auto gridfall_call(gridfall::GridfallPreferred, GridfallArguments&... gridfall_arguments)
    -> gridfall::GridfallIfNumber<decltype(solution(gridfall_arguments...))> {
    gridfall::gridfall_report("ready");
    gridfall::gridfall_answer(solution(gridfall_arguments...));
}

template <class... GridfallArguments>
void gridfall_call(gridfall::GridfallFallback, GridfallArguments&...) {
    gridfall::gridfall_report("missing");
}

void gridfall::gridfall_run(gridfall::GridfallBoard& gridfall_board) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout << std::unitbuf;
#endif
#ifdef GRIDFALL_FRIENDS4
    gridfall_call(GridfallPreferred(), gridfall_board.gridfall_m, gridfall_board.gridfall_n,
                  gridfall_board.gridfall_letters);
#else
    gridfall_call(GridfallPreferred(), gridfall_board.gridfall_ids);
#endif
}

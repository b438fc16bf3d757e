// Emscripten compiles its library for size and leaves the inlining to wasm-opt, which this build goes without. The
// linker takes these functions instead of the library's, which would make up most of the cost of writing a move.
#include <string>

template class std::basic_string<char>;

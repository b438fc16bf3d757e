#include "engine/cli/command.hpp"

int main(int argc, char** argv) { return gambeta::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc}); }

#include "engine/frontends/cli/command.hpp"
#include "engine/system/pages.hpp"
#include "search/large_block.hpp"

int main(int argc, char** argv) {
  gambeta::search::set_page_advice(gambeta::system::prefer_large_pages);
  return gambeta::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc});
}

#include "engine/core/options.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/system/pages.hpp"
#include "engine/tables/table_folder.hpp"
#include "search/large_block.hpp"

int main(int argc, char** argv) {
  gambeta::search::set_page_advice(gambeta::system::prefer_large_pages);
  gambeta::set_table_store_maker(gambeta::tables::table_folder);
  return gambeta::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc});
}

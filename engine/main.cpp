#include "engine/core/options.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/system/folders.hpp"
#include "engine/system/pages.hpp"
#include "engine/tables/table_folder.hpp"
#include "search/large_block.hpp"

namespace gambeta {
namespace {

std::shared_ptr<const tables::TableStore> table_folder(const std::string& path) {
  if (path.empty() && system::data_folder().empty()) return nullptr;
  return std::make_shared<tables::TableFolder>(path.empty() ? system::data_folder() + "/gambeta/tables" : path);
}

}  // namespace
}  // namespace gambeta

int main(int argc, char** argv) {
  gambeta::search::set_page_advice(gambeta::system::prefer_large_pages);
  gambeta::set_table_store_maker(gambeta::table_folder);
  return gambeta::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc});
}

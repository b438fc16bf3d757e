#pragma once

#include <string>
#include <utility>

#include "search/tables/table.hpp"

namespace gambeta::tables {

/// Tables as files: FOLDER/GAME/ENDING.table. docs/endings.md has the format.
class TableFolder final : public TableStore {
 public:
  explicit TableFolder(std::string folder) : folder_(std::move(folder)) {}

  std::string place() const override { return folder_; }
  bool has_any(const std::string& game) const override;
  std::unique_ptr<Table> open(const TableName& name, const Layout& layout) const override;

  /// The file appears whole or not at all. Gives its size. Throws InputError.
  std::size_t save(const TableName& name, const TableInMemory& table, int threads) const;

 private:
  std::string folder_of(const std::string& game) const { return folder_ + '/' + game; }
  std::string path_of(const TableName& name) const { return folder_of(name.game) + '/' + name.ending + ".table"; }

  std::string folder_;
};

/// The user's own if the path is empty. Null if there is then none.
std::shared_ptr<const TableStore> table_folder(const std::string& path);

}  // namespace gambeta::tables

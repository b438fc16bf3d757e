#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "messages/message.hpp"
#include "search/tables/layout.hpp"
#include "search/tables/value.hpp"

namespace gambeta::tables {

/// How an ending turns out.
struct Summary {
  /// By the side to move, over the legal positions.
  struct Outcomes {
    std::uint32_t wins = 0;
    std::uint32_t draws = 0;
    std::uint32_t losses = 0;
  };
  /// By the winner, who is to move. With no win, `plies` is 0.
  struct Longest {
    std::uint32_t plies = 0;
    Index index = 0;
  };

  ByColor<Outcomes> outcomes;
  ByColor<Longest> longest;
};

/// A solved ending. Any number of threads may read it.
class Table {
 public:
  Table(Layout its_layout, const Summary& its_summary) : layout(std::move(its_layout)), summary(its_summary) {}
  virtual ~Table() = default;

  /// Meaningless for a position that is not legal.
  virtual Value at(Index index) const = 0;

  const Layout layout;
  Summary summary;
};

class TableInMemory final : public Table {
 public:
  explicit TableInMemory(const Layout& its_layout) : Table(its_layout, {}), values(its_layout.size()) {}
  Value at(Index index) const override { return values[index]; }

  std::vector<Value> values;
};

/// What a table's file is for.
struct TableName {
  std::string game;
  std::string ending;
  /// Of the rules that the ending's values depend on.
  std::uint64_t digest;
};

/// Where tables are kept. The search does no I/O itself.
class TableStore {
 public:
  virtual ~TableStore() = default;
  /// Stores with the same place hold the same tables.
  virtual std::string place() const = 0;
  virtual bool has_any(const std::string& game) const = 0;
  /// Null if there is none. Throws InputError if it is there but cannot be trusted.
  virtual std::unique_ptr<Table> open(const TableName& name, const Layout& layout) const = 0;
};

}  // namespace gambeta::tables

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/board/variant.hpp"
#include "variants/royal/definition/definition.hpp"

// The chess-like games that need no file: those of built_in.ini, and the catalogue of well-known ones.
namespace gambeta::games {

/// What a file's game inherits from one of them. Nothing for any other name.
std::optional<royal::Definition> definition_of(std::string_view name);

/// One of built_in.ini, compiled afresh.
std::shared_ptr<const Variant> main_variant(std::string_view name);

struct CatalogueEntry {
  std::string name;
  std::string title;
};

const std::vector<CatalogueEntry>& catalogue_entries();

/// By its name, its title or another usual spelling, whatever the letter case, spaces and hyphens. It is compiled when
/// it is first asked for, and then kept. Null if the catalogue has no such game.
const Variant* catalogue_variant(std::string_view name);

}  // namespace gambeta::games

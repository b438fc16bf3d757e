#pragma once

#include <string>
#include <string_view>

#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta {

/// Reads a variant file in any encoding that a file of games may have. Each problem names the file. A game gets the
/// network that lies beside it. Throws InputError if the file as a whole cannot be used.
VariantFile load_variant_file(const std::string& path);

/// Where a game of this variant file keeps its network.
std::string network_beside(const std::string& path, const Variant& variant);

/// A built-in game or one of the file's. For a game that the file has but that was refused, the InputError says why.
const Variant& find_variant_with(const VariantFile& file, std::string_view name);

}  // namespace gambeta

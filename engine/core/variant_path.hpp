#pragma once

#include <string>
#include <string_view>

#include "variants/defined/variant_file.hpp"
#include "variants/registry.hpp"

namespace gambeta {

/// Reads a variant file in any encoding that a file of games may have. Each problem names the file. Throws InputError
/// if the file as a whole cannot be used.
VariantFile load_variant_file(const std::string& path);

/// A built-in game or one of the file's. For a game that the file has but that was refused, the InputError says why.
const Variant& find_variant_with(const VariantFile& file, std::string_view name);

}  // namespace gambeta

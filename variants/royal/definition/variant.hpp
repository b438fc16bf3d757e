#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "variants/board/variant.hpp"
#include "variants/royal/definition/definition.hpp"
#include "variants/royal/definition/sections.hpp"

namespace gambeta::royal {

// The rule options that a game may be given.
inline constexpr std::string_view promotions_option = "Promotions";
inline constexpr std::string_view over_protection_option = "OverProtection";

/// Compiles a definition, which `section` wrote. Throws a Finding if its start position or its castling cannot be.
std::shared_ptr<Variant> make_variant(const Definition& definition, const Section& section,
                                      std::vector<Finding>& warnings);

}  // namespace gambeta::royal

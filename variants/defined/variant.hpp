#pragma once

#include "variants/board/variant.hpp"
#include "variants/defined/definition.hpp"
#include "variants/defined/sections.hpp"

namespace gambeta::defined {

/// Compiles a definition, which `section` wrote. Throws a Finding if its start position or its castling cannot be.
std::shared_ptr<Variant> make_variant(const Definition& definition, const Section& section,
                                      std::vector<Finding>& warnings);

}  // namespace gambeta::defined

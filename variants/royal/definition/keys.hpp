#pragma once

#include <vector>

#include "variants/royal/definition/definition.hpp"
#include "variants/royal/definition/sections.hpp"

namespace gambeta::royal {

/// The parent's definition with a section's keys applied. Throws the first Finding that spoils it.
Definition apply_keys(Definition parent, const Section& section);

/// Throws a Finding if a region does not suit the board.
void check_regions(const Definition& game, const Section& section, std::vector<Finding>& warnings);

/// A finding at the line that sets this key, or at the heading if the key is inherited.
Finding finding_at(const Section& section, std::string_view key, Message cause);

}  // namespace gambeta::royal

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

namespace gambeta {

const std::vector<const Variant*>& all_variants();

/// By name or title, in any letter case. Throws InputError.
const Variant& find_variant(std::string_view name);

/// Starts a game from `fen`, or from the start position if that is empty. Of `options`, the variant's own rule options
/// are taken and the rest ignored. What was dropped from the FEN goes to `warnings`. Throws InputError.
std::unique_ptr<AnyGame> new_game(const Variant& variant, std::string_view fen = {}, const OptionValues& options = {},
                                  std::vector<Message>* warnings = nullptr);

}  // namespace gambeta

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"
#include "variants/games/built_in.hpp"

namespace gambeta {

/// Games from a variant file.
using DefinedVariants = std::vector<std::shared_ptr<const Variant>>;

/// The built-in games that come first. The catalogue's are compiled only when `find_variant` is asked for them.
const std::vector<const Variant*>& all_variants();
/// Those, and then these.
std::vector<const Variant*> all_variants_and(const DefinedVariants& defined);

/// The names of those, of these, and of the catalogue's.
std::vector<std::string> variant_names(const DefinedVariants& defined = {});

/// By name or title, in any letter case. Throws InputError.
const Variant& find_variant(std::string_view name, const DefinedVariants& defined = {});

/// The game of a `Variant::definition`. A run of calls with one text compiles it once. Throws InputError.
std::shared_ptr<const Variant> variant_defined_by(std::string_view definition);

/// One definition may have been read twice, and one name may stand for two.
inline bool is_same_game(const Variant& one, const Variant& other) {
  return one.name == other.name && one.rules_text == other.rules_text;
}

/// The `AnyGame::rules` that these options give a game of this variant. Throws InputError.
OptionValues rules_among(const OptionValues& options, const Variant& variant);

/// Starts a game from `fen`, or from the start position if that is empty. Of `options`, the variant's own rule options
/// are taken and the rest ignored. What was dropped from the FEN goes to `warnings`. Throws InputError.
std::unique_ptr<AnyGame> new_game(const Variant& variant, std::string_view fen = {}, const OptionValues& options = {},
                                  std::vector<Message>* warnings = nullptr);

}  // namespace gambeta

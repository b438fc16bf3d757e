#pragma once

#include <memory>
#include <string_view>

#include "engine/core/options.hpp"
#include "engine/frontends/cli/flags.hpp"
#include "search/request.hpp"
#include "variants/any_game.hpp"

// Flags that mean the same in every command.
namespace gambeta::cli {

/// `--variant NAME` and `-o Name=Value`, whose long name is "option". The default may be empty.
void add_option_flags(Flags& flags, std::string_view default_variant = "chess");
/// `options` with what those flags say, VariantPath first. Prints what is wrong in that file. Throws InputError.
Options read_options(const Flags& flags, Options options = {});

/// `--fen FEN`.
void add_fen_flag(Flags& flags);
/// A game from `--fen` or the start position. Prints what was dropped from the FEN. Throws InputError.
std::unique_ptr<AnyGame> read_game(const Flags& flags, const Options& options);

/// The side that a flag names: "white", "black" or their initials. Throws UsageError.
Color read_color(const Flags& flags, std::string_view name);

/// `--depth N`, `--nodes N` and `--movetime MS`.
void add_limit_flags(Flags& flags);
/// What those flags say, or `fallback` if none was given. Throws UsageError.
search::Limits read_limits(const Flags& flags, const search::Limits& fallback = {});

}  // namespace gambeta::cli

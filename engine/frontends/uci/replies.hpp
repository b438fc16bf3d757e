#pragma once

#include <string>

#include "search/request.hpp"
#include "variants/registry.hpp"

// What the engine says, in whole lines.
namespace gambeta::uci {

/// The answer to `uci`. An option's default is its value at the start, which flags may have set.
std::string identity_text(const OptionValues& defaults, const DefinedVariants& defined);
/// An `info` line for each line of play.
std::string info_text(const AnyGame& root, const search::Report& report, bool with_wdl);
std::string bestmove_text(const AnyGame& root, const search::Report& report);
/// The answer to `d`.
std::string position_text(const AnyGame& game);
std::string help_text();

}  // namespace gambeta::uci

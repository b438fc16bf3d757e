#pragma once

#include <string_view>
#include <vector>

#include "variants/board/option.hpp"
#include "variants/board/weights.hpp"

namespace gambeta {

/// What is known of a game before any position of it.
struct Variant {
  std::string_view name;    ///< As in UCI_Variant.
  std::string_view title;   ///< For people.
  std::string_view family;  ///< Variants of one family share their pieces and notation.
  int files = 0;
  int ranks = 0;
  std::string_view start_fen;
  std::vector<OptionSpec> rule_options;
  Weights weights;
  /// Varied positions for the node benchmark.
  std::vector<std::string_view> bench_fens;
};

}  // namespace gambeta

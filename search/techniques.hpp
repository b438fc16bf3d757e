#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta::search {

/// Parts of the search that can be switched off, so that a match can show what each earns.
enum class Technique : std::uint8_t {
  null_move,
  late_move_reductions,
  futility,
  late_move_pruning,
  see_pruning,
  continuation_history,
  stability,
  lazy_evaluation,
  tables,
  capture_history,
  correction_history,
  singular_extensions,
  probcut,
  hindsight,
};

/// As the option `Switched Off` spells them.
inline constexpr std::array<std::string_view, 14> technique_name{
    "null move",
    "late move reductions",
    "futility",
    "late move pruning",
    "see pruning",
    "continuation history",
    "best move stability",
    "lazy evaluation",
    "tables",
    "capture history",
    "correction history",
    "singular extensions",
    "probcut",
    "hindsight",
};

class Techniques {
 public:
  explicit Techniques(const std::vector<std::string>& switched_off = {}) {
    for (std::size_t index = 0; index < technique_name.size(); ++index) {
      on_[index] = std::find(switched_off.begin(), switched_off.end(), technique_name[index]) == switched_off.end();
    }
  }

  bool operator()(Technique technique) const { return on_[static_cast<std::size_t>(technique)]; }

 private:
  std::array<bool, technique_name.size()> on_{};
};

}  // namespace gambeta::search

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/session.hpp"

namespace gambeta::uci {

/// What a `go` command asks for.
struct Go {
  search::Limits limits;
  bool infinite = false;
  bool ponder = false;
  /// The depth as it was written, if this is `go perft`.
  std::optional<std::string> perft;
  /// What could not be taken as it was written, and what is done instead.
  std::vector<Message> complaints;

  /// Whether the search ends by itself, once it is no longer pondering.
  bool is_limited() const;
  SearchMode mode() const;
};

/// Never fails, since a GUI waits for a move whatever it sent.
Go read_go(std::string_view arguments, const AnyGame& game);

}  // namespace gambeta::uci

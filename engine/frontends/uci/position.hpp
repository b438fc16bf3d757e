#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/session.hpp"

namespace gambeta::uci {

/// Carries out `position` commands. A GUI sends the whole game before each move, so only what is new is read.
class PositionReader {
 public:
  /// Throws InputError, and then leaves the session as it was.
  void read(std::string_view arguments, Session& session, std::vector<Message>& warnings);
  /// To be called when something else may have changed the session's game.
  void forget() { known_ = false; }

 private:
  bool known_ = false;
  std::string fen_;
  std::string moves_;
};

}  // namespace gambeta::uci

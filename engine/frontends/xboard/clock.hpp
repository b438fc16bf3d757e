#pragma once

#include <optional>
#include <string_view>

#include "engine/frontends/xboard/ply_game.hpp"
#include "search/request.hpp"

namespace gambeta::cecp {

/// The time control and the engine's clock. Each setter takes its command's arguments and throws InputError.
class Clock {
 public:
  void set_level(std::string_view arguments, std::size_t ply_count);
  void set_move_time(std::string_view seconds);
  void set_depth(std::string_view depth);
  void set_time_left(std::string_view centiseconds);
  void new_game();

  search::Limits limits(const PlyGame& board, search::Milliseconds overhead) const;
  /// Keeps the clock going for a GUI that does not send `time` before every move.
  void spend(const PlyGame& board, search::Milliseconds time);

 private:
  std::optional<int> turns_to_go(const PlyGame& board) const;

  // XBoard's own default is 40 moves in 5 minutes.
  std::int64_t period_moves_ = 40;
  search::Milliseconds base_{300'000};
  search::Milliseconds increment_{0};
  std::size_t first_ply_ = 0;
  search::Milliseconds left_ = base_;
  std::optional<search::Milliseconds> move_time_;
  std::optional<int> depth_;
};

}  // namespace gambeta::cecp

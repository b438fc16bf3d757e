#include "engine/frontends/xboard/clock.hpp"

#include <algorithm>

#include <cmath>
#include <limits>
#include "engine/core/time_control.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::cecp {
namespace {

using search::Milliseconds;

/// A larger number means the same as this one.
constexpr std::int64_t largest = 100'000'000;

/// A decimal number, in thousandths.
std::int64_t read_thousandths(std::string_view text) {
  const auto number = read_decimal(text, 0, std::numeric_limits<double>::infinity());
  if (!number) throw InputError(Message("xboard.no_number"));
  return std::llround(std::min(*number, static_cast<double>(largest)) * 1000);
}

/// MINUTES or MINUTES:SECONDS. The protocol asks that whatever follows be ignored.
Milliseconds read_base(std::string_view text) {
  const std::vector<std::string_view> parts = split(text.substr(0, text.find_first_not_of("0123456789.:")), ':');
  return Milliseconds(read_thousandths(parts[0]) * 60 + (parts.size() > 1 ? read_thousandths(parts[1]) : 0));
}

}  // namespace

void Clock::set_level(std::string_view arguments, std::size_t ply_count) {
  const std::vector<std::string_view> words = split_words(arguments);
  if (words.size() != 3) throw InputError(Message("xboard.bad_level"));
  const std::int64_t moves = read_thousandths(words[0]) / 1000;
  const Milliseconds base = read_base(words[1]);
  increment_ = Milliseconds(read_thousandths(words[2]));
  period_moves_ = moves;
  left_ = base_ = base;
  first_ply_ = ply_count;
  move_time_.reset();
}

void Clock::set_move_time(std::string_view seconds) { move_time_ = Milliseconds(read_thousandths(seconds)); }

void Clock::set_depth(std::string_view depth) {
  depth_ = static_cast<int>(std::clamp<std::int64_t>(read_thousandths(depth) / 1000, 1, search::max_depth));
}

void Clock::set_time_left(std::string_view centiseconds) {
  const bool negative = centiseconds.starts_with('-');
  const Milliseconds amount(read_thousandths(centiseconds.substr(negative ? 1 : 0)) / 100);
  left_ = negative ? Milliseconds(0) : amount;
}

void Clock::new_game() {
  left_ = base_;
  first_ply_ = 0;
  depth_.reset();
}

std::optional<int> Clock::turns_to_go(const PlyGame& board) const {
  if (period_moves_ == 0) return std::nullopt;
  // XBoard counts plies, of which each side has `plies_a_turn` in a round.
  const auto made = static_cast<std::int64_t>((board.ply_count() - std::min(first_ply_, board.ply_count())) / 2);
  const auto per_turn = static_cast<std::int64_t>(board.plies_a_turn());
  return static_cast<int>((period_moves_ - made % period_moves_ + per_turn - 1) / per_turn);
}

search::Limits Clock::limits(const PlyGame& board, Milliseconds overhead) const {
  search::Limits limits{.depth = depth_};
  if (move_time_) {
    // Unlike UCI's movetime, `st` is a limit on which the engine can lose.
    limits.move_time = std::max({*move_time_ * 19 / 20 - overhead, *move_time_ / 2, Milliseconds(1)});
    return limits;
  }
  const TimeControl control{.moves = turns_to_go(board).value_or(0),
                            .increment = increment_ * static_cast<int>(board.plies_a_turn())};
  GameClock(control, left_).add_to(limits, board.game().side_to_move());
  return limits;
}

void Clock::spend(const PlyGame& board, Milliseconds time) {
  left_ += increment_ - time + (turns_to_go(board) == 1 ? base_ : Milliseconds(0));
  left_ = std::min(left_, Milliseconds(largest * 1000));
}

}  // namespace gambeta::cecp

#pragma once

#include <compare>
#include <cstdint>
#include <cstdlib>

#include "variants/board/status.hpp"

// Endgame tables: every position of an ending, with its distance to mate (DTM).
namespace gambeta::tables {

/// What perfect play gives the side to move, the fifty-move rule aside. A better value compares greater.
class Value {
 public:
  /// A draw.
  constexpr Value() = default;
  static constexpr Value win_in(int plies) { return Value(farthest - plies); }
  static constexpr Value loss_in(int plies) { return Value(plies - farthest); }
  static constexpr Value of(const Status& status, Color mover) {
    return status.result == Result::draw ? Value() : status.result == win_for(mover) ? win_in(0) : loss_in(0);
  }
  /// There is no legal move. Whether that is mate can depend on the waiting side's power, which no index holds.
  static constexpr Value stuck() { return Value(-farthest - 1); }

  constexpr bool is_win() const { return code_ > 0; }
  constexpr bool is_loss() const { return code_ < 0 && code_ >= -farthest; }
  constexpr bool is_draw() const { return code_ == 0; }
  /// To the mate.
  constexpr int plies() const { return farthest - (code_ < 0 ? -code_ : code_); }
  /// The value of the move that leads to this.
  constexpr Value a_ply_earlier() const {
    return is_draw() ? Value() : is_win() ? loss_in(plies() + 1) : win_in(plies() + 1);
  }

  /// Small numbers for short mates, which compress well.
  constexpr std::uint16_t packed() const {
    return static_cast<std::uint16_t>(is_draw() ? 0 : *this == stuck() ? 1 : 2 + 2 * plies() + (is_win() ? 0 : 1));
  }
  static constexpr Value unpack(unsigned packed) {
    const int plies = static_cast<int>(packed / 2) - 1;
    return packed == 0 ? Value() : packed == 1 ? stuck() : packed % 2 == 0 ? win_in(plies) : loss_in(plies);
  }

  constexpr auto operator<=>(const Value&) const = default;

 private:
  static constexpr int farthest = 32'000;
  constexpr explicit Value(int code) : code_(static_cast<std::int16_t>(code)) {}

  std::int16_t code_ = 0;
};

}  // namespace gambeta::tables

#include "bench/players/time_control.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bench/players/fields.hpp"
#include "variants/any_game.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {

TimeControl TimeControl::read(std::string_view text) {
  TimeControl control;
  try {
    std::string_view rest = text;
    if (const std::size_t slash = rest.find('/'); slash != std::string_view::npos) {
      const Field moves{"moves", std::string(trim(rest.substr(0, slash)))};
      control.moves = static_cast<int>(moves.integer(1, max_game_plies));
      rest.remove_prefix(slash + 1);
    }
    const std::size_t plus = rest.find('+');
    control.time = read_seconds(rest.substr(0, plus));
    if (plus != std::string_view::npos) control.increment = read_seconds(rest.substr(plus + 1));
    if (control.time + control.increment == Milliseconds(0)) throw InputError("it gives no time");
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is no time control like 10+0.1 or 40/60: {}", quote(text), error.what()));
  }
  return control;
}

std::string TimeControl::text() const {
  return (moves > 0 ? fmt::format("{}/", moves) : "") + seconds_text(time) +
         (increment.count() > 0 ? '+' + seconds_text(increment) : "");
}

GameClock::GameClock(const TimeControl& control)
    : control_(control), left_(control.time.count() > 0 ? control.time : control.increment) {}

std::optional<int> GameClock::moves_to_go() const {
  return control_.moves > 0 ? std::optional(control_.moves - moves_made_ % control_.moves) : std::nullopt;
}

void GameClock::press(Clock::duration used) {
  constexpr std::chrono::years fullest(1);
  left_ = std::max(left_ - used, Clock::duration(0)) + control_.increment;
  if (moves_to_go() == 1) left_ += control_.time;
  left_ = std::min<Clock::duration>(left_, fullest);
  ++moves_made_;
}

}  // namespace gambeta::selfplay

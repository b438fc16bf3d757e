#include "engine/core/time_control.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "variants/any_game.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {

using search::Milliseconds;

std::optional<double> read_decimal(std::string_view text, double min, double max) {
  const std::string digits(text);
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  const bool is_decimal =
      !digits.empty() && *end == '\0' && digits.find_first_not_of("0123456789+-.eE") == std::string::npos;
  return is_decimal && number >= min && number <= max ? std::optional(number) : std::nullopt;
}

Milliseconds whole_milliseconds(Duration time) {
  return std::max(std::chrono::floor<Milliseconds>(time), Milliseconds(1));
}

Milliseconds read_seconds(std::string_view text) {
  constexpr double most_seconds = 1'000'000;
  const std::vector<std::string_view> parts = split(trim(text), ':');
  const bool has_minutes = parts.size() == 2;
  const auto minutes = has_minutes ? read_decimal(parts.front(), 0, most_seconds / 60) : 0;
  const auto seconds = read_decimal(parts.back(), 0, has_minutes ? 60 : most_seconds);
  if (parts.size() > 2 || !minutes || !seconds) {
    throw InputError(Message("time.bad", quote(text), most_seconds));
  }
  return Milliseconds(std::llround((*minutes * 60 + *seconds) * 1000));
}

std::string seconds_text(Milliseconds time) { return fmt::format("{}", static_cast<double>(time.count()) / 1000); }

TimeControl TimeControl::read(std::string_view text) {
  TimeControl control;
  try {
    std::string_view rest = text;
    if (const std::size_t slash = rest.find('/'); slash != std::string_view::npos) {
      const auto moves = read_integer(trim(rest.substr(0, slash)));
      if (!moves || *moves < 1 || *moves > max_game_plies) {
        throw InputError(Message("time.bad_moves", max_game_plies));
      }
      control.moves = static_cast<int>(*moves);
      rest.remove_prefix(slash + 1);
    }
    const std::size_t plus = rest.find('+');
    control.time = read_seconds(rest.substr(0, plus));
    if (plus != std::string_view::npos) control.increment = read_seconds(rest.substr(plus + 1));
    if (control.time + control.increment == Milliseconds(0)) throw InputError(Message("time.none"));
  } catch (const InputError& error) {
    throw InputError(Message("time.bad_control", quote(text), error.message()));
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

void GameClock::add_to(search::Limits& limits, Color side) const {
  limits.time_left[side] = whole_milliseconds(left_);
  limits.increment[side] = control_.increment;
  limits.moves_to_go = moves_to_go();
}

void GameClock::press(Duration used) {
  constexpr std::chrono::years fullest(1);
  left_ = std::max(left_ - used, Duration(0)) + control_.increment;
  if (moves_to_go() == 1) left_ += control_.time;
  left_ = std::min<Duration>(left_, fullest);
  ++moves_made_;
}

}  // namespace gambeta

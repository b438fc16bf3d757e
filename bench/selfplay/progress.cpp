#include "bench/selfplay/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/report/summary.hpp"

namespace gambeta::selfplay {
namespace {

constexpr std::size_t widest_bar = 20;
/// A line that wraps cannot be redrawn.
constexpr std::size_t line_width = 79;
constexpr std::chrono::seconds plain_interval(5);

std::string clock_text(std::chrono::duration<double> time) {
  const auto seconds = static_cast<std::int64_t>(time.count());
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

Progress::Progress(const Standings& standings, std::int64_t games_to_play, bool on_terminal, Clock::time_point start)
    : standings_(standings),
      earlier_(standings.totals().games),
      to_play_(games_to_play),
      on_terminal_(on_terminal),
      start_(start),
      shown_at_(start) {}

/// An SPRT is expected to go on toward its bound as it has so far.
double Progress::share_done() const {
  const double of_games = static_cast<double>(earlier_ + played_) / static_cast<double>(earlier_ + to_play_);
  const auto& test = standings_.test();
  if (!test) return of_games;
  const double llr = test->llr(standings_.totals().first.pairs);
  return std::clamp(llr / (llr > 0 ? test->upper_bound() : test->lower_bound()), of_games, 1.0);
}

std::string Progress::update(Clock::time_point now) {
  if (!on_terminal_ && (played_ == shown_ || now - shown_at_ < plain_interval)) return "";
  shown_ = played_;
  shown_at_ = now;
  const std::int64_t done = earlier_ + played_;
  const double share = share_done();
  std::string text =
      standings_.test() ? fmt::format("{} games", done) : fmt::format("{}/{}", done, earlier_ + to_play_);
  text += ", " + score_line(standings_);
  if (played_ > 0) {
    const double games_left = static_cast<double>(done) * (1 - share) / share;
    text += fmt::format(", {} left", clock_text((now - start_) * (games_left / static_cast<double>(played_))));
  }
  if (!on_terminal_) return text + '\n';
  // The bar gives way to the figures.
  const std::size_t width = std::min(widest_bar, line_width - std::min(line_width, text.size() + 3));
  const std::string filled(static_cast<std::size_t>(share * static_cast<double>(width)), '#');
  if (width > 0) text = fmt::format("[{:.<{}}] {}", filled, width, text);
  return erase() + text.substr(0, line_width);
}

std::string Progress::erase() const { return on_terminal_ ? "\r\x1B[K" : ""; }

}  // namespace gambeta::selfplay

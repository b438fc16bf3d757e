#include "bench/report/outcome.hpp"

#include "bench/players/fields.hpp"
#include "bench/report/identity.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

std::string printable(std::string_view text) {
  constexpr std::size_t longest = 200;
  text = trim(text);
  // The last character is kept whole.
  const std::size_t kept = text.size() > longest ? longest + first_character(text.substr(longest)).size() : longest;
  std::string shown(text.substr(0, kept));
  std::erase_if(shown, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; });
  return shown;
}

std::string ending_of(const records::Record& record, const Status& status) {
  if (status.result == record.result) return std::string(status.reason);
  for (const std::string_view name : {tag::ending, std::string_view("Termination")}) {
    std::string ending = lower_case(printable(record.tag(name)));
    if (!ending.empty() && ending != "normal") return ending;
  }
  return "other";
}

}  // namespace

Outcome Outcome::of(const records::Record& record, const AnyGame& end) {
  if (record.result == Result::undecided) throw InputError(Message("report.no_result"));
  Outcome outcome{.result = record.result, .ending = ending_of(record, end.status()), .plies = std::ssize(end.moves())};
  for (const Color color : both_colors) outcome.players[color] = printable(record.tag(color_name(color)));
  if (is_match_game(record)) outcome.index = Field{"Round", std::string(record.tag("Round"))}.integer(1, max_games) - 1;
  const BoardView view = end.view();
  if (end.variant().has_playing_time()) outcome.goals = view.score[Color::white] + view.score[Color::black];
  return outcome;
}

std::size_t Outcome::half_points(Color color) const {
  if (result == Result::draw) return 1;
  return result == win_for(color) ? 2 : 0;
}

}  // namespace gambeta::selfplay

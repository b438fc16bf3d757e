#include "engine/api/turns.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::api {
namespace {

/// Nothing unless the text is squares and punctuation alone.
std::optional<std::vector<Square>> squares_in(std::string_view text, const Variant& variant) {
  std::vector<Square> squares;
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" :,-#+!?"), text.size()));
    if (text.empty()) return squares;
    const std::optional<Square> square = take_square(text, variant.files, variant.ranks);
    if (!square) return std::nullopt;
    squares.push_back(*square);
  }
}

}  // namespace

std::vector<Completion> completions(const AnyGame& game, const std::vector<Step>& made) {
  std::vector<Completion> found;
  // Once a turn has begun, two ways to one square are the same move, and the shorter leaves more to follow.
  std::set<Square> reached;
  for (std::deque<std::vector<Step>> open{made}; !open.empty(); open.pop_front()) {
    const std::vector<Step> steps = open.front();
    const TurnProgress progress = game.progress(steps);
    if (progress.may_end) found.push_back({game.read_move(steps_text(steps)), steps});
    for (const Step& step : progress.next) {
      if (reached.insert(step.to).second) open.emplace_back(steps).push_back(step);
    }
  }
  if (found.empty()) throw InputError(Message("api.dead_end"));
  return found;
}

Move read_rest_of_turn(const AnyGame& game, const std::vector<Step>& made, std::string_view text,
                       records::Letters letters) {
  const std::vector<Step> next = game.progress(made).next;
  const auto squares = squares_in(lower_case(text), game.variant());
  if (squares && !squares->empty() && !next.empty() && squares->front() != made.front().from) {
    std::vector<Step> steps = made;
    Step step = next.front();
    for (const Square square : *squares) {
      if (square == step.from) continue;
      step.to = square;
      steps.push_back(step);
      step.from = square;
    }
    return game.read_move(steps_text(steps));
  }
  const Move move = records::read_typed_move(game, text, letters);
  if (std::ranges::count(completions(game, made), move, &Completion::move) == 0) {
    throw InputError(Message("api.other_turn", quote(text)));
  }
  return move;
}

}  // namespace gambeta::api

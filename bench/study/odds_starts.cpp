#include "bench/study/odds_starts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "variants/board/fen.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::study {
namespace {

/// Games tell most about the scale of the values where one side is somewhat ahead. In log-odds.
constexpr double widest_lead = 2.5;
/// Up to this share of the pieces goes, so that the values are not those of the opening alone.
constexpr double most_removed = 0.5;
constexpr double least_removed = 0.15;

double between(Random& random, double low, double high) {
  constexpr std::size_t steps = 1000;
  return low + (high - low) * static_cast<double>(random.below(steps)) / steps;
}

int sign_of(Color color) { return color == Color::white ? 1 : -1; }

/// How much a short search changes the evaluation. Opened lines may leave a piece hanging.
int unrest(const AnyGame& game, search::Searcher& judge) {
  constexpr std::uint64_t nodes = 400;
  judge.clear();
  const int score = judge.run(game, {.nodes = nodes}, {}, {}).lines.front().score;
  return std::abs(sign_of(game.side_to_move()) * score - game.evaluation().total);
}

}  // namespace

OddsStarts::OddsStarts(const AnyGame& whole) : whole_(whole) {
  const BoardView view = whole.view();
  for (const PieceKind& kind : whole.variant().pieces) {
    if (kind.is_royal || std::ranges::count(view.pieces, kind.letter, &PieceView::letter) == 0) continue;
    for (const PieceView& piece : view.pieces) {
      if (piece.letter == kind.letter) men_.push_back({piece.square, piece.color, kinds_.size()});
    }
    kinds_.push_back(&kind);
  }
}

std::unique_ptr<AnyGame> OddsStarts::without(const std::vector<Man>& removed) const {
  const Variant& variant = whole_.variant();
  const std::string fen = whole_.fen();
  const std::size_t board_end = fen.find(' ');
  std::map<Square, char> letters;
  read_fen_board(fen.substr(0, board_end), variant.files, variant.ranks,
                 [&](Square square, char letter) { letters[square] = letter; });
  for (const Man& man : removed) letters.erase(man.square);
  const std::string board =
      write_fen_board(variant.files, variant.ranks, [&](Square square) { return letters[square]; });
  try {
    std::vector<Message> warnings;
    auto game = new_game(variant, board + fen.substr(board_end), whole_.rules(), &warnings);
    const bool is_exposed = std::ranges::count(warnings, "fen.king_exposed", &Message::code) > 0;
    return is_exposed || game->status().reason != "playing" ? nullptr : std::move(game);
  } catch (const InputError&) {
    return nullptr;
  }
}

std::vector<int> OddsStarts::surplus_without(const std::vector<Man>& removed) const {
  std::vector<int> surplus(kinds_.size());
  for (const Man& man : men_) surplus[man.kind] += sign_of(man.color);
  for (const Man& man : removed) surplus[man.kind] -= sign_of(man.color);
  return surplus;
}

std::vector<double> OddsStarts::first_guess() const {
  const int whole = whole_.evaluation().total;
  std::vector<double> guess(kinds_.size());
  for (const Man& man : men_) {
    const auto game = without({man});
    const int loss = game ? sign_of(man.color) * (whole - game->evaluation().total) : 0;
    const auto alike = static_cast<double>(std::ranges::count(men_, man.kind, &Man::kind));
    guess[man.kind] += loss / alike / whole_.variant().weights.odds.spread;
  }
  return guess;
}

std::vector<OddsStarts::Man> OddsStarts::choose_men(std::size_t focus, const std::vector<double>& worth,
                                                    Random& random) const {
  constexpr int candidates = 40;
  const double wanted_lead = between(random, -widest_lead, widest_lead);
  const double share = between(random, least_removed, most_removed);
  std::vector<Man> best;
  double least_miss = std::numeric_limits<double>::max();
  for (int candidate = 0; candidate < candidates; ++candidate) {
    std::vector<Man> removed;
    for (const Man& man : men_) {
      if (between(random, 0, 1) < share) removed.push_back(man);
    }
    const std::vector<int> surplus = surplus_without(removed);
    const double miss = std::abs(std::inner_product(surplus.begin(), surplus.end(), worth.begin(), -wanted_lead));
    if (surplus[focus] == 0 || miss >= least_miss) continue;
    least_miss = miss;
    best = std::move(removed);
  }
  return best;
}

OddsStarts::Start OddsStarts::make(std::size_t focus, const std::vector<double>& worth, Random& random,
                                   search::Searcher& judge) const {
  constexpr int most_attempts = 20;
  constexpr int quiet_enough = 120;
  Start quietest;
  int least_unrest = search::won_score / 2;
  for (int attempt = 0; attempt < most_attempts && least_unrest > quiet_enough; ++attempt) {
    const std::vector<Man> removed = choose_men(focus, worth, random);
    auto game = without(removed);
    const int found = game ? unrest(*game, judge) : least_unrest;
    if (found >= least_unrest) continue;
    least_unrest = found;
    quietest = {std::move(game), surplus_without(removed)};
  }
  return quietest;
}

}  // namespace gambeta::study

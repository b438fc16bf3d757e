#include "engine/frontends/uci/go.hpp"

#include <algorithm>
#include <array>

#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta::uci {
namespace {

using search::Milliseconds;

/// Larger numbers mean the same as this one, which is safe to count in nanoseconds.
constexpr std::int64_t largest_time = 100'000'000'000;
constexpr std::int64_t largest_count = 1'000'000'000'000'000'000;
constexpr Milliseconds fallback_time{250};
constexpr std::size_t most_complaints = 10;

constexpr std::array<std::string_view, 9> number_keywords{"depth", "nodes", "movetime", "mate",     "wtime",
                                                          "btime", "winc",  "binc",     "movestogo"};
constexpr std::array<std::string_view, 4> other_keywords{"infinite", "ponder", "searchmoves", "perft"};

bool is_among(const auto& keywords, std::string_view word) {
  return std::ranges::any_of(keywords, [&](std::string_view keyword) { return equal_ignoring_case(keyword, word); });
}

/// The next word, unless it is a keyword, which stays.
std::string_view take_value(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view word = take_word(rest);
  if (is_among(number_keywords, word) || is_among(other_keywords, word)) return {};
  text = rest;
  return word;
}

/// Scripts send clocks with fractions, and sometimes more digits than any integer holds.
std::optional<std::int64_t> read_amount(std::string_view word, bool is_time) {
  const auto all_digits = [](std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); };
  const std::size_t point = word.find('.');
  if (point != std::string_view::npos) {
    const std::string_view fraction = word.substr(point + 1);
    if (!all_digits(fraction) || !(is_time || fraction == "0")) return std::nullopt;
    word = word.substr(0, point);
  }
  const auto number = read_integer(word);
  return !number && all_digits(word) ? largest_count : number;
}

class GoReader {
 public:
  explicit GoReader(const AnyGame& game) : game_(game) {}

  Go read(std::string_view text) {
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
      const std::string keyword = lower_case(word);
      if (keyword == "infinite") {
        go_.infinite = true;
      } else if (keyword == "ponder") {
        go_.ponder = true;
      } else if (keyword == "perft") {
        go_.perft = take_value(text);
      } else if (keyword == "searchmoves") {
        read_moves(text);
      } else if (is_among(number_keywords, keyword)) {
        read_number(keyword, take_value(text));
      } else {
        complain(Message("uci.unknown_word", quote(word)));
        may_lack_limit_ = true;
      }
    }
    if (!go_.perft) settle_limits();
    return std::move(go_);
  }

 private:
  void complain(Message complaint) {
    if (go_.complaints.size() < most_complaints) go_.complaints.push_back(std::move(complaint));
  }

  void read_moves(std::string_view& text) {
    std::vector<Move>& moves = go_.limits.root_moves;
    for (auto word = take_value(text); !word.empty(); word = take_value(text)) {
      try {
        const Move move = game_.read_move(word);
        if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
      } catch (const InputError& error) {
        complain(Message("uci.bad_searchmove", quote(word), error.message()));
      }
    }
    if (moves.empty()) complain(Message("uci.no_searchmove"));
  }

  void read_number(const std::string& keyword, std::string_view word) {
    const bool is_time = keyword.ends_with("time") || keyword.ends_with("inc");
    const auto amount = read_amount(word, is_time);
    // A clock may have run below zero.
    if (!amount || (*amount < 0 && keyword != "wtime" && keyword != "btime")) {
      complain(Message("uci.bad_limit", quote(word), keyword));
      may_lack_limit_ = true;
      return;
    }
    const auto up_to = [&](std::int64_t most) { return std::clamp<std::int64_t>(*amount, 1, most); };
    const Color side = keyword.front() == 'w' ? Color::white : Color::black;
    search::Limits& limits = go_.limits;
    if (keyword == "depth") {
      if (*amount > search::max_depth) complain(Message("uci.depth_cut", quote(word), search::max_depth));
      limits.depth = static_cast<int>(up_to(search::max_depth));
    } else if (keyword == "mate") {
      limits.mate = static_cast<int>(up_to(search::max_depth / 2));
    } else if (keyword == "nodes") {
      limits.nodes = up_to(largest_count);
    } else if (keyword == "movestogo") {
      if (*amount > 0) limits.moves_to_go = static_cast<int>(up_to(max_game_plies));
    } else if (keyword == "movetime") {
      limits.move_time = Milliseconds(up_to(largest_time));
    } else if (keyword.ends_with("time")) {
      limits.time_left[side] = Milliseconds(up_to(largest_time));
    } else {
      limits.increment[side] = Milliseconds(std::min(*amount, largest_time));
    }
  }

  /// A search that was meant to end must end, even if its limit was lost.
  void settle_limits() {
    search::Limits& limits = go_.limits;
    const Color mover = game_.side_to_move();
    if (go_.infinite) limits = {.root_moves = std::move(limits.root_moves)};
    if (!limits.time_left[mover] && limits.time_left[~mover]) {
      complain(Message("uci.no_clock", side_noun(mover)));
      limits.time_left = {};
      may_lack_limit_ = true;
    }
    const bool meant_a_clock = limits.moves_to_go || limits.increment[mover].count() > 0;
    if ((may_lack_limit_ || meant_a_clock) && !go_.infinite && !go_.is_limited()) {
      limits.move_time = fallback_time;
      go_.complaints.push_back(Message("uci.no_limit", fallback_time.count()));
    }
  }

  const AnyGame& game_;
  Go go_;
  bool may_lack_limit_ = false;
};

}  // namespace

bool Go::is_limited() const {
  return limits.depth || limits.nodes || limits.move_time || limits.mate || limits.time_left[Color::white] ||
         limits.time_left[Color::black];
}

SearchMode Go::mode() const {
  if (infinite) return SearchMode::infinite;
  return ponder ? SearchMode::ponder : SearchMode::normal;
}

Go read_go(std::string_view arguments, const AnyGame& game) { return GoReader(game).read(arguments); }

}  // namespace gambeta::uci

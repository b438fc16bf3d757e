#include <fmt/ranges.h>

#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/football/notation.hpp"
#include "variants/football/referee.hpp"

namespace gambeta::football {
namespace {

constexpr std::size_t longest_move = 100;

[[noreturn]] void refuse_shape() { throw InputError(Message("football.unreadable")); }

/// What stands before a square. Where there are several marks, the later in this list counts.
enum class Link : std::uint8_t {
  joined,  ///< Nothing, a hyphen or an x.
  comma,   ///< Or a space.
  colon,
};

struct Mention {
  Square square;
  Link link;
};

/// A turn as it was written.
struct Wording {
  std::optional<Kind> kind;
  std::optional<int> from_file;
  std::optional<int> from_rank;
  std::vector<Mention> squares;
};

/// Without the marks that say nothing about which move is meant.
std::string tidy(std::string_view text) {
  if (text.size() > longest_move) refuse_shape();
  std::string plain = fmt::format("{}", fmt::join(split_words(text), " "));

  plain.erase(plain.find_last_not_of("+#!?.,; ") + 1);
  return plain;
}

Link take_link(std::string_view& text) {
  const std::string_view marks = text.substr(0, text.find_first_not_of("-xX,; :*"));
  text.remove_prefix(marks.size());
  if (marks.find_first_of(":*") != std::string_view::npos) return Link::colon;
  const bool has_comma = marks.find_first_of(",;") != std::string_view::npos;
  return has_comma || marks == " " ? Link::comma : Link::joined;
}

Square take_square_of_board(std::string_view& text, int size) {
  if (const auto square = take_square(text, size, size)) return *square;
  if (text.size() < 2 || !is_lower(lower_case(text[0])) || !is_digit(text[1])) refuse_shape();
  const std::string_view name = text.substr(0, text.find_first_not_of("0123456789", 1));
  throw InputError(Message("football.no_square", lower_case(name), square_name(square_at(size - 1, size - 1))));
}

Wording parse(std::string_view text, bool starts_with_piece, int size) {
  Wording wording;
  if (starts_with_piece) {
    wording.kind = kind_with_letter(text[0]);
    text = trim(text.substr(1));
  }
  const int file = text.empty() ? -1 : lower_case(text[0]) - 'a';
  if (text.size() > 2 && !is_digit(text[1])) {
    if (file >= 0 && file < size) wording.from_file = file;
    if (is_digit(text[0]) && wording.kind) wording.from_rank = text[0] - '1';
    if (wording.from_file || wording.from_rank) text.remove_prefix(1);
  }
  while (!text.empty()) {
    const Link link = take_link(text);
    wording.squares.push_back({take_square_of_board(text, size), link});
  }
  if (wording.squares.empty()) refuse_shape();
  return wording;
}

/// Finds the one legal turn that a wording describes.
class TurnReader {
 public:
  TurnReader(const Position& position, Wording wording)
      : position_(position), pitch_(position.pitch()), wording_(std::move(wording)), squares_(wording_.squares) {}

  Move read() const {
    const Square first = squares_.front().square;
    const bool names_piece = wording_.kind || wording_.from_file;
    if (!names_piece && ((first == pitch_.ball() && squares_.size() > 1) || squares_.front().link == Link::colon)) {
      return finish(Referee(position_), 0);
    }
    const bool pair_follows = squares_.size() > 1 && squares_[1].link != Link::colon;
    if (pair_follows && (squares_[1].link == Link::joined || is_piece(pitch_.at(first)))) {
      if (!fits(first)) throw InputError(Message("football.not_there", wanted(), square_name(first)));
      return after_piece_move({first, squares_[1].square}, 2);
    }
    return by_any_piece_to(first);
  }

 private:
  static void play(Referee& referee, const Step& step) {
    if (const Objection objection = referee.objection_to(step)) throw InputError(*objection);
    referee.play(step);
  }

  /// Plays the squares from `next` on as kicks.
  Move finish(Referee referee, std::size_t next) const {
    for (; next < squares_.size(); ++next) {
      Square from = referee.ball();
      const bool has_more = next + 1 < squares_.size();
      const bool opens_pair = has_more && squares_[next].link == Link::comma && squares_[next + 1].link != Link::comma;
      if (opens_pair || (has_more && squares_[next].square == from)) from = squares_[next++].square;
      play(referee, {from, squares_[next].square, true});
    }
    if (const Objection objection = referee.objection_to_ending()) throw InputError(*objection);
    return referee.turn();
  }

  Move after_piece_move(const Step& step, std::size_t next) const {
    Referee referee(position_);
    play(referee, step);
    return finish(referee, next);
  }

  bool fits(Square from) const {
    if (wording_.kind && !(is_piece(pitch_.at(from)) && pitch_.kind_at(from) == *wording_.kind)) return false;
    return wording_.from_file.value_or(file_of(from)) == file_of(from) &&
           wording_.from_rank.value_or(rank_of(from)) == rank_of(from);
  }

  Message wanted() const {
    return piece_among(wording_.kind ? noun_of(*wording_.kind) : Message("phrase.piece"), wording_.from_file,
                       wording_.from_rank);
  }

  Move by_any_piece_to(Square to) const {
    std::vector<Player> named;
    std::vector<Move> turns;
    Objection fault_in_kicks;
    for (const Player player : pitch_.team(position_.side_to_move())) {
      if (!fits(player.square)) continue;
      named.push_back(player);
      if (!pitch_.can_move(player, to)) continue;
      try {
        turns.push_back(after_piece_move({player.square, to}, 1));
      } catch (const InputError& error) {
        fault_in_kicks = error.message();
      }
    }
    if (turns.size() == 1) return turns.front();
    if (!turns.empty()) throw InputError(ambiguity(names_of(turns)));
    throw InputError(fault_in_kicks ? *fault_in_kicks : why_none_moves(named, to));
  }

  std::vector<std::string> names_of(const std::vector<Move>& turns) const {
    std::vector<std::string> names;
    names.reserve(turns.size());
    for (const Move turn : turns) names.push_back(PositionNotation::write_san(position_, turn));
    return names;
  }

  Message why_none_moves(std::vector<Player> named, Square to) const {
    const Message side = side_noun(position_.side_to_move());
    if (named.empty()) return Message("football.has_no", side, wanted());
    // A piece that is merely hindered is the one that was meant.
    const auto hindered = std::find_if(named.begin(), named.end(),
                                       [&](Player player) { return moves_by(player.kind, to - player.square); });
    if (hindered == named.end() && named.size() > 1 && pitch_.is_free(to)) {
      return Message("football.none_reaches", wanted(), side, square_name(to));
    }
    const Player meant = hindered == named.end() ? named.front() : *hindered;
    return Referee(position_).objection_to({meant.square, to}).value_or(Message("move.illegal"));
  }

  const Position& position_;
  const Pitch& pitch_;
  Wording wording_;
  const std::vector<Mention>& squares_;
};

}  // namespace

Move PositionNotation::read_move(const Position& position, std::string_view text) {
  if (position.is_stopped()) throw InputError(Message("football.over"));
  const std::string plain = tidy(text);
  const std::string lowered = lower_case(plain);
  if (lowered.starts_with("o-o") || lowered.starts_with("0-0")) throw InputError(Message("football.no_castling"));
  if (lowered == "0000" || lowered == "--" || lowered == "pass") {
    throw InputError(Referee(position).objection_to_ending().value_or(Message("move.illegal")));
  }
  if (plain.size() < 2) refuse_shape();

  const auto read = [&](bool starts_with_piece) {
    return TurnReader(position, parse(plain, starts_with_piece, position.pitch().layout().size)).read();
  };
  if (lowered[0] != 'b' || !is_digit(plain[1])) return read(kind_with_letter(plain[0]).has_value());

  // B1c3 is a bishop from the first rank, as in SAN, unless only the square b1 makes sense of it.
  const std::size_t next = plain.find_first_not_of("-xX", 2);
  if (plain[0] == 'b' || next == std::string::npos || !is_lower(lower_case(plain[next]))) return read(false);
  const bool all_capitals = is_upper(plain[next]);
  try {
    return read(!all_capitals);
  } catch (const InputError& likelier) {
    try {
      return read(all_capitals);
    } catch (const InputError&) {
      throw InputError(likelier.message());
    }
  }
}

}  // namespace gambeta::football

#include "variants/board/fen.hpp"

#include <fmt/format.h>

#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/football/notation.hpp"
#include "variants/football/referee.hpp"

namespace gambeta::football {
namespace {

constexpr char ball_letter = '*';

void place(Pitch& pitch, Square square, char letter) {
  if (letter == ball_letter) {
    if (pitch.ball() != Square::none) throw InputError(Message("fen.two_balls"));
    pitch.set_ball(square);
    return;
  }
  const auto kind = kind_with_letter(letter);
  if (!kind) {
    throw InputError(Message("fen.unknown_player", quote({&letter, 1}), square_name(square)));
  }
  if (pitch.at(square) == Cell::goal) {
    throw InputError(Message("fen.piece_on_goal", noun_of(*kind), square_name(square)));
  }
  const Color side = is_upper(letter) ? Color::white : Color::black;
  if (pitch.team(side).size == max_pieces) {
    throw InputError(Message("fen.too_many_pieces", side_noun(side), max_pieces));
  }
  pitch.add(side, {square, *kind});
}

ByColor<int> read_score(std::string_view field) {
  if (field == "-") return {};
  std::string plain(field);
  // Scores are also written with a colon or, by word processors, an en dash.
  for (const std::string_view mark : {":", "\xE2\x80\x93"}) {
    if (const auto at = plain.find(mark); at != std::string::npos) plain.replace(at, mark.size(), "-");
  }
  const auto parts = split(plain, '-');
  const auto white = read_integer(parts.front());
  const auto black = read_integer(parts.back());
  if (parts.size() != 2 || !white || !black || std::max(*white, *black) > max_fen_counter) {
    throw InputError(Message("fen.bad_score", quote(field), max_fen_counter));
  }
  return {{static_cast<int>(*white), static_cast<int>(*black)}};
}

char letter_at(const Pitch& pitch, Square square) {
  if (square == pitch.ball()) return ball_letter;
  if (!is_piece(pitch.at(square))) return 0;
  const char letter = letter_of(pitch.kind_at(square));
  return color_of(pitch.at(square)) == Color::white ? letter : lower_case(letter);
}

std::string join_fields(const std::string& board, const MatchState& match) {
  std::string fen = fmt::format("{} {} - - {} {}", board, match.side == Color::white ? 'w' : 'b',
                                match.turns_since_kick_off, match.round);
  if (match.score != ByColor<int>{}) fen += fmt::format(" {}-{}", match.score[Color::white], match.score[Color::black]);
  return fen;
}

}  // namespace

Position PositionNotation::read_position(const Layout& layout, std::string_view fen, const OptionValues& rules,
                                         std::vector<Message>& warnings) {
  FenFields fields = split_fen(fen);
  // A score may come early, when the fields before it are left out.
  for (std::string_view* early : {&fields.castling, &fields.en_passant}) {
    if (fields.seventh == "-" && is_digit(early->front())) std::swap(*early, fields.seventh);
  }
  Pitch pitch(layout, MatchRules::from(rules));
  read_fen_board(fields.board, layout.size, layout.size, [&](Square at, char letter) { place(pitch, at, letter); });
  if (pitch.ball() == Square::none) throw InputError(Message("fen.no_ball"));

  Position position(pitch, {fields.side, read_score(fields.seventh), fields.clock, fields.move_number});
  if (pitch.at(pitch.ball()) == Cell::goal && !position.status().over()) {
    throw InputError(Message("fen.ball_in_goal", square_name(pitch.ball())));
  }
  if (fields.castling != "-") {
    warnings.push_back(Message("fen.football_castling", quote(fields.castling)));
  }
  if (fields.en_passant != "-") {
    warnings.push_back(Message("fen.football_en_passant", quote(fields.en_passant)));
  }
  return position;
}

std::string PositionNotation::write_fen(const Position& position) {
  const Pitch& pitch = position.pitch();
  const int size = pitch.layout().size;
  return join_fields(write_fen_board(size, size, [&](Square at) { return letter_at(pitch, at); }), position.match());
}

std::string PositionNotation::flipped_fen(const Position& position) {
  const Pitch& pitch = position.pitch();
  const int size = pitch.layout().size;
  const std::string board = write_fen_board(size, size, [&](Square at) {
    const char letter = letter_at(pitch, square_at(file_of(at), size - 1 - rank_of(at)));
    return is_upper(letter) ? lower_case(letter) : upper_case(letter);
  });
  MatchState match = position.match();
  match.side = ~match.side;
  std::swap(match.score[Color::white], match.score[Color::black]);
  return join_fields(board, match);
}

}  // namespace gambeta::football

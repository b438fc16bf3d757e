#include "variants/board/fen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/bulldog/notation/names.hpp"
#include "variants/bulldog/notation/notation.hpp"

namespace gambeta::bulldog {
namespace {

Color color_of_letter(char letter) { return is_upper(letter) ? Color::white : Color::black; }

char castling_letter(Color color, Wing wing) {
  return fen_letter(color, wing == Wing::kingside ? Kind::king : Kind::queen);
}

class SetupReader {
 public:
  SetupReader(const Description& game, std::vector<Message>& warnings) : game_(game), warnings_(warnings) {}

  Setup read(const FenFields& fields) {
    setup_.side = fields.side;
    setup_.clock = fields.clock;
    setup_.move_number = fields.move_number;
    read_fen_board(fields.board, game_.files, game_.ranks,
                   [this](Square square, char letter) { place(square, letter); });
    for (const Color color : both_colors) check_army(color);
    if (fields.castling != "-") read_castling(fields.castling);
    if (fields.en_passant != "-") read_en_passant(fields.en_passant);
    if (fields.seventh != "-") read_powers(fields.seventh);
    return std::move(setup_);
  }

 private:
  void place(Square square, char letter) {
    const Kind kind = kind_from_letter(letter);
    if (kind == Kind::none || (!game_.fairy_pieces && kind > Kind::king)) {
      throw InputError(Message("fen.unknown_piece", letter, square_name(square)));
    }
    if (kind == Kind::pawn && (rank_of(square) == 0 || rank_of(square) == game_.ranks - 1)) {
      throw InputError(Message("fen.pawn_on_edge", square_name(square)));
    }
    cells_[square] = make_piece(color_of_letter(letter), kind);
    setup_.pieces.emplace_back(square, cells_[square]);
  }

  void check_army(Color color) const {
    int pieces = 0;
    int kings = 0;
    for (const auto& [square, piece] : setup_.pieces) {
      pieces += belongs_to(piece, color) ? 1 : 0;
      kings += piece == make_piece(color, Kind::king) ? 1 : 0;
    }
    if (kings != 1) throw InputError(Message("fen.king_count", side_noun(color), kings));
    if (pieces > max_pieces_a_side) {
      throw InputError(Message("fen.piece_count", side_noun(color), pieces, max_pieces_a_side));
    }
  }

  void read_castling(std::string_view field) {
    for (const char letter : field) {
      if (letter == '-') continue;
      // Some GUIs name the rook's file instead of the wing.
      const bool kingside = lower_case(letter) == 'k' || lower_case(letter) == 'a' + game_.files - 1;
      const bool queenside = lower_case(letter) == 'q' || lower_case(letter) == 'a';
      if (!kingside && !queenside) {
        throw InputError(Message("fen.bad_castling", quote(field)));
      }
      const Color color = color_of_letter(letter);
      const Wing wing = kingside ? Wing::kingside : Wing::queenside;
      const Castling castling = game_.castling(color, wing);
      if (cells_[castling.king_from] == make_piece(color, Kind::king) &&
          cells_[castling.rook_from] == make_piece(color, Kind::rook)) {
        setup_.castling_rights |= castling_right(color, wing);
      } else {
        warnings_.push_back(
            Message("fen.castling_dropped", letter, square_name(castling.king_from), square_name(castling.rook_from)));
      }
    }
  }

  /// The waiting side's pawn that may just have crossed this square, or Square::none.
  Square pawn_that_crossed(Square crossed) const {
    const Color owner = ~setup_.side;
    const int step = forward(owner);
    const int crossed_after = game_.relative_rank(owner, crossed) - 1;
    if (crossed_after < 1) return Square::none;
    const Square home = crossed - crossed_after * step;
    int steps = 0;
    while (steps < game_.first_pawn_steps && cells_[home + steps * step] == Piece::none) ++steps;
    const Square reached = home + steps * step;
    return steps > crossed_after && cells_[reached] == make_piece(owner, Kind::pawn) ? reached : Square::none;
  }

  void read_en_passant(std::string_view field) {
    EnPassant& en_passant = setup_.en_passant;
    for (std::string_view rest = field; !rest.empty();) {
      const auto square = take_square(rest, game_.files, game_.ranks);
      if (!square) throw InputError(Message("fen.bad_en_passant", quote(field)));
      if (rest.starts_with(',')) rest.remove_prefix(1);
      const Square pawn = pawn_that_crossed(*square);
      if (pawn == Square::none || (en_passant.pawn != Square::none && en_passant.pawn != pawn)) {
        warnings_.push_back(Message("fen.en_passant_dropped", square_name(*square)));
        continue;
      }
      en_passant.pawn = pawn;
      en_passant.squares[game_.relative_rank(~setup_.side, *square) - 2] = *square;
    }
  }

  void read_powers(std::string_view field) {
    if (!game_.fairy_pieces) throw InputError(Message("fen.no_seventh_field", "chess", quote(field)));
    for (const char letter : field) {
      if (letter == '-') continue;
      const Kind power = kind_from_letter(letter);
      const Color color = color_of_letter(letter);
      if (power == Kind::none || power == Kind::joker) {
        throw InputError(Message("fen.unknown_power", quote(field), "PNBRQKGA"));
      }
      if (setup_.power[color] != Kind::none) {
        throw InputError(Message("fen.two_powers", quote(field), side_noun(color)));
      }
      setup_.power[color] = power;
    }
  }

  const Description& game_;
  std::vector<Message>& warnings_;
  Setup setup_;
  BySquare<Piece> cells_;
};

std::string or_dash(const std::string& field) { return field.empty() ? "-" : field; }

/// Bulldog's armies face each other as if the board were turned round; those of chess, as in a mirror.
template <const Description& D>
std::string fen_of(const Position<D>& position, bool flipped) {
  const bool turned = flipped && D.white_king_file != D.black_king_file;
  const auto other_color = [&](Color color) { return flipped ? ~color : color; };
  const auto other_square = [&](Square square) {
    return square_at(turned ? D.files - 1 - file_of(square) : file_of(square),
                     flipped ? D.ranks - 1 - rank_of(square) : rank_of(square));
  };

  const std::string board = write_fen_board(D.files, D.ranks, [&](Square square) {
    const Piece piece = position.board()[other_square(square)];
    return piece == Piece::none ? '\0' : fen_letter(other_color(color_of(piece)), kind_of(piece));
  });

  std::string rights;
  std::string powers;
  for (const Color color : both_colors) {
    for (const Wing wing : both_wings) {
      const Wing other_wing = (wing == Wing::kingside) == turned ? Wing::queenside : Wing::kingside;
      if (position.has_castling_right(other_color(color), other_wing)) rights += castling_letter(color, wing);
    }
    const Kind power = position.power(other_color(color));
    if (D.fairy_pieces && power != Kind::none) powers += fen_letter(color, power);
  }

  std::array<Square, 2> squares = position.en_passant().squares;
  for (Square& square : squares) square = square == Square::none ? square : other_square(square);
  if (squares[1] < squares[0]) std::swap(squares[0], squares[1]);
  std::string crossed;
  for (const Square square : squares) crossed += square == Square::none ? "" : square_name(square);

  return fmt::format("{} {} {} {} {} {}{}{}", board, other_color(position.side_to_move()) == Color::white ? 'w' : 'b',
                     or_dash(rights), or_dash(crossed), position.clock(), position.move_number(),
                     powers.empty() ? "" : " ", powers);
}

}  // namespace

template <const Description& D>
Position<D> Notation<D>::read_fen(std::string_view fen, const OptionValues& rules, std::vector<Message>& warnings) {
  const Position<D> position(SetupReader(D, warnings).read(split_fen(fen)), rules);
  const Color waiting = ~position.side_to_move();
  if (const Square exposer = position.exposer(waiting); exposer != Square::none) {
    throw InputError(
        Message("fen.king_exposed", side_noun(~waiting), side_noun(waiting), the_piece_on(position.board(), exposer)));
  }
  return position;
}

template <const Description& D>
std::string Notation<D>::write_fen(const Position<D>& position) {
  return fen_of(position, false);
}

template <const Description& D>
std::string Notation<D>::flipped_fen(const Position<D>& position) {
  return fen_of(position, true);
}

#define GAMBETA_INSTANTIATE(D)                                                                              \
  template Position<D> Notation<D>::read_fen(std::string_view, const OptionValues&, std::vector<Message>&); \
  template std::string Notation<D>::write_fen(const Position<D>&);                                          \
  template std::string Notation<D>::flipped_fen(const Position<D>&);
GAMBETA_EACH_BULLDOG_GAME(GAMBETA_INSTANTIATE)
#undef GAMBETA_INSTANTIATE

}  // namespace gambeta::bulldog

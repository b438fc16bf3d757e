#include "variants/board/fen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/royal/army.hpp"
#include "variants/royal/scene.hpp"

namespace gambeta::royal {
namespace {

Color color_of_letter(char letter) { return is_upper(letter) ? Color::white : Color::black; }

class SetupReader {
 public:
  SetupReader(const Conventions& game, std::vector<Message>& warnings) : game_(game), warnings_(warnings) {}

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
    const Kind kind = game_.kind_with_letter(letter);
    if (kind == Kind::none) {
      throw InputError(Message("fen.unknown_piece", letter, square_name(square)));
    }
    if (kind == Kind::pawn) check_pawn(color_of_letter(letter), square);
    cells_[square] = make_piece(color_of_letter(letter), kind);
    setup_.pieces.emplace_back(square, cells_[square]);
  }

  void check_pawn(Color color, Square square) const {
    const int rank = game_.relative_rank(color, square);
    if (game_.may_hold_pawn(color, square)) return;
    throw InputError(Message(rank == 0 || rank == game_.ranks - 1 ? "fen.pawn_on_edge" : "fen.pawn_unpromoted",
                             square_name(square)));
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
      const std::optional<Castling>& castling = game_.castling(color, wing);
      if (!castling) {
        warnings_.emplace_back("fen.no_castling", letter);
      } else if (cells_[castling->king_from] == make_piece(color, Kind::king) &&
                 cells_[castling->rook_from] == make_piece(color, game_.rook)) {
        setup_.castling_rights |= castling_right(color, wing);
      } else {
        warnings_.push_back(Message("fen.castling_dropped", letter, square_name(castling->king_from),
                                    square_name(castling->rook_from)));
      }
    }
  }

  void read_en_passant(std::string_view field) {
    EnPassant& en_passant = setup_.en_passant;
    for (std::string_view rest = field; !rest.empty();) {
      const auto square = take_square(rest, game_.files, game_.ranks);
      if (!square) throw InputError(Message("fen.bad_en_passant", quote(field)));
      if (rest.starts_with(',')) rest.remove_prefix(1);
      const auto [pawn, steps] = pawn_that_may_have_crossed(game_, cells_, ~setup_.side, *square, true);
      if (pawn == Square::none || (en_passant.pawn != Square::none && en_passant.pawn != pawn)) {
        warnings_.push_back(Message("fen.en_passant_dropped", square_name(*square)));
        continue;
      }
      en_passant.pawn = pawn;
      en_passant.squares[2 - steps] = *square;
    }
  }

  void read_powers(std::string_view field) {
    std::string powers;
    for (const PieceKind& piece : game_.pieces) powers.append(piece.imitates ? 0 : 1, piece.letter);
    if (powers.size() == game_.pieces.size())
      throw InputError(Message("fen.no_seventh_field", game_.name, quote(field)));
    for (const char letter : field) {
      if (letter == '-') continue;
      const Kind power = game_.kind_with_letter(letter);
      const Color color = color_of_letter(letter);
      if (power == Kind::none || game_.piece(power).imitates) {
        throw InputError(Message("fen.unknown_power", quote(field), powers));
      }
      if (setup_.power[color] != Kind::none) {
        throw InputError(Message("fen.two_powers", quote(field), side_noun(color)));
      }
      setup_.power[color] = power;
    }
  }

  const Conventions& game_;
  std::vector<Message>& warnings_;
  Setup setup_;
  BySquare<Piece> cells_;
};

std::string or_dash(const std::string& field) { return field.empty() ? "-" : field; }

}  // namespace

Crossing pawn_that_may_have_crossed(const Conventions& game, const BySquare<Piece>& cells, Color owner, Square crossed,
                                    bool just_now) {
  const int step = forward(owner);
  const auto is_inside = [&](Square square) { return on_board(square, game.files, game.ranks); };
  const bool may_be_transparent = std::ranges::any_of(game.pieces, &PieceKind::opens_lines);
  const auto was_passed = [&](Square square) { return may_be_transparent || cells[square] == Piece::none; };
  for (const auto& [before, after] : {std::pair(1, 1), std::pair(2, 1), std::pair(1, 2)}) {
    const Square home = crossed - before * step;
    const Square pawn = crossed + after * step;
    if (!is_inside(home) || !is_inside(pawn) || (game.long_steps[owner][home] >> (before + after) & 1U) == 0 ||
        cells[pawn] != make_piece(owner, Kind::pawn) || cells[crossed] != Piece::none || !was_passed(pawn - step)) {
      continue;
    }
    if (!just_now || (cells[home] == Piece::none && was_passed(home + step))) return {pawn, after};
  }
  return {};
}

Setup read_setup(const Conventions& game, std::string_view fen, std::vector<Message>& warnings) {
  return SetupReader(game, warnings).read(split_fen(fen));
}

void check_waiting_king(const Scene& scene, std::vector<Message>& warnings) {
  const Color waiting = ~scene.state.side;
  const Square exposer = scene.exposer(waiting);
  if (exposer == Square::none) return;
  const Message fault("fen.king_exposed", side_noun(~waiting), side_noun(waiting), scene.the_piece_on(exposer));
  const auto takes_king = [&](Move move) { return move.to() == scene.king(waiting); };
  if (!scene.game.allows_cross_check || !scene.in_check() || std::ranges::any_of(scene.legal_moves(), takes_king))
    throw InputError(fault);
  warnings.push_back(fault);
}

std::string write_fen(const Scene& scene, bool flipped) {
  const Conventions& game = scene.game;
  const Setup& state = scene.state;
  const bool turned = flipped && game.is_turned;
  const auto other_color = [&](Color color) { return flipped ? ~color : color; };
  const auto other_square = [&](Square square) {
    return square_at(turned ? game.files - 1 - file_of(square) : file_of(square),
                     flipped ? game.ranks - 1 - rank_of(square) : rank_of(square));
  };
  const auto letter = [&](Color color, Kind kind) {
    return color == Color::white ? game.letter(kind) : lower_case(game.letter(kind));
  };

  const std::string board = write_fen_board(game.files, game.ranks, [&](Square square) {
    const Piece piece = scene.board[other_square(square)];
    return letter(other_color(color_of(piece)), kind_of(piece));
  });

  std::string rights;
  std::string powers;
  for (const Color color : both_colors) {
    for (const Wing wing : both_wings) {
      const Wing other_wing = (wing == Wing::kingside) == turned ? Wing::queenside : Wing::kingside;
      if (state.has_castling_right(other_color(color), other_wing)) rights += castling_letter(color, wing);
    }
    if (const Kind power = state.power[other_color(color)]; power != Kind::none) powers += letter(color, power);
  }

  std::array<Square, 2> squares = state.en_passant.squares;
  for (Square& square : squares) square = square == Square::none ? square : other_square(square);
  if (squares[1] < squares[0]) std::swap(squares[0], squares[1]);
  std::string crossed;
  for (const Square square : squares) crossed += square == Square::none ? "" : square_name(square);

  return fmt::format("{} {} {} {} {} {}{}{}", board, other_color(state.side) == Color::white ? 'w' : 'b',
                     or_dash(rights), or_dash(crossed), state.clock, state.move_number, powers.empty() ? "" : " ",
                     powers);
}

}  // namespace gambeta::royal

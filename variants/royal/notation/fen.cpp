#include "variants/board/fen.hpp"

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"
#include "variants/royal/notation/notation.hpp"

namespace gambeta::royal {
namespace {

constexpr int most_checks = 99;

Color color_of_letter(char letter) { return is_upper(letter) ? Color::white : Color::black; }

int castling_rank_of(const Ruleset& rules, Color color) {
  return color == Color::white ? rules.castling_rank : rules.ranks - 1 - rules.castling_rank;
}

/// Of several, the one nearest to where chess has it.
Square castling_king(const Ruleset& rules, const BySquare<Piece>& cells, Color color) {
  Square found = Square::none;
  const auto off_centre = [&](Square square) { return std::abs(file_of(square) - rules.files / 2); };
  for (int file = 0; file < rules.files && rules.castling_rank < rules.ranks; ++file) {
    const Square square = square_at(file, castling_rank_of(rules, color));
    if (cells[square] != make_piece(color, rules.sides[color].castling_king)) continue;
    if (found == Square::none || off_centre(square) < off_centre(found)) found = square;
  }
  return found;
}

bool is_castling_rook(const Ruleset& rules, Piece piece, Color color) {
  return belongs_to(piece, color) && rules.sides[color].castling_rooks.contains(kind_of(piece));
}

class SetupReader {
 public:
  SetupReader(const Ruleset& rules, bool is_shuffled, std::vector<Message>& warnings)
      : rules_(rules), is_shuffled_(is_shuffled), warnings_(warnings) {}

  Setup read(const FenFields& fields) {
    setup_.side = fields.side;
    setup_.clock = fields.clock;
    setup_.move_number = fields.move_number;
    setup_.castlings = rules_.castlings;
    setup_.checks_left = rules_.checks_to_give;
    read_fen_board(fields.board, rules_.files, rules_.ranks,
                   [this](Square square, char letter) { place(square, letter); });
    for (const Color color : both_colors) check_army(color);
    for (const char letter : fields.castling) {
      if (letter != '-') read_castling(letter, fields.castling);
    }
    if (fields.en_passant != "-") read_en_passant(fields.en_passant);
    if (!fields.checks.empty()) read_checks(fields.checks);
    if (fields.seventh != "-") read_powers(fields.seventh);
    return std::move(setup_);
  }

 private:
  void place(Square square, char letter) {
    const Kind kind = rules_.kind_with_letter(letter);
    if (kind == Kind::none) throw InputError(Message("fen.unknown_piece", letter, square_name(square)));
    const Color color = color_of_letter(letter);
    if (kind == Kind::pawn && !rules_.may_hold_pawn(color, square)) {
      const bool is_on_edge = rank_of(square) == 0 || rank_of(square) == rules_.ranks - 1;
      throw InputError(Message(is_on_edge ? "fen.pawn_on_edge" : "fen.pawn_unpromoted", square_name(square)));
    }
    cells_[square] = make_piece(color, kind);
    setup_.pieces.push_back({cells_[square], square});
  }

  void check_army(Color color) const {
    int pieces = 0;
    int kings = 0;
    int moves = 0;
    for (const auto [piece, square] : setup_.pieces) {
      if (!belongs_to(piece, color)) continue;
      ++pieces;
      kings += kind_of(piece) == Kind::king ? 1 : 0;
      moves += rules_.most_moves[kind_of(piece)];
    }
    if (kings != (rules_.sides[color].has_king ? 1 : 0)) {
      throw InputError(
          Message(rules_.sides[color].has_king ? "fen.king_count" : "fen.no_king_here", side_noun(color), kings));
    }
    if (pieces > max_pieces_a_side)
      throw InputError(Message("fen.piece_count", side_noun(color), pieces, max_pieces_a_side));
    if (moves > Position::max_moves) throw InputError(Message("fen.move_count", side_noun(color), Position::max_moves));
  }

  /// A right is named by its wing, or by its rook's file, which may then be anywhere.
  void read_castling(char letter, std::string_view field) {
    const Color color = color_of_letter(letter);
    const int file = lower_case(letter) - 'a';
    const Square king = castling_king(rules_, cells_, color);
    const bool names_wing = lower_case(letter) == 'k' || lower_case(letter) == 'q';
    if (!names_wing && (file < 0 || file >= rules_.files)) throw InputError(Message("fen.bad_castling", quote(field)));
    const bool is_kingside = names_wing ? lower_case(letter) == 'k' : file > (king == Square::none ? 0 : file_of(king));
    const Wing wing = is_kingside ? Wing::kingside : Wing::queenside;
    Castling way = rules_.castlings[color][wing];
    if (way.king_to == Square::none || (way.rook_from == Square::none && names_wing && !is_shuffled_)) {
      warnings_.emplace_back("fen.no_castling", letter);
      return;
    }
    if (!names_wing) way = {king, way.king_to, square_at(file, castling_rank_of(rules_, color)), way.rook_to};
    if (names_wing && is_shuffled_) way = outermost_castling(rules_, cells_, color, wing);
    if (cells_[way.king_from] == make_piece(color, rules_.sides[color].castling_king) &&
        is_castling_rook(rules_, cells_[way.rook_from], color)) {
      setup_.castling_rights |= castling_right(color, wing);
      setup_.castlings[color][wing] = way;
    } else if (names_wing && !is_shuffled_) {
      warnings_.push_back(
          Message("fen.castling_dropped", letter, square_name(way.king_from), square_name(way.rook_from)));
    } else {
      warnings_.emplace_back("fen.castling_unplaced", letter, castling_rank_of(rules_, color) + 1);
    }
  }

  /// Where two pieces could have crossed the squares, the field names the one that did.
  void read_en_passant(std::string_view field) {
    std::vector<Square> listed;
    for (std::string_view rest = field; !rest.empty();) {
      const auto square = take_square(rest, rules_.files, rules_.ranks);
      if (!square) throw InputError(Message("fen.bad_en_passant", quote(field)));
      if (rest.starts_with(',')) rest.remove_prefix(1);
      listed.push_back(*square);
    }
    EnPassant& en_passant = setup_.en_passant;
    std::vector<Square> unused;
    for (const Square square : listed) {
      std::vector<EnPassant> found = crossings_of(rules_, cells_, ~setup_.side, square, true);
      std::stable_partition(found.begin(), found.end(),
                            [&](const EnPassant& one) { return std::ranges::count(listed, one.pawn) > 0; });
      std::erase_if(
          found, [&](const EnPassant& one) { return en_passant.pawn != Square::none && one.pawn != en_passant.pawn; });
      if (found.empty()) {
        unused.push_back(square);
      } else {
        en_passant = {found[0].pawn, found[0].step, static_cast<std::uint16_t>(en_passant.squares | found[0].squares)};
      }
    }
    for (const Square square : unused) {
      if (square != en_passant.pawn) warnings_.push_back(Message("fen.en_passant_dropped", square_name(square)));
    }
  }

  void read_checks(std::string_view field) {
    if (rules_.checks_to_give[Color::white] == 0) throw InputError(Message("fen.no_checks", rules_.name, quote(field)));
    const bool counts_given = field.starts_with('+');
    const std::vector<std::string_view> parts = split(field.substr(counts_given ? 1 : 0), '+');
    for (const Color color : both_colors) {
      const std::int64_t count = parts.size() == 2 ? read_integer(parts[static_cast<int>(color)]).value_or(-1) : -1;
      const std::int64_t left = counts_given ? rules_.checks_to_give[color] - count : count;
      if (count < 0 || left < 0 || left > most_checks)
        throw InputError(Message("fen.bad_checks", quote(field), most_checks));
      setup_.checks_left[color] = static_cast<std::uint8_t>(left);
    }
  }

  void read_powers(std::string_view field) {
    if (rules_.imitators.empty()) throw InputError(Message("fen.no_seventh_field", rules_.name, quote(field)));
    for (const char letter : field) {
      if (letter == '-') continue;
      const Kind power = rules_.kind_with_letter(letter);
      const Color color = color_of_letter(letter);
      if (power == Kind::none || rules_.imitators.contains(power)) {
        std::string powers;
        for (const PieceKind& piece : rules_.pieces) powers.append(piece.imitates ? 0 : 1, piece.letter);
        throw InputError(Message("fen.unknown_power", quote(field), powers));
      }
      if (setup_.power[color] != Kind::none)
        throw InputError(Message("fen.two_powers", quote(field), side_noun(color)));
      setup_.power[color] = power;
    }
  }

  const Ruleset& rules_;
  bool is_shuffled_;
  std::vector<Message>& warnings_;
  Setup setup_;
  BySquare<Piece> cells_;
};

class FenWriter {
 public:
  FenWriter(const Position& position, bool flipped)
      : position_(position), rules_(position.rules()), flipped_(flipped), turned_(flipped && rules_.is_turned) {}

  std::string write() const {
    std::string fen = write_fen_board(rules_.files, rules_.ranks, [&](Square square) {
      const Piece piece = position_.board()[other(square)];
      return kind_of(piece) == Kind::none ? '\0' : letter(other(color_of(piece)), kind_of(piece));
    });
    fen += other(position_.side_to_move()) == Color::white ? " w " : " b ";
    append_or_dash(fen, rights());
    append_or_dash(fen += ' ', crossed());
    if (rules_.checks_to_give[Color::white] != 0) {
      fen +=
          fmt::format(" {}+{}", position_.checks_left(other(Color::white)), position_.checks_left(other(Color::black)));
    }
    for (const int counter : {position_.clock(), position_.move_number()})
      (fen += ' ') += fmt::format_int(counter).c_str();
    std::string powers;
    for (const Color color : both_colors) {
      if (const Kind power = position_.power(other(color)); power != Kind::none) powers += letter(color, power);
    }
    if (!powers.empty()) fen += ' ' + powers;
    return fen;
  }

 private:
  static void append_or_dash(std::string& fen, const std::string& field) { field.empty() ? fen += '-' : fen += field; }
  static char in_case_of(Color color, char upper) { return color == Color::white ? upper : lower_case(upper); }
  char letter(Color color, Kind kind) const { return in_case_of(color, rules_.letter(kind)); }
  Color other(Color color) const { return flipped_ ? ~color : color; }
  Square other(Square square) const {
    return square_at(turned_ ? rules_.files - 1 - file_of(square) : file_of(square),
                     flipped_ ? rules_.ranks - 1 - rank_of(square) : rank_of(square));
  }

  /// By wings where any reader of this game would find the same rook, and else by the rook's file.
  std::string rights() const {
    std::string text;
    for (const Color color : both_colors) {
      for (const Wing wing : both_wings) {
        const Wing own_wing = (wing == Wing::kingside) == turned_ ? Wing::queenside : Wing::kingside;
        if (!position_.has_castling_right(other(color), own_wing)) continue;
        const Castling& way = position_.castling(other(color), own_wing);
        const Castling usual = rules_.is_chess960
                                   ? outermost_castling(rules_, position_.board().cells(), other(color), own_wing)
                                   : rules_.castlings[other(color)][own_wing];
        text += way == usual ? castling_letter(color, wing)
                             : in_case_of(color, static_cast<char>('A' + file_of(other(way.rook_from))));
      }
    }
    return text;
  }

  std::string crossed() const {
    const EnPassant& en_passant = position_.en_passant();
    std::vector<Square> squares;
    bool has_rival = false;
    en_passant.for_each_square([&](Square square) {
      squares.push_back(other(square));
      for (const EnPassant& one :
           crossings_of(rules_, position_.board().cells(), ~position_.side_to_move(), square, true)) {
        has_rival |= one.pawn != en_passant.pawn;
      }
    });
    if (has_rival) squares.push_back(other(en_passant.pawn));
    std::ranges::sort(squares);
    std::string text;
    for (const Square square : squares) text += square_name(square);
    return text;
  }

  const Position& position_;
  const Ruleset& rules_;
  bool flipped_;
  bool turned_;
};

}  // namespace

std::vector<EnPassant> crossings_of(const Ruleset& rules, const BySquare<Piece>& cells, Color owner, Square crossed,
                                    bool just_now) {
  std::vector<EnPassant> found;
  const bool may_pass_pieces = !rules.givers[Aura::transparency].empty();
  for (const Square to : cells[crossed] == Piece::none ? std::span(rules.squares) : std::span<const Square>()) {
    if (!belongs_to(cells[to], owner) || !rules.sides[owner].en_passant_kinds.contains(kind_of(cells[to]))) continue;
    const Movement& movement = rules.movement(cells[to]);
    for (const Way& way : movement.paths) {
      Square from = to;
      for (int leaps = 1; leaps <= way.most && on_board(from += -way.step, rules.files, rules.ranks); ++leaps) {
        if (leaps < way.fewest || (way.home & rules.sides[owner].long_steps[from]) == 0) continue;
        EnPassant crossing = crossing_of(movement, from, to);
        const bool is_leap = way.most == 1 && way.mode == Stride::Mode::plain;
        bool is_clear = !just_now || cells[from] == Piece::none;
        crossing.for_each_square([&](Square square) {
          is_clear &= may_pass_pieces || is_leap || way.hops() || cells[square] == Piece::none;
        });
        if (!is_clear || !crossing.has(crossed)) continue;
        crossing.squares = 1U << (to - crossed) / crossing.step;
        found.push_back(crossing);
      }
    }
  }
  return found;
}

Castling outermost_castling(const Ruleset& rules, const BySquare<Piece>& cells, Color color, Wing wing) {
  Castling way = rules.castlings[color][wing];
  way.king_from = castling_king(rules, cells, color);
  way.rook_from = square_at(rules.castling_rook_file[wing], castling_rank_of(rules, color));
  for (; way.king_from != Square::none && (way.rook_from - way.king_from) * toward(wing) > 0;
       way.rook_from += -toward(wing)) {
    if (is_castling_rook(rules, cells[way.rook_from], color)) return way;
  }
  return {};
}

Position Notation::read_fen(const Ruleset& rules, const Agreement& agreement, std::string_view fen,
                            std::vector<Message>& warnings) {
  const Setup setup = SetupReader(rules, rules.is_chess960 || agreement.chess960, warnings).read(split_fen(fen));
  const Position position(setup, rules, agreement);
  const Color waiting = ~setup.side;
  if (const Square exposer = position.exposer(waiting); exposer != Square::none) {
    throw InputError(
        Message("fen.king_exposed", side_noun(~waiting), side_noun(waiting), the_piece_on(position, exposer)));
  }
  return position;
}

std::string Notation::write_fen(const Position& position) { return FenWriter(position, false).write(); }

std::string Notation::flipped_fen(const Position& position) { return FenWriter(position, true).write(); }

}  // namespace gambeta::royal

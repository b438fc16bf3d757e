#include "variants/defined/variant.hpp"

#include <cstdlib>

#include "variants/board/fen.hpp"
#include "variants/defined/game.hpp"
#include "variants/defined/keys.hpp"
#include "variants/defined/values.hpp"
#include "variants/game_of.hpp"

namespace gambeta::defined {
namespace {

/// What the ruleset learns from the start position.
class StartReader {
 public:
  StartReader(Ruleset& rules, const Definition& definition, const Section& section)
      : rules_(rules), definition_(definition), section_(section), fields_(split_fen(definition.start_fen)) {}

  void read() {
    read_fen_board(fields_.board, rules_.files, rules_.ranks, [&](Square square, char letter) {
      const Color color = is_upper(letter) ? Color::white : Color::black;
      const Kind kind = rules_.kind_with_letter(letter);
      cells_[square] = make_piece(color, kind);
      if (kind == Kind::king) kings_[color] = square;
      if (kind == Kind::pawn && rules_.relative_rank(color, square) == 0) rules_.pawns_start_on_first_rank = true;
      if (kind != Kind::pawn && kind != Kind::king) rules_.full_force += rules_.exchange_value[kind];
    });
    rules_.is_turned = file_of(kings_[Color::white]) != file_of(kings_[Color::black]) ||
                       std::ranges::any_of(rules_.strides.items, is_lopsided);
    for (const Color color : both_colors) {
      for (const Wing wing : both_wings) {
        if (definition_.castling && rules_.rook != Kind::none) read_castling(color, wing);
      }
    }
  }

 private:
  static bool is_lopsided(const std::vector<Stride>& strides) {
    return std::ranges::any_of(strides, [&](Stride stride) {
      stride.files = -stride.files;
      return !std::binary_search(strides.begin(), strides.end(), stride);
    });
  }

  void read_castling(Color color, Wing wing) {
    const Square king = kings_[color];
    if (king == Square::none || rules_.relative_rank(color, king) != definition_.castling_rank) return;
    const int step = wing == Wing::kingside ? 1 : -1;
    Square rook = Square::none;
    for (Square square = king + step; on_board(square, rules_.files, rules_.ranks); square += step) {
      if (cells_[square] == make_piece(color, rules_.rook)) rook = square;
    }
    if (rook == Square::none) return;

    const int side = static_cast<int>(wing);
    const std::optional<int> own_file = color == Color::black ? definition_.black_castling_files[side] : std::nullopt;
    const int file = own_file.value_or(definition_.castling_files[side]);
    const Square to = square_at(file, rank_of(king));
    const bool is_too_near = file >= rules_.files || (to - king) * step < 2;
    if (!is_too_near && rules_.own[cells_[king]]->reach(king, to) == 0) {
      return rules_.allow_castling(color, wing, {king, to, rook, to - step});
    }
    if (fields_.castling.find(castling_letter(color, wing)) == std::string_view::npos) return;
    const std::string key =
        fmt::format("castling{}File{}", side == 0 ? "Kingside" : "Queenside", own_file ? "Black" : "");
    throw finding_at(section_, key,
                     Message(is_too_near ? "definition.castling_too_near" : "definition.castling_is_a_move",
                             square_name(king), square_name(to)));
  }

  Ruleset& rules_;
  const Definition& definition_;
  const Section& section_;
  FenFields fields_;
  BySquare<Piece> cells_;
  ByColor<Square> kings_;
};

Message piece_rule(const PieceKind& piece) {
  std::vector<Message> sentences;
  if (piece.imitates) {
    sentences.emplace_back("rule.imitates");
  } else if (piece.betza.empty()) {
    sentences.emplace_back("rule.immobile");
  } else {
    const bool captures = std::ranges::any_of(read_betza(piece.betza), &Stride::captures);
    sentences.emplace_back(captures ? "rule.betza" : "rule.betza_without_captures", piece.betza);
  }
  if (piece.shields) sentences.emplace_back("rule.shields");
  if (piece.opens_lines) sentences.emplace_back("rule.opens_lines");
  return Message("rule.piece", piece.noun(), Message::joined("rule.sentences", sentences));
}

std::vector<RuleNote> statement(const Ruleset& rules) {
  const char king = rules.letter(Kind::king);
  std::vector<RuleNote> notes{{Message("rule.defined", rules.files, rules.ranks), king}};
  for (const PieceKind& piece : rules.pieces) {
    const bool is_known =
        !piece.figurine.empty() && !piece.shields && !piece.opens_lines &&
        (piece.is_pawn ||
         piece.betza == orthodox_piece(piece.name == "knight" ? 'N' : upper_case(piece.name[0])).betza);
    if (!is_known) notes.push_back({piece_rule(piece), piece.letter});
  }
  if (rules.pieces.front().is_pawn) {
    ByColor<std::string> choices;
    for (const Color color : both_colors) {
      for (const Kind kind : rules.promotions[color]) choices[color] += rules.letter(kind);
    }
    const auto letters = [&](Color color) { return in_piece_letters(choices[color].empty() ? "-" : choices[color]); };
    notes.push_back({choices[Color::white] == choices[Color::black]
                         ? Message("rule.promotions", letters(Color::white))
                         : Message("rule.promotions_by_side", letters(Color::white), letters(Color::black)),
                     rules.letter(Kind::pawn)});
  }
  std::vector<Message> castlings;
  for (const Color color : both_colors) {
    for (const std::optional<Castling>& way : rules.castlings[color]) {
      if (way) castlings.push_back(Message::literal(square_name(way->king_from) + "–" + square_name(way->king_to)));
    }
  }
  notes.push_back(
      {castlings.empty() ? Message("rule.no_castling") : Message("rule.castling", one_of(castlings)), king});

  std::vector<Message> endings{Message(rules.stalemate_value == 0  ? "rule.stalemate_draws"
                                       : rules.stalemate_value > 0 ? "rule.stalemate_wins"
                                                                   : "rule.stalemate_loses")};
  if (rules.has_orthodox_king) endings.emplace_back("rule.material_draws");
  if (rules.draw_plies != 0) endings.emplace_back("rule.moves_draw", rules.draw_plies / 2);
  if (rules.draw_occurrences != 0) endings.emplace_back("rule.repetition_draws", rules.draw_occurrences);
  notes.push_back({Message("rule.endings", Message::joined("rule.sentences", endings)), lower_case(king)});
  return notes;
}

}  // namespace

std::shared_ptr<Variant> make_variant(const Definition& definition, const Section& section,
                                      std::vector<Finding>& warnings) {
  const auto rules = std::make_shared<Ruleset>(definition);
  auto variant = std::make_shared<Variant>();
  try {
    StartReader(*rules, definition, section).read();
    std::vector<Message> dropped;
    variant->start_fen =
        Position::Notation::write_fen(Position::Notation::read_fen(*rules, definition.start_fen, *rules, dropped));
    for (const Message& message : dropped) {
      if (message.code() == "fen.king_exposed") throw InputError(message);
      // A game without castling often keeps its parent's start position.
      if (definition.castling || message.code() != "fen.no_castling")
        warnings.push_back(finding_at(section, "startFen", message));
    }
  } catch (const InputError& error) {
    throw finding_at(section, "startFen", error.message());
  }

  variant->name = definition.name;
  variant->title = definition.title.empty() ? definition.name : definition.title;
  variant->family = "defined";
  variant->files = rules->files;
  variant->ranks = rules->ranks;
  variant->pieces = rules->pieces;
  for (const Color color : both_colors) {
    for (const Kind kind : rules->promotions[color]) {
      if (variant->promotions.find(rules->letter(kind)) == std::string::npos)
        variant->promotions += rules->letter(kind);
    }
    for (const std::optional<Castling>& way : rules->castlings[color]) {
      if (way) variant->castling_steps = std::max(variant->castling_steps, std::abs(way->king_to - way->king_from));
    }
  }
  Definition tidy = definition;
  tidy.start_fen = variant->start_fen;
  variant->definition = write_definition(tidy);
  variant->statement = [rules](const OptionValues&) { return statement(*rules); };
  decide_as_chess(*variant);
  variant->factory = [rules](const Variant& self, std::string_view fen, const OptionValues& options, auto& dropped) {
    return std::make_unique<GameOf<Position>>(self, options,
                                              Position::Notation::read_fen(*rules, fen, *rules, dropped));
  };
  variant->weights = derive_weights(*rules);
  variant->inputs = network_inputs(rules->files, rules->ranks);
  variant->bench_fens = {variant->start_fen};
  return variant;
}

}  // namespace gambeta::defined

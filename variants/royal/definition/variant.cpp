#include "variants/royal/definition/variant.hpp"

#include <algorithm>

#include "variants/board/fen.hpp"
#include "variants/board/text.hpp"
#include "variants/game_of.hpp"
#include "variants/royal/definition/keys.hpp"
#include "variants/royal/definition/shuffle.hpp"
#include "variants/royal/definition/statement.hpp"
#include "variants/royal/evaluation/inputs.hpp"
#include "variants/royal/evaluation/terms.hpp"
#include "variants/royal/evaluation/values.hpp"
#include "variants/royal/game.hpp"

namespace gambeta::royal {
namespace {

/// What the ruleset learns from the start position.
class StartReader {
 public:
  StartReader(Ruleset& rules, const Definition& definition, const Section& section, std::string_view fen)
      : rules_(rules), definition_(definition), section_(section), fields_(split_fen(fen)) {}

  void read() {
    int men = 0;
    read_fen_board(fields_.board, rules_.files, rules_.ranks, [&](Square square, char letter) {
      const Color color = is_upper(letter) ? Color::white : Color::black;
      const Kind kind = rules_.kind_with_letter(letter);
      cells_[square] = make_piece(color, kind);
      ++men;
      if (kind == Kind::king) kings_[color] = square;
      if (kind == Kind::pawn && rules_.relative_rank(color, square) == 0)
        rules_.sides[color].pawns_start_on_first_rank = true;
      if (kind != Kind::pawn && kind != Kind::king) rules_.full_force += rules_.exchange_value[kind];
    });
    const bool may_start_there = std::ranges::any_of(rules_.sides.items, &SideRules::pawns_start_on_first_rank);
    for (const Color color : both_colors) {
      rules_.sides[color].has_king = kings_[color] != Square::none;
      rules_.sides[color].pawns_start_on_first_rank = may_start_there;
      for (const Wing wing : both_wings) {
        if (definition_.castling) read_castling(color, wing);
      }
      if (definition_.counts_checks) {
        const std::string_view count =
            fields_.checks.empty() ? "1" : split(fields_.checks, '+')[static_cast<int>(color)];
        rules_.checks_to_give[color] = std::clamp<std::int64_t>(read_integer(count).value_or(1), 1, UINT8_MAX);
      }
    }
    const bool has_both = kings_[Color::white] != Square::none && kings_[Color::black] != Square::none;
    rules_.is_turned = (has_both && file_of(kings_[Color::white]) != file_of(kings_[Color::black])) ||
                       std::ranges::any_of(rules_.strides.items, is_lopsided);
    rules_.tier = rules_.lightest_tier();
    rules_.is_about_mate = has_both && !rules_.has_other_endings && rules_.checkmate_value < 0;
    for (int left = 0; left <= network::max_placements; ++left) {
      rules_.bucket_of_men[left] =
          std::clamp(network::buckets * (left - 3) / std::max(men - 2, 1), 0, network::buckets - 1);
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
    const int side = static_cast<int>(wing);
    const bool is_own_file = color == Color::black && definition_.black_castling_files[side];
    int file = definition_.castling_files[side];
    if (color == Color::black) file = definition_.black_castling_files[side].value_or(file);
    const int rank = color == Color::white ? definition_.castling_rank : rules_.ranks - 1 - definition_.castling_rank;
    if (rules_.sides[color].castling_king == Kind::none || definition_.castling_rank >= rules_.ranks) return;
    const Square to = square_at(file, rank);
    Castling& way = rules_.castlings[color][wing];
    const bool is_taken = wing == Wing::queenside && rules_.castlings[color][Wing::kingside].king_to == to;
    if (!is_taken && on_board(to, rules_.files, rules_.ranks) &&
        on_board(to - toward(wing), rules_.files, rules_.ranks)) {
      way = {.king_to = to, .rook_to = to - toward(wing)};
      if (const Castling found = outermost_castling(rules_, cells_, color, wing); found != Castling{}) way = found;
    } else if (fields_.castling.find(castling_letter(color, wing)) != std::string_view::npos &&
               outermost_castling(rules_, cells_, color, wing) != Castling{}) {
      throw finding_at(
          section_, fmt::format("castling{}File{}", side == 0 ? "Kingside" : "Queenside", is_own_file ? "Black" : ""),
          Message("definition.castling_off_board", square_name(to)));
    }
  }

  Ruleset& rules_;
  const Definition& definition_;
  const Section& section_;
  FenFields fields_;
  BySquare<Piece> cells_;
  ByColor<Square> kings_;
};

/// Completes the ruleset, and gives the start position as it is written.
std::string read_start(Ruleset& rules, const Definition& definition, const Section& section,
                       std::vector<Finding>& warnings) {
  const std::string fen = definition.start_fen + (split_words(definition.start_fen).size() == 1 ? " w" : "");
  try {
    StartReader(rules, definition, section, fen).read();
    std::vector<Message> dropped;
    const Position start = Notation::read_fen(rules, {}, fen, dropped);
    for (const Message& message : dropped) {
      // A game without castling often keeps its parent's start position.
      if (definition.castling || message.code() != "fen.no_castling")
        warnings.push_back(finding_at(section, "startFen", message));
    }
    return Notation::write_fen(start);
  } catch (const InputError& error) {
    throw finding_at(section, "startFen", error.message());
  }
}

Agreement agreement_of(const Ruleset& rules, const OptionValues& options) {
  const auto is_on = [&](std::string_view name) {
    const auto option = options.find(name);
    return option != options.end() && option->second == "true";
  };
  Agreement agreement{
      .barred_promotions = {}, .over_protection = is_on(over_protection_option), .chess960 = is_on(chess960_option)};
  if (const auto allowed = options.find(promotions_option); allowed != options.end()) {
    for (const Kind kind : rules.kinds) {
      if (allowed->second.find(rules.letter(kind)) == std::string::npos) agreement.barred_promotions.insert(kind);
    }
  }
  return agreement;
}

void describe_board(Variant& variant, const Ruleset& rules) {
  variant.files = rules.files;
  variant.ranks = rules.ranks;
  variant.pieces = rules.pieces;
  for (const Color color : both_colors) {
    for (const Kind kind : rules.sides[color].promotions) {
      if (variant.promotions.find(rules.letter(kind)) == std::string::npos) variant.promotions += rules.letter(kind);
    }
    for (const Castling& way : rules.castlings[color].items) {
      if (way.rook_from != Square::none)
        variant.castling_steps = std::max({variant.castling_steps, std::abs(way.king_to - way.king_from), 1});
    }
  }
}

}  // namespace

std::shared_ptr<Variant> make_variant(const Definition& definition, const Section& section,
                                      std::vector<Finding>& warnings) {
  const auto rules = std::make_shared<Ruleset>(definition);
  auto variant = std::make_shared<Variant>();
  Definition tidy = definition;
  tidy.start_fen = variant->start_fen = read_start(*rules, definition, section, warnings);
  variant->name = definition.name;
  variant->title = definition.title.empty() ? definition.name : definition.title;
  variant->family = "defined";
  describe_board(*variant, *rules);
  variant->definition = write_definition(tidy);
  variant->rules_text = write_rules(tidy);
  variant->statement = [rules, tidy](const OptionValues&) { return state_rules(*rules, tidy); };
  variant->shuffled_start = [rules, fen = tidy.start_fen](std::uint64_t seed) {
    return shuffled_start(*rules, fen, seed);
  };
  variant->is_played_shuffled = definition.is_chess960;
  variant->result_on_time = [rules](const BoardView& view, Color flagged) {
    const bool is_bare = rules->is_won_by_mate_alone() && rules->checkmate_value < 0 &&
                         rules->sides[~flagged].has_king &&
                         std::ranges::count(view.pieces, ~flagged, &PieceView::color) == 1;
    return is_bare ? Result::draw : win_for(~flagged);
  };
  variant->result_at_full_time = [](const BoardView&) { return Result::draw; };
  variant->factory = [rules](const Variant& self, std::string_view fen, const OptionValues& options, auto& dropped) {
    return std::make_unique<GameOf<Position>>(self, options,
                                              Notation::read_fen(*rules, agreement_of(*rules, options), fen, dropped));
  };
  variant->weights = derive_weights(*rules);
  variant->inputs = network_inputs(*rules, variant->weights);
  variant->add_worth = [&ruleset = *rules](Weights& weights, char letter, int centipawns) {
    weights.values[weight::material.first + kind_number(ruleset.kind_with_letter(letter))] += {centipawns, centipawns};
  };
  variant->bench_fens = {variant->start_fen};
  return variant;
}

}  // namespace gambeta::royal

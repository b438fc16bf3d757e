#include "variants/royal/definition/statement.hpp"

#include <algorithm>

#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta::royal {
namespace {

Message sentences(const std::vector<Message>& parts) { return Message::joined("rule.sentences", parts); }

Message a_piece(const PieceKind& piece) { return Message("phrase.a", piece.noun()); }

/// Whole ranks by their numbers, and other squares by their names.
Message region_text(const Ruleset& rules, const BySquare<bool>& region) {
  std::vector<Message> parts;
  for (int rank = 0; rank < rules.ranks; ++rank) {
    std::vector<Message> names;
    for (int file = 0; file < rules.files; ++file) {
      if (region[square_at(file, rank)]) names.push_back(Message::literal(square_name(square_at(file, rank))));
    }
    if (std::ssize(names) == rules.files) names = {Message("phrase.rank", rank + 1)};
    parts.insert(parts.end(), names.begin(), names.end());
  }
  return parts.empty() ? Message("phrase.no_square") : one_of(parts);
}

class Statement {
 public:
  Statement(const Ruleset& rules, const Definition& definition) : rules_(rules), definition_(definition) {}

  std::vector<RuleNote> notes() {
    const bool has_kings = rules_.sides[Color::white].has_king || rules_.sides[Color::black].has_king;
    const bool may_mate = has_kings && rules_.checkmate_value < 0 && rules_.allows_check;
    add(Message(may_mate ? "rule.defined" : "rule.defined_board", rules_.files, rules_.ranks));
    add_ways_to_win(has_kings);
    for (const auto& [slot, given] : definition_.pieces) add_piece(given);
    add_pawns();
    add_castling();
    add_endings(has_kings);
    return notes_;
  }

 private:
  void add(Message text, char piece = 0) {
    const char figure =
        rules_.letter(std::ranges::count(rules_.kinds, Kind::king) > 0 ? Kind::king : rules_.kinds.back());
    notes_.push_back({std::move(text), piece == 0 ? figure : piece});
  }

  template <class Items>
  Message any_of(const Items& kinds) const {
    std::vector<Message> nouns;
    for (const Kind kind : kinds) nouns.push_back(a_piece(rules_.piece(kind)));
    return nouns.empty() ? Message("phrase.nothing") : one_of(nouns);
  }

  Message any_of(Kinds kinds) const {
    std::vector<Kind> members = rules_.kinds;
    std::erase_if(members, [&](Kind kind) { return !kinds.contains(kind); });
    return members.size() == rules_.kinds.size() && members.size() > 1 ? Message("phrase.any_piece") : any_of(members);
  }

  /// One sentence if it holds for both sides, and else one for each side that has any.
  template <class Sentence>
  void for_sides(std::vector<Message>& parts, Sentence sentence) const {
    const ByColor<std::optional<Message>> said{{sentence(Color::white), sentence(Color::black)}};
    if (said[Color::white] && said[Color::white] == said[Color::black]) return parts.push_back(*said[Color::white]);
    for (const Color color : both_colors) {
      if (said[color]) parts.emplace_back("rule.for_side", side_noun(color), *said[color]);
    }
  }

  void add_ways_to_win(bool has_kings) {
    std::vector<Message> parts;
    if (!has_kings) parts.emplace_back("rule.no_king");
    if (has_kings && rules_.checkmate_value >= 0)
      parts.emplace_back(rules_.checkmate_value > 0 ? "rule.mate_wins" : "rule.mate_draws");
    if (!rules_.extinction_kinds.empty()) {
      std::vector<Message> kinds;
      for (const Kind kind : rules_.extinction_kinds)
        kinds.push_back(kind == Kind::none ? Message("phrase.piece") : rules_.piece(kind).noun());
      const Message fate(
          std::array{"rule.fate_loses", "rule.fate_draws", "rule.fate_wins"}[rules_.extinction.value.value_or(0) + 1]);
      parts.emplace_back(rules_.extinction.count == 0 ? "rule.extinction" : "rule.extinction_count", one_of(kinds),
                         fate, rules_.extinction.count);
      if (rules_.extinction.opponent_count > 0)
        parts.emplace_back("rule.extinction_opponent", rules_.extinction.opponent_count);
      if (rules_.extinction.is_claimed) parts.emplace_back("rule.extinction_claim");
    }
    const std::size_t before_flag = parts.size();
    for_sides(parts, [&](Color color) -> std::optional<Message> {
      const SideRules& side = rules_.sides[color];
      if (side.flag_squares.empty()) return {};
      return Message("rule.flag", any_of(side.flag_kinds), region_text(rules_, side.flag_region));
    });
    if (parts.size() > before_flag) {
      if (rules_.flag.count > 1) parts.emplace_back("rule.flag_count", rules_.flag.count);
      const bool is_race = rules_.sides[Color::black].flag_kinds == Kinds::only(Kind::king);
      if (rules_.flag.must_be_safe)
        parts.emplace_back(rules_.flag.waits_for_reply ? "rule.flag_safe_or_survives" : "rule.flag_safe");
      if (rules_.flag.waits_for_reply && !rules_.flag.must_be_safe)
        parts.emplace_back(is_race ? "rule.flag_race" : "rule.flag_survives");
    }
    for_sides(parts, [&](Color color) -> std::optional<Message> {
      if (rules_.checks_to_give[color] == 0) return {};
      return Message("rule.checks", static_cast<int>(rules_.checks_to_give[color]));
    });
    if (!parts.empty()) add(Message("rule.winning", sentences(parts)));
    if (rules_.must_capture) add(Message("rule.must_capture"));
    if (!rules_.allows_check) add(Message("rule.no_checks"));
  }

  void add_piece(const PieceDefinition& given) {
    const Kind kind = rules_.kind_with_letter(given.letter);
    const PieceKind& piece = rules_.piece(kind);
    std::vector<Message> parts;
    for (const Aura aura : all_auras) {
      if (!given.auras[aura]) continue;
      const std::string& reach = *given.auras[aura];
      constexpr ByAura<std::string_view> codes{{"rule.shields", "rule.opens_lines", "rule.freezes", "rule.pacifies"}};
      if (!reach.empty())
        parts.emplace_back(codes[aura],
                           reach == usual_reach ? Message("rule.next_to_it") : Message("rule.in_reach", reach));
      if (reach.empty() && aura == Aura::transparency) parts.emplace_back("rule.lets_through");
    }
    if (given.sturdiness > 1) parts.emplace_back("rule.sturdy", given.sturdiness);
    for_sides(parts, [&](Color color) -> std::optional<Message> {
      if (!given.returns) return {};
      BySquare<bool> homes;
      for (const Square square : rules_.sides[color].return_squares) homes[square] = true;
      return Message("rule.returns", region_text(rules_, rules_.sides[color].promotion_region),
                     region_text(rules_, homes));
    });
    const bool is_orthodox =
        piece.is_pawn || (!piece.figurine.empty() && std::ranges::any_of(std::string_view("NBRQK"), [&](char letter) {
          return orthodox_piece(letter).name == piece.name && orthodox_piece(letter).betza == piece.betza;
        }));
    if (is_orthodox && parts.empty()) return;
    const bool captures = std::ranges::any_of(rules_.strides[kind], &Stride::captures);
    parts.insert(parts.begin(), piece.imitates ? Message("rule.imitates")
                                : piece.betza.empty()
                                    ? Message("rule.immobile")
                                    : Message(captures ? "rule.betza" : "rule.betza_without_captures", piece.betza));
    add(Message("rule.piece", piece.noun(), sentences(parts)), piece.letter);
  }

  void add_pawns() {
    const auto has_kinds = [&](Kinds SideRules::*kinds) {
      return std::ranges::any_of(rules_.sides.items, [&](const SideRules& side) { return !(side.*kinds).empty(); });
    };
    const auto is_rank = [&](Color color, int rank, auto holds) {
      return std::ranges::all_of(rules_.squares, [&](Square square) {
        return holds(square) == (rules_.relative_rank(color, square) == rank);
      });
    };
    std::vector<Message> parts;
    for_sides(parts, [&](Color color) -> std::optional<Message> {
      const SideRules& side = rules_.sides[color];
      if (side.promoters.empty()) return {};
      if (side.gates.empty()) return Message("rule.never_promotes", any_of(side.promoters));
      const bool is_last_rank =
          is_rank(color, rules_.ranks - 1, [&](Square square) { return side.promotion_region[square]; });
      return Message(rules_.must_promote ? "rule.promotes" : "rule.may_promote", any_of(side.promoters),
                     any_of(side.promotions),
                     is_last_rank ? Message("phrase.last_rank") : region_text(rules_, side.promotion_region));
    });
    std::vector<Message> limits;
    for (const Kind kind : rules_.kinds) {
      if (const int limit = rules_.promotion_limit[kind])
        limits.emplace_back("list.colon", rules_.piece(kind).noun(), limit);
    }
    if (!limits.empty()) parts.emplace_back("rule.promotion_limit", Message::joined("list.comma", limits));
    if (rules_.forbids_immobility) parts.emplace_back("rule.immobility");
    if (!parts.empty()) add(Message("rule.promotion", sentences(parts)), rules_.pieces.front().letter);
    if (!rules_.pieces.front().is_pawn && !has_kinds(&SideRules::en_passant_kinds)) return;

    parts.clear();
    for (const unsigned flag : {double_step, triple_step}) {
      for_sides(parts, [&](Color color) -> std::optional<Message> {
        BySquare<bool> region;
        for (const Square square : rules_.squares)
          region[square] = (rules_.sides[color].long_steps[square] & flag) != 0;
        if (region == BySquare<bool>{})
          return flag == double_step ? std::optional(Message("rule.no_double_step")) : std::nullopt;
        const bool is_second_rank = is_rank(color, 1, [&](Square square) { return region[square]; });
        if (flag == double_step && is_second_rank) return {};
        return Message("rule.long_step", small_number(flag == double_step ? 2 : 3),
                       is_second_rank ? Message("phrase.second_rank") : region_text(rules_, region));
      });
    }
    for_sides(parts, [&](Color color) -> std::optional<Message> {
      const SideRules& side = rules_.sides[color];
      const auto squares = std::ranges::count(side.en_passant_region.items, true);
      if (squares == 0 || side.en_passant_kinds.empty()) return Message("rule.no_en_passant");
      if (squares < std::ssize(rules_.squares))
        return Message("rule.en_passant_region", region_text(rules_, side.en_passant_region));
      if (side.en_passant_kinds == Kinds::only(Kind::pawn)) return {};
      return Message("rule.en_passant_kinds", any_of(side.en_passant_kinds));
    });
    if (!parts.empty()) add(Message("rule.pawn_steps", sentences(parts)), rules_.pieces.front().letter);
  }

  void add_castling() {
    std::vector<Message> ways;
    for (const ByWing<Castling>& wings : rules_.castlings.items) {
      for (const Castling& way : wings.items) {
        if (way.rook_from == Square::none) continue;
        ways.push_back(
            Message::literal((rules_.is_chess960 ? "" : square_name(way.king_from) + "–") + square_name(way.king_to)));
      }
    }
    add(ways.empty() ? Message("rule.no_castling")
                     : Message(rules_.is_chess960 ? "rule.castling_960" : "rule.castling", one_of(ways)));
  }

  void add_endings(bool has_kings) {
    std::vector<Message> parts{Message(
        std::array{"rule.stalemate_loses", "rule.stalemate_draws", "rule.stalemate_wins"}[rules_.stalemate_value + 1])};
    if (has_kings && rules_.has_orthodox_kings && rules_.is_won_by_mate_alone())
      parts.emplace_back("rule.material_draws");
    const Kinds resetting = rules_.sides[Color::white].clock_kinds;
    if (rules_.draw_plies != 0) {
      parts.emplace_back(resetting.empty() ? "rule.moves_without_capture_draw" : "rule.moves_draw",
                         rules_.draw_plies / 2, any_of(resetting));
    }
    if (rules_.draw_occurrences != 0) parts.emplace_back("rule.repetition_draws", rules_.draw_occurrences);
    add(Message("rule.endings", sentences(parts)));
    notes_.back().piece = lower_case(notes_.back().piece);
  }

  const Ruleset& rules_;
  const Definition& definition_;
  std::vector<RuleNote> notes_;
};

}  // namespace

std::vector<RuleNote> state_rules(const Ruleset& rules, const Definition& definition) {
  return Statement(rules, definition).notes();
}

RuleNote state_promotions(const std::vector<PieceKind>& pieces, std::string_view letters) {
  std::vector<Message> nouns;
  for (const char letter : letters) nouns.push_back(a_piece(*std::ranges::find(pieces, letter, &PieceKind::letter)));
  return {Message("rule.promotions", one_of(nouns)), 'Q'};
}

}  // namespace gambeta::royal

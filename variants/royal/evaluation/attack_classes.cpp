#include "variants/royal/evaluation/attack_classes.hpp"

#include <algorithm>

#include "variants/royal/ruleset.hpp"

namespace gambeta::royal {
namespace {

Assailant assailant_of(const Ruleset& rules, Kind attacker, Kind victim) {
  constexpr int clear_difference = 80;
  if (attacker == Kind::none) return Assailant::none;
  if (attacker == Kind::king) return Assailant::king;
  const int stake = rules.exchange_value[victim] - rules.exchange_value[attacker];
  if (stake >= clear_difference) return attacker == Kind::pawn ? Assailant::pawn : Assailant::lesser;
  return stake > -clear_difference ? Assailant::equal : Assailant::greater;
}

void mark_ways(AttackClasses::Ways& ways, const Movement& movement, int direction, std::uint8_t flag) {
  for (int offset = 1 - mailbox_cells; offset < mailbox_cells; ++offset) {
    if ((movement.reach[offset] & reach::leap_captures) != 0) ways.leaps[direction * offset] |= flag;
    if ((movement.reach[offset] & reach::ray_captures) != 0) ways.rays[direction * offset] |= flag;
  }
}

}  // namespace

AttackClasses::AttackClasses(const Ruleset& rules) : divergent(rules.imitators) {
  constexpr int shared = count - 2;
  constexpr int dear_value = 750;
  std::vector<Kind> officers;
  std::ranges::copy_if(rules.kinds, std::back_inserter(officers), [&](Kind kind) {
    return kind != Kind::pawn && kind != Kind::king &&
           (rules.imitators.contains(kind) || std::ranges::any_of(rules.strides[kind], &Stride::captures));
  });
  std::ranges::stable_sort(officers, {}, [&](Kind kind) { return rules.exchange_value[kind]; });
  const auto enrol = [&](Kind kind, int place) {
    flag[kind] = 1U << place;
    kinds[place] = kind;
  };
  enrol(Kind::pawn, 0);
  enrol(Kind::king, count - 1);
  const auto size = static_cast<int>(officers.size());
  for (int place = 0; place < size; ++place) {
    enrol(officers[place], 1 + place * shared / std::max(size, shared));
    if (rules.exchange_value[officers[place]] >= dear_value) dear |= flag[officers[place]];
  }

  for (const Kind kind : rules.kinds) {
    for (int place = 0; place < count; ++place) {
      const Assailant assailant = assailants[kind][place] = assailant_of(rules, kinds[place], kind);
      if (assailant == Assailant::pawn || assailant == Assailant::lesser) lesser[kind] |= 1U << place;
    }
    for (const Color color : both_colors) {
      const Movement& movement = rules.movement(make_piece(color, kind));
      if (movement.gap_to_capture.items != movement.gap_to_move.items) divergent.insert(kind);
      if (!rules.imitators.empty()) mark_ways(imitation[color], movement, 1, flag[kind]);
      if (kind != Kind::pawn && kind != Kind::king) mark_ways(checks[color], movement, -1, flag[kind]);
    }
  }
}

}  // namespace gambeta::royal

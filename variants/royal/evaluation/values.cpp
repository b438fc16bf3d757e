#include "variants/royal/evaluation/values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "variants/royal/evaluation/terms.hpp"

namespace gambeta::royal {
namespace {

constexpr std::string_view general_weights =
#include "embedded/evaluation/general.txt.inc"
    ;

/// The share of squares that are empty.
constexpr double middle_game = 0.7;
constexpr double ending = 0.8;
/// With every power at once.
constexpr double imitator_mobility = 12;

/// The chance that nothing stops a stride's leap of this number.
double chance_to_arrive(const Stride& stride, int steps, double empty) {
  switch (stride.mode) {
    case Stride::Mode::plain: return std::pow(empty, steps - 1);
    case Stride::Mode::lame: return empty;
    case Stride::Mode::cannon: return steps < 2 ? 0 : (steps - 1) * (1 - empty) * std::pow(empty, steps - 2);
    case Stride::Mode::grasshopper: return steps < 2 ? 0 : (1 - empty) * std::pow(empty, steps - 2);
  }
  return 0;
}

/// The squares that a piece can be expected to bear on, over the whole board.
struct Scope {
  double moves = 0;
  double captures = 0;
  /// Captures count most, forward ones more than others, and single steps less, because they are slow.
  double worth = 0;
};

Scope scope_of(const std::vector<Stride>& strides, int files, int ranks, double empty) {
  std::map<std::pair<int, int>, std::array<double, 2>> chances;
  for (const Stride& stride : strides) {
    for (int steps = 1; steps <= stride.range; ++steps) {
      const double chance = chance_to_arrive(stride, steps, empty) * (stride.initial ? 0.15 : 1);
      std::array<double, 2>& best = chances[{steps * stride.files, steps * stride.ranks}];
      best = {std::max(best[0], stride.moves ? chance : 0), std::max(best[1], stride.captures ? chance : 0)};
    }
  }
  Scope scope;
  for (const auto& [offset, chance] : chances) {
    const auto [across, up] = offset;
    const double fits =
        std::max(0, files - std::abs(across)) * std::max(0, ranks - std::abs(up)) / (1.0 * files * ranks);
    const double slow = std::abs(across) <= 1 && std::abs(up) <= 1 ? 0.78 : 1;
    scope.moves += fits * chance[0];
    scope.captures += fits * chance[1];
    scope.worth += fits * slow * (up > 0 ? 1.25 : up < 0 ? 0.75 : 1) * (0.22 * chance[0] + 0.78 * chance[1]);
  }
  return scope;
}

/// Chosen so that chess's pieces get about their usual values.
int centipawns(const Scope& scope) { return static_cast<int>(std::lround(scope.worth * (54 + 1.6 * scope.worth))); }

/// To mate with only its king's help, a piece must attack two squares side by side.
bool attacks_neighbours(const Movement& movement) {
  const auto attacks = [&](int offset) {
    return (movement.reach[offset] & (reach::leap_captures | reach::ray_captures)) != 0;
  };
  for (int offset = -4 * rank_stride; offset < 4 * rank_stride; ++offset) {
    if (attacks(offset) && (attacks(offset + 1) || attacks(offset + rank_stride))) return true;
  }
  return false;
}

bool is_colour_bound(const std::vector<Stride>& strides) {
  return !strides.empty() && std::ranges::all_of(strides, [](const Stride& s) { return (s.files + s.ranks) % 2 == 0; });
}

int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// A piece is placed well where it has more squares than elsewhere.
void derive_placement(const Ruleset& rules, Kind kind, Weights& weights) {
  std::array<double, max_ranks> by_rank{};
  std::array<double, max_files> by_file{};
  const Movement& movement = rules.movement(make_piece(Color::white, kind));
  double mean = 0;
  for (int number = 0; number < rules.files * rules.ranks; ++number) {
    const Square from = square_at(number % rules.files, number / rules.files);
    double near = 0;
    for (const Way& leap : movement.leaps)
      near += on_board(from + leap.step, rules.files, rules.ranks) ? (leap.moves + leap.captures) / 2.0 : 0;
    by_rank[rank_of(from)] += near / rules.files;
    by_file[file_of(from)] += near / rules.ranks;
    mean += near / (rules.files * rules.ranks);
  }
  const auto bonus = [&](double here) { return mean == 0 ? 0 : 36 * (here - mean) / std::max(mean, 4.0); };
  const int row = kind_number(kind);
  for (int rank = 0; rank < rules.ranks; ++rank) {
    const int undeveloped = rank == 0 && rules.exchange_value[kind] < 420 ? -10 : 0;
    // In the ending a heavy piece belongs among the enemy, and before it the heaviest belong at home.
    const double advance = std::min(2.0 * rank / std::max(rules.ranks - 2, 1), 2.0) - 1;
    const int value = rules.exchange_value[kind];
    weights.values[weight::piece_rank.first + row * max_ranks + rank] = {
        rounded(bonus(by_rank[rank]) - (value >= 800 ? 20 * advance : 0)) + undeveloped,
        rounded(bonus(by_rank[rank]) + (value >= 450 ? 26 : 6) * advance)};
  }
  for (int file = 0; 2 * file < rules.files; ++file) {
    const int value = rounded(bonus(by_file[file]));
    const Tapered on_edge = file == 0 && movement.leaps.empty() ? Tapered(-12, -4) : Tapered{};
    weights.values[weight::piece_file.first + row * weight::half_files + file] = Tapered(value, value) + on_edge;
  }
}

/// By a walk back from the region, on an empty board. A pawn goes up its file.
BySquare<std::uint8_t> moves_to(const Ruleset& rules, Piece piece, const std::vector<Square>& region) {
  BySquare<std::uint8_t> moves;
  moves.items.fill(UINT8_MAX);
  std::vector<Square> reached = region;
  for (const Square square : region) moves[square] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Way& way : rules.movement(piece).ways) {
      Square from = reached[next];
      for (int leaps = 1;
           leaps <= way.most && way.moves && way.home == 0 && on_board(from += -way.step, rules.files, rules.ranks);
           ++leaps) {
        if (moves[from] != UINT8_MAX) continue;
        moves[from] = moves[reached[next]] + 1;
        reached.push_back(from);
      }
    }
  }
  return moves;
}

/// What the pieces' moves and auras make them worth, unless the file says.
Tapered rough_value(const Ruleset& rules, Kind kind, const PieceDefinition& given) {
  Tapered value(centipawns(scope_of(rules.strides[kind], rules.files, rules.ranks, middle_game)),
                centipawns(scope_of(rules.strides[kind], rules.files, rules.ranks, ending)));
  if (kind == Kind::pawn) value = {72, 112};
  if (given.imitates) value = {380, 400};
  constexpr ByAura<Tapered> for_aura{{Tapered(230, 180), Tapered(70, 0), Tapered(380, 380), Tapered(160, 120)}};
  for (const Aura aura : all_auras)
    value += given.auras[aura] && !given.auras[aura]->empty() ? for_aura[aura] : Tapered{};
  if (given.sturdiness > 1) value += {140, 220};
  // A rook is about 1300 in the file, and 500 here.
  const auto or_derived = [](std::optional<int> set, int derived) { return set ? *set * 5 / 13 : derived; };
  return {or_derived(given.opening_value, value.opening()), or_derived(given.ending_value, value.ending())};
}

/// What matches show that the squares in reach leave out: a shield is worth far more, and so is a slider that also
/// leaps.
Tapered correction(const Ruleset& rules, Kind kind, const PieceDefinition& given) {
  if (given.opening_value || given.ending_value || kind == Kind::pawn) return {};
  const Movement& movement = rules.movement(make_piece(Color::white, kind));
  const auto captures = [](const Ray& ray) { return ray.capture_range > 2; };
  const auto is_oblique = [](const Way& leap) { return leap.captures && bearing(leap.step).direction >= directions; };
  const bool is_compound =
      std::ranges::any_of(movement.rays, captures) && std::ranges::any_of(movement.leaps, is_oblique);
  const bool is_diagonal_only =
      std::ranges::all_of(movement.rays, [](const Ray& ray) { return is_diagonal(ray.direction); });
  Tapered extra = !is_compound ? Tapered{} : is_diagonal_only ? Tapered(190, 190) : Tapered(70, 70);
  if (given.auras[Aura::shield]) extra += {120, 160};
  if (given.auras[Aura::transparency] && !movement.rays.empty()) extra += {110, 50};
  if (rules.sides[Color::white].promoters.contains(kind)) extra += {10, 50};
  return extra;
}

void set_value(Ruleset& rules, Kind kind, Tapered value) {
  rules.value[kind] = kind == Kind::king ? Tapered{} : value;
  rules.exchange_value[kind] =
      kind == Kind::king ? 20'000 : std::clamp((value.opening() + value.ending() + 20) / 40 * 20, 20, 5000);
}

/// Where the aim is to lose one's men, they count against their side, and all that counts for it is having a choice.
void reverse_aims(const Ruleset& rules, Weights& weights) {
  std::ranges::fill(weights.values, Tapered{});
  for (const Kind kind : rules.kinds) {
    weights.values[weight::material.first + kind_number(kind)] = kind == Kind::king ? Tapered{} : Tapered(-20, -70);
    for (int level = 0; level < weight::mobility_levels; ++level) {
      weights.values[weight::mobility.first + kind_number(kind) * weight::mobility_levels + level] =
          Tapered(6, 4) * level;
    }
  }
  weights.values[weight::free_pawns.first] = {10, 10};
}

bool has_use_for(const Ruleset& rules, std::string_view term) {
  const auto either_side = [&](auto holds) { return std::ranges::any_of(rules.sides.items, holds); };
  if (term == "shields") return !rules.givers[Aura::shield].empty();
  if (term == "transparency") return !rules.givers[Aura::transparency].empty();
  if (term == "imitation") return !rules.imitators.empty();
  if (term == "holds") return !rules.holders.empty();
  if (term == "checks") return rules.checks_to_give[Color::white] != 0;
  if (term == "extinction") return !rules.extinction_kinds.empty();
  if (term == "flag") return either_side([](const SideRules& side) { return !side.flag_squares.empty(); });
  if (term == "promotion")
    return either_side([](const SideRules& side) { return side.promoters.meets({~Kinds::only(Kind::pawn).members}); });
  return true;
}

void derive_officer(const Ruleset& rules, Kind kind, Weights& weights) {
  const int row = kind_number(kind);
  const auto set = [&](const WeightGroup& group, Tapered value, int stride = 1, int index = 0) {
    weights.values[group.first + row * stride + index] = value;
  };
  derive_placement(rules, kind, weights);
  const int value = rules.exchange_value[kind];
  const bool captures = rules.imitators.contains(kind) || std::ranges::any_of(rules.strides[kind], &Stride::captures);
  for (int level = 0; level < weight::mobility_levels && !rules.imitators.contains(kind); ++level) {
    const double gain = std::log((level + 1.5) / (weight::usual_level + 1.5)) * (captures ? 1 : 0.4);
    set(weight::mobility, {rounded(17 * gain), rounded(52 * gain)}, weight::mobility_levels, level);
  }
  if (is_colour_bound(rules.strides[kind])) set(weight::pair, {std::min(value, 400) / 18, std::min(value, 400) / 7});
  const int stake = std::min(value, 700);
  for (const int role : {0, 1}) {
    set(weight::attacked_by_lesser,
        role == 0 ? Tapered(40, 20 + stake / 22) : Tapered(35 + stake / 20, 45 + stake / 11), 2, role);
    set(weight::hanging, Tapered(18, 20) + Tapered(6, 16) * role, 2, role);
  }
  set(weight::danger_attacker, {captures ? 10 + stake / 25 : 0, 8});
  set(weight::danger_safe_check, {is_colour_bound(rules.strides[kind]) ? 45 : 100, stake / 16});
  // What it loses at a middling distance is made up to it.
  const Tapered remoteness = Tapered(-1, 0) * (stake / 150) + Tapered(0, value >= 800 ? -18 : 0);
  set(weight::far_from_enemy_king, remoteness);
  for (int rank = 0; rank < rules.ranks; ++rank)
    weights.values[weight::piece_rank.first + row * max_ranks + rank] += remoteness * -(rules.ranks / 2);
  set(weight::shielded, {12, 14});
  set(weight::held, Tapered(10 + value / 6, 10 + value / 5), 2, 0);
  set(weight::held, Tapered(4 + value / 25, 4 + value / 25), 2, 1);
  set(weight::lent_power, {captures ? stake / 40 : 0, captures ? stake / 40 : 0});
  set(weight::lender, {(value - 400) / 12, (value - 400) / 10});
}

}  // namespace

void derive_values(Ruleset& rules, const Definition& definition) {
  for (const auto& [slot, given] : definition.pieces) {
    const Kind kind = rules.kind_with_letter(given.letter);
    set_value(rules, kind, rough_value(rules, kind, given));
  }
  // The files of tables depend on this order.
  for (SideRules& side : rules.sides.items) {
    if (definition.order.empty())
      std::ranges::stable_sort(side.promotions, std::greater<>(),
                               [&](Kind kind) { return rules.exchange_value[kind]; });
  }
  for (const auto& [slot, given] : definition.pieces) {
    const Kind kind = rules.kind_with_letter(given.letter);
    set_value(rules, kind, rules.value[kind] + correction(rules, kind, given));
    const Scope crowded = scope_of(rules.strides[kind], rules.files, rules.ranks, middle_game);
    const Movement& movement = rules.movement(make_piece(Color::white, kind));
    const double usual = given.imitates ? imitator_mobility : 0.8 * std::max(crowded.moves, crowded.captures);
    rules.mobility_scale[kind] = 256 * weight::usual_level / std::max(1, rounded(usual));
    rules.stake[kind] = kind == Kind::pawn || kind == Kind::king || rules.must_capture
                            ? 0
                            : 15 * std::min(rules.exchange_value[kind], 1000);
    if (attacks_neighbours(movement) || given.imitates || given.auras[Aura::shield] || given.auras[Aura::freeze])
      rules.lone_maters.insert(kind);
    if (kind != Kind::king && movement.gait == Gait::guard && !rules.any_givers.contains(kind))
      rules.guards.insert(kind);
    for (const Color color : both_colors) {
      SideRules& side = rules.sides[color];
      if (side.promoters.contains(kind) || kind == Kind::pawn)
        side.moves_to_promotion[kind] = moves_to(rules, make_piece(color, kind), side.gates);
      if (side.flag_kinds.contains(kind) && !side.flag_squares.empty())
        side.moves_to_flag[kind] = moves_to(rules, make_piece(color, kind), side.flag_squares);
    }
  }
  rules.has_orthodox_corners = rules.has_orthodox_kings && rules.stalemate_value == 0;
  for (const Color color : both_colors) {
    for (const int file : {0, rules.files - 1}) {
      const Square start = square_at(file, color == Color::white ? 0 : rules.ranks - 1);
      rules.has_orthodox_corners &= rules.sides[color].moves_to_promotion[Kind::pawn][start] == rules.ranks - 1;
    }
  }
  rules.gives_men_away = rules.extinction.value == 1 && std::ranges::count(rules.extinction_kinds, Kind::none) > 0;
  rules.has_only_captures = std::ranges::none_of(
      rules.kinds, [&](Kind kind) { return std::ranges::any_of(rules.strides[kind], &Stride::moves); });
  rules.is_full_of_zugzwang = rules.must_capture || rules.checkmate_value > 0 || rules.stalemate_value > 0 ||
                              (rules.stalemate_value < 0 && !definition.pieces.contains(king_slot));
}

Weights derive_weights(const Ruleset& rules) {
  Weights weights = Weights::read(weight::groups, general_weights);
  for (const Kind kind : rules.kinds) {
    weights.values[weight::material.first + kind_number(kind)] = rules.value[kind];
    if (kind != Kind::pawn && kind != Kind::king) derive_officer(rules, kind, weights);
  }
  const auto set_row = [&](const WeightGroup& group, Kind kind, int stride, int index, Tapered value) {
    weights.values[group.first + kind_number(kind) * stride + index] = value;
  };
  // The king hides while the board is full, and then comes to the centre.
  for (int rank = 0; rank < rules.ranks; ++rank) {
    const int from_edge = std::min({rank, rules.ranks - 1 - rank, 3});
    set_row(weight::piece_rank, Kind::king, max_ranks, rank, {-24 * std::min(rank, 3), 16 * from_edge + 3 * rank});
  }
  for (int file = 0; 2 * file < rules.files; ++file) {
    set_row(weight::piece_file, Kind::king, weight::half_files, file,
            {file < 2 ? 20 : 20 - 12 * file, 12 * std::min(file, 3)});
  }
  for (const int role : {0, 1}) set_row(weight::hanging, Kind::pawn, 2, role, Tapered(11, 32) + Tapered(8, 10) * role);
  set_row(weight::held, Kind::king, 2, 0, {90, 60});
  if (rules.gives_men_away) reverse_aims(rules, weights);
  std::erase_if(weights.groups, [&](const WeightGroup& group) { return !has_use_for(rules, group.term); });
  weights.kinds = static_cast<int>(std::ranges::max(rules.kinds));
  return weights;
}

}  // namespace gambeta::royal

#include "variants/defined/values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "variants/defined/terms.hpp"

namespace gambeta::defined {
namespace {

constexpr std::string_view general_weights =
#include "embedded/weights/general.txt.inc"
    ;

/// The share of squares that are empty.
constexpr double middle_game = 0.7;
constexpr double ending = 0.8;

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
    return (movement.reach_at(offset) & (reach::leap_captures | reach::ray_captures)) != 0;
  };
  for (int offset = 0; offset + wide_stride < wide_offsets; ++offset) {
    if (attacks(offset) && (attacks(offset + 1) || attacks(offset + wide_stride))) return true;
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
  const Movement& movement = *rules.own[make_piece(Color::white, kind)];
  double mean = 0;
  for (int number = 0; number < rules.files * rules.ranks; ++number) {
    const Square from = square_at(number % rules.files, number / rules.files);
    const double near = static_cast<double>(movement.move_leaps(from).size() + movement.capture_leaps(from).size()) / 2;
    by_rank[rank_of(from)] += near / rules.files;
    by_file[file_of(from)] += near / rules.ranks;
    mean += near / (rules.files * rules.ranks);
  }
  const auto bonus = [&](double here) { return mean == 0 ? 0 : 36 * (here - mean) / std::max(mean, 4.0); };
  const int row = kind_number(kind);
  for (int rank = 0; rank < rules.ranks; ++rank) {
    const int undeveloped = rank == 0 && rules.exchange_value[kind] < 420 ? -10 : 0;
    weights.values[weight::piece_rank.first + row * max_ranks + rank] = {rounded(bonus(by_rank[rank])) + undeveloped,
                                                                         rounded(bonus(by_rank[rank]))};
  }
  for (int file = 0; 2 * file < rules.files; ++file) {
    const int value = rounded(bonus(by_file[file]));
    weights.values[weight::piece_file.first + row * weight::half_files + file] = {value, value};
  }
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
    set(weight::mobility, {rounded(28 * gain), rounded(44 * gain)}, weight::mobility_levels, level);
  }
  if (is_colour_bound(rules.strides[kind])) set(weight::pair, {std::min(value, 400) / 18, std::min(value, 400) / 7});
  const int stake = std::min(value, 700);
  for (const int role : {0, 1}) {
    set(weight::attacked_by_lesser, Tapered(20 + stake / 16, 20 + stake / 20) * (role + 1), 2, role);
    set(weight::hanging, Tapered(18, 18) * (role + 1), 2, role);
  }
  set(weight::danger_attacker, {captures ? 22 + stake / 50 : 0, 3});
  set(weight::danger_safe_check, {60 + stake / 30, 25});
  set(weight::shielded, {12, 14});
  set(weight::lender, {(value - 400) / 12, (value - 400) / 10});
}

}  // namespace

void derive_values(Ruleset& rules, const Definition& definition) {
  for (const Kind kind : rules.kinds) {
    const Scope crowded = scope_of(rules.strides[kind], rules.files, rules.ranks, middle_game);
    const Scope open = scope_of(rules.strides[kind], rules.files, rules.ranks, ending);
    rules.usual_mobility[kind] = std::max(1, rounded(0.8 * std::max(crowded.moves, crowded.captures)));
    Tapered value(centipawns(crowded), centipawns(open));
    if (kind == Kind::pawn) value = {72, 112};
    if (rules.imitators.contains(kind)) value = {380, 400};
    if (rules.shields.contains(kind)) value += {230, 180};
    if (rules.openers.contains(kind)) value += {70, 0};

    // A rook is about 1300 in the file, and 500 here.
    const auto given = std::ranges::find(definition.pieces, lower_case(rules.letter(kind)),
                                         [](const auto& entry) { return entry.second.letter; });
    const auto or_derived = [](std::optional<int> set, int derived) { return set ? *set * 5 / 13 : derived; };
    value = {or_derived(given->second.opening_value, value.opening()),
             or_derived(given->second.ending_value, value.ending())};

    rules.value[kind] = kind == Kind::king ? Tapered{} : value;
    rules.exchange_value[kind] =
        kind == Kind::king ? 20'000 : std::clamp((value.opening() + value.ending() + 20) / 40 * 20, 20, 5000);
    if (attacks_neighbours(*rules.own[make_piece(Color::white, kind)]) || rules.imitators.contains(kind) ||
        rules.shields.contains(kind)) {
      rules.lone_maters.insert(kind);
    }
  }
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
  for (const int role : {0, 1}) set_row(weight::hanging, Kind::pawn, 2, role, Tapered(6, 18) * (role + 1));
  return weights;
}

}  // namespace gambeta::defined

#include "variants/royal/evaluation/evaluator.hpp"

#include <cstdlib>

#include "variants/royal/evaluation/mating.hpp"
#include "variants/royal/evaluation/pawn_terms.hpp"
#include "variants/royal/evaluation/powers.hpp"

namespace gambeta::royal {
namespace {

constexpr std::size_t pawn_cache_entries = 1U << 14U;

/// Every term but the pawn structure. It first marks what each side attacks, and then reads the marks.
template <Tier T, bool Traced>
class Assessment {
 public:
  Assessment(const Position& position, const ByColor<PawnFacts>& pawns, Tally<Traced>& tally)
      : position_(position), rules_(position.rules()), board_(position.board()), pawns_(pawns), tally_(tally) {}

  [[gnu::flatten]] int score() {
    for (const Color us : both_colors) mark_pawn_attacks(us);
    for (const Color us : both_colors) {
      for (const Square square : position_.army(us).officers) add_officer(us, square);
    }
    for (const Color us : both_colors) {
      add_threats(us);
      add_passed_pawns(us);
      if (T != Tier::full || position_.king(us) != Square::none) add_shelter(us);
      if (T != Tier::full || position_.king(~us) != Square::none) add_king_attack(us);
      if (T != Tier::plain) add_powers(us);
      if (T == Tier::full) add_other_aims(us);
      if (position_.army(~us).size() == 1 && force_[us] > 0 && rules_.is_about_mate) add_mating(us);
    }
    const Color mover = position_.side_to_move();
    tally_.add(mover, weight::tempo);
    const int lead = tally_.lead().ending();
    return tally_.finish(blend(lead == 0 ? mover : lead > 0 ? Color::white : Color::black), mover);
  }

 private:
  /// An attacker's mark is the higher the cheaper it is. A square that is not attacked has 0.
  static constexpr std::uint8_t pawn_mark = 255;
  static constexpr std::uint8_t king_mark = 1;
  std::uint8_t mark_of(Kind kind) const {
    return kind == Kind::king ? king_mark : static_cast<std::uint8_t>(254 - rules_.exchange_value[kind] / 20);
  }

  struct Check {
    Square square;
    Square from;
  };

  void mark_pawn_attacks(Color us) {
    int free = 0;
    for (const Square square : position_.army(us).pawns) {
      const Square next = square + forward(us);
      cheapest_[us][next - 1] = cheapest_[us][next + 1] = pawn_mark;
      ++attacks_[us][next - 1];
      ++attacks_[us][next + 1];
      free += static_cast<int>(board_.is_empty(next));
    }
    tally_.add(us, weight::free_pawns, 0, free);
  }

  /// `Sight::survey`, by the gaps where they settle it. It may visit walls.
  template <class Visitor>
  void survey(const Movement& movement, Square from, Visitor visit) const {
    const Sight<T> sight = position_.sight<T>();
    if (sight.is_held(Aura::freeze, from)) return;
    const bool is_armed = !sight.is_disarmed(from);
    for (const Ray ray : movement.rays) {
      const int range = std::max(ray.move_range, ray.capture_range);
      Square to = from;
      for (int steps = 1, last = std::min<int>(range, board_.gaps(from)[ray.direction]); steps <= last; ++steps) {
        visit(to += ray.step, steps <= ray.move_range, is_armed && steps <= ray.capture_range);
        if (T != Tier::plain && steps == last && last < range && !sight.blocks(to, from)) ++last;
      }
    }
    for (const Way& leap : movement.leaps) visit(from + leap.step, leap.moves, is_armed && leap.captures);
    sight.survey(movement.paths, from,
                 [&](Square to, bool moves, bool captures) { visit(to, moves, is_armed && captures); });
  }

  void add_officer(Color us, Square square) {
    const Piece piece = board_[square];
    const Kind kind = kind_of(piece);
    const int row = kind_number(kind);
    const int file = file_of(square);
    const int rank = rules_.relative_rank(us, square);
    const Square enemy_king = position_.king(~us);
    const Movement& movement = position_.movement_from(square);
    const std::uint8_t mark = mark_of(kind);
    int free = 0;
    int zone_hits = 0;
    // A write to a byte might change anything, so what the loop reads is first copied out of the members.
    const Mailbox& board = board_;
    std::size_t checks = check_count_[us];
    const std::uint8_t* const checks_from = &movement.reach[static_cast<int>(enemy_king)];
    const bool* const is_near_king = &is_neighbour[static_cast<int>(enemy_king)];
    survey(movement, square, [&, us](Square to, bool moves, bool captures) {
      const Piece target = board[to];
      const bool may_land = either(both(moves, target == Piece::none), both(captures, belongs_to(target, ~us)));
      free += static_cast<int>(both(may_land, cheapest_[~us][to] != pawn_mark));
      zone_hits += static_cast<int>(both(captures, is_near_king[-static_cast<int>(to)]));
      if (both(may_land, (checks_from[-static_cast<int>(to)] & reach::captures) != 0)) [[unlikely]] {
        checks_[us][checks++ % checks_[us].size()] = {to, square};
      }
      cheapest_[us][to] = std::max<std::uint8_t>(cheapest_[us][to], captures ? mark : 0);
      attacks_[us][to] += static_cast<int>(captures);
    });
    check_count_[us] = checks;

    tally_.add(us, weight::piece_rank, row * max_ranks + rank);
    tally_.add(us, weight::piece_file, row * weight::half_files + std::min(file, rules_.files - 1 - file));
    if (kind == Kind::king) return;
    force_[us] += rules_.exchange_value[kind];
    tally_.add(us, weight::material, row);
    if (++seen_[piece] == 2) tally_.add(us, weight::pair, row);
    const int usual = rules_.usual_mobility[rules_.imitators.contains(kind) ? Kind::king : kind];
    const int level = std::min((weight::usual_level * free + usual / 2) / usual, weight::mobility_levels - 1);
    tally_.add(us, weight::mobility, row * weight::mobility_levels + level);
    if (T != Tier::full || enemy_king != Square::none) {
      tally_.add(us, weight::far_from_enemy_king, row, distance(square, enemy_king));
      tally_.add(us, weight::danger_attacker, row, zone_hits > 0);
      tally_.add(us, weight::danger_zone_hit, 0, zone_hits);
    }

    const bool slides_up = (movement.reach[4 * forward(us)] & reach::ray_captures) != 0;
    if (slides_up && rules_.exchange_value[kind] < 800 && pawns_[us].hindmost_on(file) == PawnFacts::none) {
      tally_.add(us, weight::open_file, pawns_[~us].hindmost_on(file) == PawnFacts::none);
    }
    const int chaser = std::min(pawns_[~us].hindmost_on(file - 1), pawns_[~us].hindmost_on(file + 1));
    tally_.add(us, weight::outpost, 0,
               both(cheapest_[us][square] == pawn_mark,
                    both(2 * rank >= rules_.ranks - 2, chaser >= rules_.ranks - 1 - rank)));
  }

  void add_threats(Color us) {
    const int role = us == position_.side_to_move() ? 1 : 0;
    for (const SquareList* list : {&position_.army(~us).pawns, &position_.army(~us).officers}) {
      for (const Square square : *list) {
        const Kind kind = kind_of(board_[square]);
        if (cheapest_[us][square] == 0 || kind == Kind::king || position_.sight<T>().is_shielded(square)) continue;
        constexpr int clearly_cheaper = 4;
        if (kind != Kind::pawn && cheapest_[us][square] >= mark_of(kind) + clearly_cheaper) {
          tally_.add(us, weight::attacked_by_lesser, 2 * kind_number(kind) + role);
        }
        if (attacks_[~us][square] == 0) tally_.add(us, weight::hanging, 2 * kind_number(kind) + role);
      }
    }
  }

  void add_passed_pawns(Color us) {
    for (const Square square : pawns_[us].passed) {
      if (square == Square::none) continue;
      const int stage = pawn_stage(rules_, us, square);
      const Square next = square + forward(us);
      tally_.add(us, weight::passed, stage);
      tally_.add(us, weight::passed_blocked, stage, !board_.is_empty(next));
      tally_.add(us, weight::passed_safe_step, stage, board_.is_empty(next) && attacks_[~us][next] == 0);
      if (board_[next] == Piece::wall) continue;
      // From a middling distance, so that the pawn's own worth is in `passed`.
      const auto remoteness = [&](Square king) {
        return king == Square::none ? 0 : std::min(distance(king, next), 5) - 3;
      };
      tally_.add(us, weight::passed_own_king, stage, remoteness(position_.king(us)));
      tally_.add(us, weight::passed_enemy_king, stage, remoteness(position_.king(~us)));
      tally_.add(us, weight::shielded_passer, stage, position_.sight<T>().is_shielded(square));
    }
  }

  void add_shelter(Color us) {
    const Square king = position_.king(us);
    for (int file = std::max(file_of(king) - 1, 0); file <= std::min(file_of(king) + 1, rules_.files - 1); ++file) {
      const int pawn = pawns_[us].hindmost_on(file);
      const int ahead = pawn == PawnFacts::none ? 0 : std::clamp(pawn - rules_.relative_rank(us, king), 1, 3);
      tally_.add(us, weight::shelter, ahead);
      tally_.add(~us, weight::danger_bare_file, 0, ahead == 0);
    }
    for (const Wing wing : both_wings)
      tally_.add(us, weight::castling_rights, 0, position_.has_castling_right(us, wing));
  }

  void add_king_attack(Color us) {
    const Square king = position_.king(~us);
    tally_.add(us, weight::danger_base);
    tally_.add(us, weight::danger_force, 0, std::min(force_[us] / 400, 12));
    int weak = 0;
    for (const int step : direction_step) {
      const Square square = king + step;
      weak += static_cast<int>(
          both(board_[square] != Piece::wall, both(attacks_[us][square] > 0, cheapest_[~us][square] <= king_mark)));
    }
    tally_.add(us, weight::danger_weak_square, 0, weak);

    // With more than the list holds, those that it kept depend on the order of the pieces.
    if (check_count_[us] >= checks_[us].size()) return;
    Kinds checkers;
    checkers.insert(Kind::king);
    for (const auto [square, from] : std::span(checks_[us].data(), check_count_[us])) {
      const Kind kind = kind_of(board_[from]);
      const bool is_safe =
          cheapest_[~us][square] == 0 || (cheapest_[~us][square] == king_mark && attacks_[us][square] > 1);
      if (!is_safe || checkers.contains(kind)) continue;
      if (!position_.sight<Tier::plain>().reaches(position_.movement_from(from), square, king,
                                                  reach::leap_captures | reach::ray_captures))
        continue;
      checkers.insert(kind);
      tally_.add(us, weight::danger_safe_check, kind_number(kind));
    }
  }

  void add_powers(Color us) {
    const Square enemy_king = position_.king(~us);
    for_each_in_aura(position_, Aura::shield, us, [&](Square square) {
      if (!belongs_to(board_[square], us)) return;
      tally_.add(us, weight::shielded, kind_number(kind_of(board_[square])));
      tally_.add(~us, weight::danger_shielded_king, 0, square == position_.king(us));
    });
    for_each_in_aura(position_, Aura::transparency, us, [&](Square square) {
      const bool is_ours = belongs_to(board_[square], us);
      tally_.add(us, weight::transparent, (is_ours ? 0 : 2) + (kind_of(board_[square]) == Kind::pawn ? 0 : 1));
      tally_.add(us, weight::danger_transparent, 0,
                 !is_ours && enemy_king != Square::none && adjacent(square, enemy_king));
    });
    for_each_aim(position_, us, [&](Square square) {
      tally_.add(us, weight::imitator_aims, square == enemy_king, kind_of(board_[square]) != Kind::pawn);
    });
    if (position_.has_any(us, rules_.imitators)) {
      for (const Square square : position_.army(~us).officers)
        tally_.add(us, weight::lender, kind_number(kind_of(board_[square])));
    }
    for_each_held(position_, ~us, [&](Square square, Aura hold) {
      tally_.add(us, weight::held, 2 * kind_number(kind_of(board_[square])) + (hold == Aura::pacify ? 1 : 0));
    });
  }

  /// Promotion by other kinds than the pawn, and the other ways to win.
  void add_other_aims(Color us) {
    const SideRules& side = rules_.sides[us];
    int nearest = weight::flag_stages - 1;
    for (const SquareList* list : {&position_.army(us).pawns, &position_.army(us).officers}) {
      for (const Square square : *list) {
        const Kind kind = kind_of(board_[square]);
        if (kind != Kind::pawn && side.promoters.contains(kind)) {
          tally_.add(us, weight::near_promotion,
                     std::clamp<int>(side.moves_to_promotion[kind][square], 1, weight::pawn_stages) - 1);
        }
        if (side.flag_squares.empty() || !side.flag_kinds.contains(kind)) continue;
        const int stage = std::min<int>(side.moves_to_flag[kind][square], weight::flag_stages - 1);
        nearest = std::min(nearest, stage);
        tally_.add(us, weight::near_flag, stage);
      }
    }
    tally_.add(us, weight::nearest_to_flag, nearest, !side.flag_squares.empty());
    if (const int left = std::min(position_.checks_left(us), weight::checks_left.size); left > 0) {
      tally_.add(us, weight::checks_left, left - 1);
      tally_.add(us, weight::danger_checks_left, left - 1);
    }
    for (const Kind kind : rules_.extinction_kinds) {
      const int spare =
          (kind == Kind::none ? position_.army(us).size() : position_.count(us, kind)) - rules_.extinction.count - 1;
      tally_.add(us, weight::spare_men, std::clamp(spare, 0, weight::spare_men.size - 1),
                 -rules_.extinction.value.value_or(0));
    }
  }

  void add_mating(Color us) {
    const SquareList& officers = position_.army(us).officers;
    Square bishop = Square::none;
    int bishops = 0;
    bool has_mater = false;
    for (const Square square : officers) {
      has_mater |= square != officers[0] && rules_.lone_maters.contains(kind_of(board_[square]));
      if (!rules_.orthodox_bishops.contains(kind_of(board_[square]))) continue;
      bishop = square;
      ++bishops;
    }
    const MatingNet net = mating_net(rules_.files, rules_.ranks, position_.king(us), position_.king(~us),
                                     officers.size() == 3 && bishops == 1 && !has_mater ? bishop : Square::none);
    tally_.add(us, weight::bare_king);
    tally_.add(us, weight::king_from_centre, 0, net.from_centre);
    tally_.add(us, weight::kings_close, 0, net.closeness);
    tally_.add(us, weight::king_near_bishop_corner, 0, net.near_bishop_corner);
  }

  /// How much of its lead the stronger side can expect to keep, in sixty-fourths.
  int winning_chances(Color strong) const {
    constexpr int minor_piece = 380;
    if (!rules_.is_about_mate) return 64;
    const int pawns = position_.count(strong, Kind::pawn);
    const int edge = force_[strong] - force_[~strong];
    const auto is_bishop = [&](Square square) { return rules_.orthodox_bishops.contains(kind_of(board_[square])); };
    if (pawns > 0 && rules_.has_orthodox_corners &&
        holds_corner(rules_.files, rules_.ranks, strong, position_.army(strong), position_.king(~strong), is_bishop)) {
      return 0;
    }
    if (pawns > 0) return std::abs(edge) > minor_piece ? 64 : std::min(64, 40 + 6 * pawns);
    // Where stalemate wins, almost any piece can force it.
    if (rules_.stalemate_value < 0) return 48;
    const SquareList& officers = position_.army(strong).officers;
    if (officers.size() == 1) return 2;
    if (officers.size() == 2 && !rules_.lone_maters.contains(kind_of(board_[officers[1]]))) return 2;
    // As in Bulldog, where even a queen seldom beats these.
    const auto holds_it_off = [&](Square square) {
      const Kind kind = kind_of(board_[square]);
      return rules_.imitators.contains(kind) || rules_.givers[Aura::shield].contains(kind) ||
             (rules_.guards.contains(kind) && adjacent(square, position_.king(~strong)));
    };
    const SquareList& defenders = position_.army(~strong).officers;
    const bool is_at_most_a_queen = officers.size() == 2 && force_[strong] < 1200;
    if (is_at_most_a_queen && std::any_of(defenders.begin() + 1, defenders.end(), holds_it_off)) return 3;
    return force_[~strong] > 0 && edge <= minor_piece ? 10 : 64;
  }

  Blend blend(Color strong) const {
    const int force = std::min(force_[Color::white] + force_[Color::black], rules_.full_force);
    const int opening = force * Blend::whole / rules_.full_force;
    return scaled_blend(opening, winning_chances(strong));
  }

  static constexpr auto is_neighbour = [] {
    ByOffset<bool> table;
    for (const int ranks : {-1, 0, 1}) {
      for (const int files : {-1, 0, 1}) table[ranks * rank_stride + files] = true;
    }
    return table;
  }();

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  const ByColor<PawnFacts>& pawns_;
  Tally<Traced>& tally_;
  ByColor<BySquare<std::uint8_t>> cheapest_;
  ByColor<BySquare<std::uint8_t>> attacks_;
  ByColor<std::array<Check, 64>> checks_;
  ByColor<std::size_t> check_count_;
  ByPiece<std::uint8_t> seen_;
  ByColor<int> force_;
};

class GeneralTerms final : public Terms {
 public:
  explicit GeneralTerms(Weights weights) : weights_(std::move(weights)) {}

  int evaluate(const Position& position) override;
  int trace(const Position& position, EvalTrace& trace) const override;

 private:
  struct PawnEntry {
    Key key = 1;  ///< A board without pawns has the key 0.
    Tapered lead;
    ByColor<PawnFacts> facts;
  };

  Weights weights_;
  /// Allocated by the first `evaluate`, so that a trace alone is cheap.
  std::vector<PawnEntry> pawn_cache_;
};

[[gnu::flatten]] int GeneralTerms::evaluate(const Position& position) {
  if (pawn_cache_.empty()) pawn_cache_.resize(pawn_cache_entries);
  PawnEntry& pawns = pawn_cache_[position.pawn_key() % pawn_cache_entries];
  if (pawns.key != position.pawn_key()) {
    Tally<false> structure(weights_);
    add_pawn_structure(position, pawns.facts, structure);
    pawns.key = position.pawn_key();
    pawns.lead = structure.lead();
  }
  Tally<false> tally(weights_);
  tally.add_cached(pawns.lead);
  return in_tier(position.rules().tier,
                 [&](auto tier) { return Assessment<tier, false>(position, pawns.facts, tally).score(); });
}

int GeneralTerms::trace(const Position& position, EvalTrace& trace) const {
  Tally<true> tally(weights_, &trace);
  ByColor<PawnFacts> facts;
  add_pawn_structure(position, facts, tally);
  return Assessment<Tier::full, true>(position, facts, tally).score();
}

}  // namespace

std::unique_ptr<Terms> make_general_terms(const Ruleset& /*rules*/, Weights weights) {
  return std::make_unique<GeneralTerms>(std::move(weights));
}

}  // namespace gambeta::royal

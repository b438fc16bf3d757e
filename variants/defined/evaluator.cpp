#include "variants/defined/evaluator.hpp"

#include <cstdlib>

#include "variants/royal/mating.hpp"

namespace gambeta::defined {
namespace {

constexpr std::size_t pawn_cache_entries = 1U << 14U;

/// Every term but the pawn structure. It first marks what each side attacks, and then reads the marks.
template <bool Traced>
class Assessment {
 public:
  Assessment(const Position& position, const ByColor<PawnFacts>& pawns, Tally<Traced>& tally)
      : position_(position), rules_(position.rules()), board_(position.board()), pawns_(pawns), tally_(tally) {}

  int score() {
    for (const Color us : both_colors) mark_pawn_attacks(us);
    for (const Color us : both_colors) {
      for (const Square square : position_.army(us).officers) add_officer(us, square);
    }
    for (const Color us : both_colors) {
      add_threats(us);
      add_passed_pawns(us);
      add_shelter(us);
      add_king_attack(us);
      if (!rules_.shields.empty() || !rules_.openers.empty() || !rules_.imitators.empty()) add_traits(us);
      if (force_[~us] == 0 && force_[us] > 0 && position_.count(~us, Kind::pawn) == 0) add_mating(us);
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
    Kind kind;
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

  void add_officer(Color us, Square square) {
    const Piece piece = board_[square];
    const Kind kind = kind_of(piece);
    const int row = kind_number(kind);
    const int file = file_of(square);
    const int rank = rules_.relative_rank(us, square);
    const Square enemy_king = position_.king(~us);
    const Movement& movement = position_.movement_from(square);
    const Sight sight = position_.sight_from(square);
    const std::uint8_t mark = mark_of(kind);
    int free = 0;
    int zone_hits = 0;
    // A write to a byte might change anything, so what the loop reads is first copied out of the members.
    const Mailbox& board = board_;
    std::size_t checks = check_count_[us];
    const int king_offset = wide_offsets / 2 + wide_cell[enemy_king];
    sight.survey(movement, square, [&, us](Square to, bool moves, bool captures) {
      const Piece target = board[to];
      const int offset = king_offset - wide_cell[to];
      const bool may_land = either(both(moves, target == Piece::none), both(captures, belongs_to(target, ~us)));
      free += static_cast<int>(both(may_land, cheapest_[~us][to] != pawn_mark));
      zone_hits += static_cast<int>(both(captures, is_neighbour[offset]));
      if (both(may_land, (movement.reach_at(offset) & reach::captures) != 0)) [[unlikely]] {
        checks_[us][checks++ % checks_[us].size()] = {to, kind};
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
    tally_.add(us, weight::far_from_enemy_king, row, distance(square, enemy_king));
    tally_.add(us, weight::danger_attacker, row, zone_hits > 0);
    tally_.add(us, weight::danger_zone_hit, 0, zone_hits);

    const bool slides_up =
        (movement.reach_at(wide_offsets / 2 + (us == Color::white ? 4 : -4) * wide_stride) & reach::ray_captures) != 0;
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
        if (cheapest_[us][square] == 0 || kind == Kind::king || position_.is_shielded(~us, square)) continue;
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
      tally_.add(us, weight::passed_own_king, stage, std::min(distance(position_.king(us), next), 5) - 3);
      tally_.add(us, weight::passed_enemy_king, stage, std::min(distance(position_.king(~us), next), 5) - 3);
      tally_.add(us, weight::shielded_passer, stage, position_.is_shielded(us, square));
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
    for (const auto [square, kind] : std::span(checks_[us].data(), check_count_[us])) {
      const bool is_safe =
          cheapest_[~us][square] == 0 || (cheapest_[~us][square] == king_mark && attacks_[us][square] > 1);
      if (!is_safe || checkers.contains(kind)) continue;
      const Movement& movement = rules_.movement(make_piece(us, kind), position_.power(us));
      if (!position_.sight_from(position_.king(us)).reaches(movement, square, king, reach::captures)) continue;
      checkers.insert(kind);
      tally_.add(us, weight::danger_safe_check, kind_number(kind));
    }
  }

  void add_traits(Color us) {
    const Square enemy_king = position_.king(~us);
    tally_.add(us, weight::danger_shielded_king, 0, position_.is_shielded(~us, enemy_king));
    for (const Square square : position_.army(us).officers) {
      const Kind kind = kind_of(board_[square]);
      if (rules_.imitators.contains(kind)) add_imitator(us, square);
      if (!rules_.shields.contains(kind) && !rules_.openers.contains(kind)) continue;
      for (const int step : direction_step) {
        const Piece piece = board_[square + step];
        if (kind_of(piece) == Kind::none) continue;
        const bool is_ours = belongs_to(piece, us);
        if (rules_.shields.contains(kind) && is_ours) tally_.add(us, weight::shielded, kind_number(kind_of(piece)));
        if (!rules_.openers.contains(kind)) continue;
        tally_.add(us, weight::transparent, (is_ours ? 0 : 2) + (kind_of(piece) == Kind::pawn ? 0 : 1));
        tally_.add(us, weight::danger_transparent, 0, !is_ours && adjacent(square + step, enemy_king));
      }
    }
  }

  void add_imitator(Color us, Square square) {
    for (const Square prey : position_.army(~us).officers) {
      const Kind kind = kind_of(board_[prey]);
      tally_.add(us, weight::lender, kind_number(kind));
      const bool is_aimed_at = rules_.may_attack(board_[square], square, prey) &&
                               bearing(square, prey).direction < directions &&
                               board_.neighbour(square, bearing(square, prey).direction) == prey;
      tally_.add(us, weight::imitator_aims, kind == Kind::king, is_aimed_at);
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
      return rules_.imitators.contains(kind) || rules_.shields.contains(kind) ||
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
    std::array<bool, wide_offsets> table{};
    for (const int ranks : {-1, 0, 1}) {
      for (const int files : {-1, 0, 1}) table[wide_offsets / 2 + ranks * wide_stride + files] = true;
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

}  // namespace

[[gnu::flatten]] int Evaluator::evaluate(const Position& position) {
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
  return Assessment(position, pawns.facts, tally).score();
}

int Evaluator::trace(const Position& position, EvalTrace& trace) const {
  Tally<true> tally(weights_, &trace);
  ByColor<PawnFacts> facts;
  add_pawn_structure(position, facts, tally);
  return Assessment(position, facts, tally).score();
}

}  // namespace gambeta::defined

#include "variants/royal/evaluation/evaluator.hpp"

#include <cstdlib>

#include "variants/board/prefetch.hpp"
#include "variants/royal/evaluation/endgames.hpp"
#include "variants/royal/evaluation/pawns.hpp"
#include "variants/royal/evaluation/powers.hpp"
#include "variants/royal/evaluation/reading.hpp"

namespace gambeta::royal {
namespace {

constexpr std::size_t pawn_cache_entries = 1U << 12U;

/// The terms that depend on the pawns alone.
template <bool Traced>
void add_pawn_structure(const Position& position, const Survey& survey, Tally<Traced>& tally) {
  const Ruleset& rules = position.rules();
  const Mailbox& board = position.board();
  for (const Color us : both_colors) {
    const Piece pawn = make_piece(us, Kind::pawn);
    for (const Square square : position.army(us).pawns) {
      const int rank = rules.relative_rank(us, square);
      const int stage = pawn_stage(rules, us, square);
      const int folded = std::min(file_of(square), rules.files - 1 - file_of(square));
      tally.add(us, weight::piece_rank, rank);
      tally.add(us, weight::piece_file, folded);
      tally.add(us, weight::central_pawn, std::min(rank, weight::central_pawn.size - 1), 2 * folded + 4 > rules.files);
      tally.add(us, weight::supported, stage, survey[us].attackers[square] & AttackClasses::pawn);
      tally.add(us, weight::phalanx, stage, either(board.at(square, -1) == pawn, board.at(square, 1) == pawn));
    }
    tally.add(us, weight::material, kind_number(Kind::pawn), position.count(us, Kind::pawn));
    tally.add(us, weight::isolated, 0, survey[us].pawns.isolated);
    tally.add(us, weight::backward, 0, survey[us].pawns.backward);
    tally.add(us, weight::doubled, 0, survey[us].pawns.doubled);
  }
}

/// Every other term.
template <bool Traced>
class Assessment {
 public:
  Assessment(const Position& position, const Survey& survey, const Tally<Traced>& tally)
      : position_(position), rules_(position.rules()), board_(position.board()), survey_(survey), tally_(tally) {}

  int score() {
    add_side<Color::white>();
    add_side<Color::black>();
    const Color mover = position_.side_to_move();
    tally_.add(mover, weight::tempo);
    const int lead = tally_.lead().ending();
    return tally_.finish(blend(lead == 0 ? mover : lead > 0 ? Color::white : Color::black), mover);
  }

 private:
  template <Color Us>
  void add_side() {
    const SquareList& officers = position_.army(Us).officers;
    for (int slot = 0; slot < officers.size(); ++slot) add_officer(Us, officers[slot], survey_[Us].officers[slot]);
    add_pawn_play(Us);
    if (position_.king(Us) != Square::none) add_shelter(Us);
    if (position_.king(~Us) != Square::none) add_king_attack(Us);
    if (rules_.tier != Tier::plain) add_powers(Us);
    if (rules_.tier == Tier::full) add_other_aims(Us);
    if (position_.army(~Us).size() == 1 && forces_[Us] > 0 && rules_.is_about_mate) add_mating(Us);
  }

  int role_of(Color attacker) const { return attacker == position_.side_to_move() ? 1 : 0; }

  void add_officer(Color us, Square square, SideSurvey::Reach reach) {
    const Piece piece = board_[square];
    const Kind kind = kind_of(piece);
    const int row = kind_number(kind);
    const int file = file_of(square);
    tally_.add(us, weight::piece_rank, row * max_ranks + rules_.relative_rank(us, square));
    tally_.add(us, weight::piece_file, row * weight::half_files + std::min(file, rules_.files - 1 - file));
    if (kind == Kind::king) return;
    tally_.add(us, weight::material, row);
    tally_.add(us, weight::pair, row, both(seen_[us].contains(kind), !paired_[us].contains(kind)));
    paired_[us].insert(seen_[us] & Kinds::only(kind));
    seen_[us].insert(kind);
    tally_.add(us, weight::mobility,
               row * weight::mobility_levels + weight::mobility_level(reach.free, rules_.mobility_scale[kind]));
    if (const Square king = position_.king(~us); king != Square::none)
      tally_.add(us, weight::far_from_enemy_king, row, distance(square, king));
    tally_.add(us, weight::danger_attacker, row, reach.zone_hits > 0);
    tally_.add(us, weight::danger_zone_hit, 0, reach.zone_hits);

    const int posted = survey_[us].posts[square];
    const bool slides_up = (rules_.movement(piece).reach[4 * forward(us)] & reach::ray_captures) != 0;
    tally_.add(us, weight::open_file, (posted & post::open) != 0 ? 1 : 0,
               both(both(slides_up, rules_.exchange_value[kind] < 800), (posted & ~post::outpost) != 0));
    tally_.add(us, weight::outpost, 0, (posted & post::outpost) != 0);

    const Assailant assailant = rules_.classes.cheapest(survey_[~us].attackers[square], kind);
    if (assailant == Assailant::none || position_.sight().is_shielded(square)) return;
    tally_.add(~us, weight::attacked_shield, 0, rules_.givers[Aura::shield].contains(kind));
    tally_.add(~us, weight::attacked_by_lesser, 2 * row + role_of(~us), assailant <= Assailant::lesser);
    tally_.add(~us, weight::hanging, 2 * row + role_of(~us), survey_[us].strength[square] == 0);
  }

  void add_pawn_play(Color us) {
    const SideSurvey& ours = survey_[us];
    tally_.add(us, weight::free_pawns, 0, ours.free_pawns);
    tally_.add(us, weight::space, 0, ours.space);
    tally_.add(us, weight::pawn_push_threat, 0, ours.push_threats);
    tally_.add(us, weight::pressed_pawn, 0, ours.pressed_pawns);
    tally_.add(us, weight::hanging, 2 * kind_number(Kind::pawn) + role_of(us), ours.loose_pawns);
    for_each_passer(position_, survey_, us, [&](const Passer& passer) {
      const int stage = passer.stage;
      const bool has_safe_path = passer.path == Passer::Path::safe;
      tally_.add(us, weight::passed, stage);
      tally_.add(us, weight::passed_blocked, stage, passer.path == Passer::Path::blocked);
      tally_.add(us, weight::passed_safe_step, stage, passer.path >= Passer::Path::safe_step);
      tally_.add(us, weight::passed_safe_path, stage, has_safe_path);
      tally_.add(us, weight::passed_unstoppable, 0,
                 has_safe_path && passer.outruns_king && position_.army(~us).officers.size() == 1);
      // From a middling distance, so that the pawn's own worth is in `passed`.
      tally_.add(us, weight::passed_own_king, stage, std::min(passer.own_king, 5) - middling_distance);
      tally_.add(us, weight::passed_enemy_king, stage, std::min(passer.enemy_king, 5) - middling_distance);
      tally_.add(us, weight::shielded_passer, stage, position_.sight().is_shielded(passer.square));
    });
  }

  void add_shelter(Color us) {
    const Square king = position_.king(us);
    for (int file = std::max(file_of(king) - 1, 0); file <= std::min(file_of(king) + 1, rules_.files - 1); ++file) {
      const Shelter shelter = shelter_on(position_, survey_, us, file);
      tally_.add(us, weight::shelter, shelter.own);
      tally_.add(us, weight::pawn_storm, shelter.enemy);
      tally_.add(~us, weight::danger_bare_file, 0, shelter.own == 0);
    }
    tally_.add(us, weight::king_open_lines, 0, board_.gaps(king).total() - directions);
    for (const Wing wing : both_wings)
      tally_.add(us, weight::castling_rights, 0, position_.has_castling_right(us, wing));
  }

  void add_king_attack(Color us) {
    const SideSurvey& ours = survey_[us];
    tally_.add(us, weight::danger_base);
    tally_.add(us, weight::danger_force, 0, std::min(forces_[us] / 400, 12));
    tally_.add(us, weight::danger_weak_square, 0, ours.weak_squares);
    tally_.add(us, weight::danger_held_square, 0, ours.held_squares);
    tally_.add(us, weight::danger_unsafe_check, 0, ours.checks != ours.safe_checks);
    rules_.classes.for_each(ours.safe_checks,
                            [&](Kind kind) { tally_.add(us, weight::danger_safe_check, kind_number(kind)); });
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
    if (position_.has_any(us, rules_.imitators)) {
      tally_.add(us, weight::imitator_aims, 0, std::popcount(survey_[us].deterred_lenders));
      tally_.add(us, weight::imitator_aims, 1, std::popcount(survey_[us].frozen_lenders));
      if (us == position_.side_to_move() && position_.power(us) != Kind::none)
        tally_.add(us, weight::lent_power, kind_number(position_.power(us)));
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
    const MatingNet net = mating_net(position_, us);
    tally_.add(us, weight::bare_king);
    tally_.add(us, weight::king_from_centre, 0, net.from_centre);
    tally_.add(us, weight::kings_close, 0, net.closeness);
    tally_.add(us, weight::king_near_bishop_corner, 0, net.near_bishop_corner);
  }

  Blend blend(Color strong) const {
    const int force = std::min(forces_[Color::white] + forces_[Color::black], rules_.full_force);
    const int opening = force * Blend::whole / rules_.full_force;
    const int chances = winning_chances(position_, strong, forces_);
    return {.opening = chances <= slim_chances ? opening * chances / full_chances : opening,
            .ending = (Blend::whole - opening) * chances / full_chances};
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  const Survey& survey_;
  Tally<Traced> tally_;
  /// The kinds that have been met once, and twice.
  ByColor<Kinds> seen_;
  ByColor<Kinds> paired_;
  const ByColor<int> forces_ = forces_of(position_);
};

}  // namespace

[[gnu::flatten]] std::pair<int, bool> Evaluator::evaluate(const Position& position, network::Reading* reading) {
  if (pawn_cache_.empty()) pawn_cache_.resize(pawn_cache_entries);
  PawnEntry& pawns = pawn_cache_[position.pawn_key() % pawn_cache_entries];
  // It loads from memory during the survey.
  prefetch(&pawns);
  const Survey survey(position);
  if (pawns.key != position.pawn_key()) {
    Tally<false> structure(weights_);
    add_pawn_structure(position, survey, structure);
    pawns = {position.pawn_key(), structure.lead()};
  }
  Tally<false> tally(weights_);
  tally.add_cached(pawns.lead);
  return {Assessment(position, survey, tally).score(), reading != nullptr && read_inputs(position, survey, *reading)};
}

int Evaluator::trace(const Position& position, EvalTrace& trace) const {
  const Survey survey(position);
  Tally<true> tally(weights_, &trace);
  add_pawn_structure(position, survey, tally);
  return Assessment(position, survey, tally).score();
}

}  // namespace gambeta::royal

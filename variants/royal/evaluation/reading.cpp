#include "variants/royal/evaluation/reading.hpp"

#include "variants/royal/evaluation/endgames.hpp"
#include "variants/royal/evaluation/inputs.hpp"
#include "variants/royal/evaluation/powers.hpp"

namespace gambeta::royal {
namespace {

/// Against a bare king the mating terms do better, and in an ending that is all but drawn the knowledge that it is.
bool is_left_to_terms(const Position& position) {
  constexpr int most_men = 10;
  const int white = position.army(Color::white).size();
  const int black = position.army(Color::black).size();
  if (!position.rules().is_about_mate || (white + black > most_men && std::min(white, black) > 1)) return false;
  const ByColor<int> forces = forces_of(position);
  const auto material = [&](Color color) {
    return forces[color] + position.count(color, Kind::pawn) * position.rules().exchange_value[Kind::pawn];
  };
  const int lead = material(Color::white) - material(Color::black);
  const auto is_hopeless = [&](Color color) { return winning_chances(position, color, forces) <= slim_chances; };
  if (lead == 0) return is_hopeless(Color::white) && is_hopeless(Color::black);
  const Color strong = lead > 0 ? Color::white : Color::black;
  return is_hopeless(strong) || (position.army(~strong).size() == 1 && forces[strong] > 0);
}

inline constexpr int far_away = 3;

/// The king steps that an offset takes beyond the first, up to `far_away`.
constexpr auto remoteness = [] {
  ByOffset<std::uint8_t> table;
  table.items.fill(far_away);
  for (int ranks = -far_away; ranks <= far_away; ++ranks) {
    for (int files = -far_away; files <= far_away; ++files)
      table[ranks * rank_stride + files] = std::max({1, ranks, -ranks, files, -files}) - 1;
  }
  return table;
}();

/// Lists one side's passing inputs.
class Reader {
 public:
  Reader(const Position& position, const Survey& survey, Color us, network::Passing& passing)
      : us_(us),
        position_(position),
        rules_(position.rules()),
        board_(position.board()),
        survey_(survey),
        ours_(survey[us_]),
        theirs_(survey[~us_]),
        passing_(passing) {}

  void read() {
    const SquareList& officers = position_.army(us_).officers;
    const bool has_king = position_.king(us_) != Square::none;
    if (has_king) read_king();
    for (int slot = has_king ? 1 : 0; slot < officers.size(); ++slot)
      read_officer(officers[slot], ours_.officers[slot]);
    rules_.classes.for_each(ours_.safe_checks, [&](Kind kind) { add<safe_check>(make_piece(us_, kind)); });
    if (rules_.pieces.front().is_pawn) read_pawns();
    if (rules_.tier != Tier::plain) read_powers();
  }

 private:
  using enum InputGroup;
  const Color us_;
  const Piece pawn = make_piece(us_, Kind::pawn);
  const Piece king = make_piece(us_, Kind::king);

  template <InputGroup Group>
  void add(Piece piece, int x = 0, int y = 0, bool is_on = true) {
    constexpr int width = grid_of(Group).width;
    passing_.add(rules_.first_input[Group][piece] + y * width + x, is_on);
  }

  template <InputGroup Group, int UsualX, int UsualY>
  void add_unless(Piece piece, int x, int y) {
    constexpr int width = grid_of(Group).width;
    add<Group>(piece, x, y, y * width + x != UsualY * width + UsualX);
  }

  static int up_to(int most, int count) { return std::min(count, most); }

  void read_officer(Square square, SideSurvey::Reach reach) {
    const Piece piece = board_[square];
    const int posted = up_to(3, ours_.posts[square]);
    const int level = weight::mobility_level(reach.free, rules_.mobility_scale[kind_of(piece)]);
    // The usual case has no input, or a piece's own worth would be learnt here and shown as mobility.
    add_unless<activity, weight::usual_level, 0>(piece, level, posted);
    add_unless<siege, 0, far_away>(piece, up_to(3, reach.zone_hits), remoteness_[static_cast<int>(square)]);

    const auto defence = static_cast<int>(ours_.defence(square));
    const auto assailant = static_cast<int>(rules_.classes.cheapest(theirs_.attackers[square], kind_of(piece)));
    add<threatened>(piece, assailant, 4 * on_move_ + defence, either(assailant != 0, defence == 0));
  }

  void read_king() {
    const Square square = position_.king(us_);
    const int rights =
        position_.has_castling_right(us_, Wing::kingside) + position_.has_castling_right(us_, Wing::queenside);
    add<zone>(king, up_to(6, theirs_.weak_squares),
              up_to(3, theirs_.held_squares / 2) + (theirs_.checks != theirs_.safe_checks ? 4 : 0));
    add<king_lines>(king, up_to(9, (board_.gaps(square).total() - directions) / 3),
                    up_to(2, theirs_.flights) + (rights > 0 ? 3 : 0));
    const int middle = file_of(zone_centre(rules_, square));
    for (int file = middle - 1; file <= middle + 1; ++file) {
      const Shelter found = shelter_on(position_, survey_, us_, file);
      add<shelter>(king, found.own + (file == file_of(square) ? Shelter::farthest_own + 1 : 0), found.enemy);
    }
  }

  void read_pawns() {
    add<room>(pawn, up_to(8, ours_.free_pawns), up_to(7, ours_.space / 2));
    add<pawns_threatened>(pawn, up_to(2, theirs_.loose_pawns) + 3 * on_move_,
                          up_to(2, theirs_.pressed_pawns) + 3 * up_to(1, theirs_.push_threats));
    add<weak_pawns>(pawn, up_to(4, ours_.pawns.isolated),
                    up_to(3, ours_.pawns.backward) + 4 * up_to(2, ours_.pawns.doubled));
    add<pawn_chains>(pawn, up_to(5, ours_.supported), up_to(5, ours_.phalanxes));
    for_each_passer(position_, survey_, us_, [&](const Passer& found) {
      const int support = ours_.attackers[found.square] & AttackClasses::pawn;
      add<passer>(pawn, found.stage, static_cast<int>(found.path) + 4 * support);
      add<passer_escort>(pawn, found.stage, up_to(6, found.own_king));
      add<passer_chaser>(pawn, found.stage, found.outruns_king ? 7 : up_to(6, found.enemy_king));
    });
  }

  void read_powers() {
    for_each_in_aura(position_, Aura::shield, us_, [&](Square square) {
      add<shielded>(board_[square], 0, rank_of(square), belongs_to(board_[square], us_));
    });
    for_each_in_aura(position_, Aura::transparency, us_, [&](Square square) {
      add<open_to_friends>(board_[square], 0, rank_of(square), belongs_to(board_[square], us_));
      add<open_to_enemy>(board_[square], 0, rank_of(square), belongs_to(board_[square], ~us_));
    });
    if (position_.has_any(us_, rules_.imitators)) {
      add<power>(make_piece(us_, position_.power(us_)), 0, 0, position_.power(us_) != Kind::none);
      rules_.classes.for_each(ours_.deterred_lenders, [&](Kind kind) { add<lender>(make_piece(~us_, kind), 0); });
      rules_.classes.for_each(ours_.frozen_lenders, [&](Kind kind) { add<lender>(make_piece(~us_, kind), 1); });
    }
    if (rules_.tier != Tier::full) return;
    for_each_held(position_, us_, [&](Square square, Aura hold) { add<held>(board_[square], hold == Aura::pacify); });
    if (const int left = position_.checks_left(us_); left > 0)
      add<checks>(king, up_to(grid_of(checks).width, left) - 1);
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  const Survey& survey_;
  const SideSurvey& ours_;
  const SideSurvey& theirs_;
  network::Passing& passing_;
  const int on_move_ = position_.side_to_move() == us_ ? 1 : 0;
  /// From the enemy king, by square. Without one, from a cell that is far from them all.
  const std::uint8_t* const remoteness_ =
      &remoteness[position_.king(~us_) == Square::none ? 2 * rank_stride : Square::none - position_.king(~us_)];
};

[[gnu::flatten]] void read_both_sides(const Position& position, const Survey& survey, network::Reading& reading) {
  const Ruleset& rules = position.rules();
  reading.bucket = rules.bucket_of_men[position.army(Color::white).size() + position.army(Color::black).size()];
  reading.passing.clear();
#pragma GCC unroll 1
  for (const Color color : both_colors) {
    // Each side sees its king on the left.
    const Square king = position.king(color);
    const int from_centre = king == Square::none ? 0 : 2 * file_of(king) - (rules.files - 1);
    reading.mirrored[color] = from_centre > 0 || (from_centre == 0 && rules.is_turned && color == Color::black);
    Reader(position, survey, color, reading.passing).read();
  }
}

}  // namespace

bool read_inputs(const Position& position, const Survey& survey, network::Reading& reading) {
  if (is_left_to_terms(position)) return false;
  read_both_sides(position, survey, reading);
  return true;
}

bool Position::read_inputs(network::Reading& reading) const {
  if (is_left_to_terms(*this)) return false;
  read_both_sides(*this, Survey(*this), reading);
  return true;
}

Placement* Position::list_placements(Placement* out) const {
  for (const Army& men : armies_.items) {
    for (const SquareList* list : {&men.pawns, &men.officers}) {
      for (const Square square : *list) *out++ = {board_[square], square};
    }
  }
  return out;
}

}  // namespace gambeta::royal

#pragma once

#include <deque>
#include <string>
#include <type_traits>
#include <vector>

#include "variants/board/variant.hpp"
#include "variants/royal/aura.hpp"
#include "variants/royal/definition/definition.hpp"
#include "variants/royal/evaluation/attack_classes.hpp"
#include "variants/royal/movement.hpp"
#include "variants/royal/setup.hpp"

namespace gambeta::royal {

/// The rules are compiled once for each tier, and a game gets the lightest that holds it.
enum class Tier : std::uint8_t {
  plain,  ///< Any movements, with a king for each side and orthodox pawns.
  auras,  ///< Also shields, transparency and imitators.
  full,
};

/// Calls `work` with the tier as a constant.
template <class Work>
[[gnu::always_inline]] inline decltype(auto) in_tier(Tier tier, Work work) {
  if (tier == Tier::auras) return work(std::integral_constant<Tier, Tier::auras>{});
  if (tier == Tier::plain) return work(std::integral_constant<Tier, Tier::plain>{});
  return work(std::integral_constant<Tier, Tier::full>{});
}

/// What a network is told of a piece. A network's file holds these numbers.
enum class InputGroup : std::uint8_t {
  placement,
  shielded,
  open_to_enemy,
  open_to_friends,
  power,
  held,
  checks,
  activity,
  room,
  threatened,
  pawns_threatened,
  siege,
  safe_check,
  zone,
  king_lines,
  shelter,
  weak_pawns,
  pawn_chains,
  passer,
  passer_escort,
  passer_chaser,
  lender,
};
inline constexpr std::size_t input_groups = static_cast<std::size_t>(InputGroup::lender) + 1;

/// The kinds of one side that could capture so far away, were the pieces between just right.
struct Attackers {
  Kinds leapers;
  Kinds sliders;
  Kinds walkers;
  /// The bearings from the target, as flags, of the squares that matter to the walkers.
  std::uint32_t walked_lines = 0;
};

/// What only one side's pieces go by.
struct SideRules {
  bool has_king = true;
  bool pawns_start_on_first_rank = false;
  /// The kinds that promote, and what they may become, the most valuable first.
  Kinds promoters;
  std::vector<Kind> promotions;
  Kinds en_passant_kinds;
  /// Their moves reset the count of the fifty.
  Kinds clock_kinds;
  Kind castling_king = Kind::none;
  Kinds castling_rooks;
  Kinds flag_kinds;
  BySquare<bool> promotion_region;
  BySquare<bool> en_passant_region;
  BySquare<bool> flag_region;
  /// The flags of `Way::home`.
  BySquare<std::uint8_t> long_steps;
  /// By square, the kinds with a move from there that may promote, return or leave them immobile.
  BySquare<Kinds> land_specially;
  /// The squares of the regions, in order. Those of the promotion region are the gates of returns.
  std::vector<Square> gates;
  std::vector<Square> return_squares;
  std::vector<Square> flag_squares;
  /// The moves that a promoting kind needs to reach the promotion region, and a flag kind its flag, on an empty board.
  ByKind<BySquare<std::uint8_t>> moves_to_promotion;
  ByKind<BySquare<std::uint8_t>> moves_to_flag;
  ByOffset<Attackers> attackers;
};

/// A definition compiled into tables. It never changes once its start position has been read, and every position of the
/// game points to it.
struct Ruleset {
  explicit Ruleset(const Definition& definition);
  Ruleset(const Ruleset&) = delete;
  Ruleset& operator=(const Ruleset&) = delete;

  /// The lightest that holds the rules as they now stand.
  Tier lightest_tier() const;

  const PieceKind& piece(Kind kind) const { return pieces[std::ranges::find(kinds, kind) - kinds.begin()]; }
  /// 0 for Kind::none.
  char letter(Kind kind) const { return kind == Kind::none ? '\0' : piece(kind).letter; }
  /// In either case. Kind::none if the letter names no piece.
  Kind kind_with_letter(char wanted) const;

  /// 0 is the side's own first rank.
  int relative_rank(Color color, Square square) const {
    return color == Color::white ? rank_of(square) : ranks - 1 - rank_of(square);
  }
  bool may_hold_pawn(Color color, Square square) const;

  /// How a piece moves, if its side has this power.
  const Movement& movement(Piece piece, Kind power = Kind::none) const { return *movements[power][piece]; }

  /// A quick test that rules out most pieces as attackers of a square: an imitator counts with any power.
  bool may_attack(Piece piece, Square from, Square to) const {
    return (attackers_at[to - from] >> piece_number(piece) & 1U) != 0;
  }
  /// The same for any square next to that one.
  bool may_attack_near(Piece piece, Square from, Square to) const {
    return (attackers_near[to - from] >> piece_number(piece) & 1U) != 0;
  }

  /// Whether the piece has a way off the square that stays on the board.
  bool could_move_on(Piece piece, Square square) const;

  bool is_won_by_mate_alone() const { return !has_other_endings && stalemate_value == 0; }

  std::string name;
  int files = 0;
  int ranks = 0;
  Tier tier = Tier::full;
  /// Every square, from a1 along the ranks, and the place of each in that order.
  std::vector<Square> squares;
  BySquare<std::uint8_t> square_index;
  /// The armies face each other as if the board were turned round, rather than as in a mirror.
  bool is_turned = false;

  // Pieces. `kinds` has the number of each row of the piece table.
  std::vector<PieceKind> pieces;
  std::vector<Kind> kinds;
  /// Without the pawn's long steps.
  ByKind<std::vector<Stride>> strides;
  ByKind<ByPiece<const Movement*>> movements;
  ByOffset<std::uint64_t> attackers_at;
  ByOffset<std::uint64_t> attackers_near;
  ByColor<SideRules> sides;

  // Powers.
  ByAura<Kinds> givers;
  ByAura<ByPiece<const Movement*>> aura_reach;
  Kinds any_givers;
  Kinds holders;
  Kinds imitators;
  Kinds returners;
  Kinds sturdy_kinds;
  /// How many enemies it takes to capture a piece.
  ByKind<std::uint8_t> sturdiness;

  // Limits on moves.
  bool must_promote = true;
  bool forbids_immobility = false;
  bool must_capture = false;
  bool allows_check = true;
  /// 0 is no limit.
  ByKind<std::uint8_t> promotion_limit;
  /// As in the start position.
  Castlings castlings;
  int castling_rank = 0;
  /// Where the search for the outermost rook begins.
  ByWing<int> castling_rook_file;
  bool is_chess960 = false;

  // Endings. A value is 1, 0 or -1, for the side that it befalls.
  int draw_plies;  ///< Without a capture or a pawn's move; 0 for no limit.
  int draw_occurrences;
  int stalemate_value;
  int checkmate_value;
  bool has_other_endings = false;
  Definition::Extinction extinction;
  /// Kind::none stands for all pieces together.
  std::vector<Kind> extinction_kinds;
  Definition::Flag flag;
  /// Zeros where checks are not counted.
  ByColor<std::uint8_t> checks_to_give;
  /// Those that the rule of too little material knows.
  Kinds orthodox_knights;
  Kinds orthodox_bishops;
  bool has_orthodox_kings = false;

  // For the search.
  /// In centipawns, from the file or else from the moves. The evaluation starts from these.
  ByKind<Tapered> value;
  /// For move ordering and exchanges.
  ByKind<int> exchange_value;
  /// What move ordering holds against a step into a pawn's attack.
  ByKind<int> stake;
  /// A side often loses by having to move, so a pass proves nothing.
  bool is_full_of_zugzwang = false;
  /// Every move captures, so no position is ever calm.
  bool has_only_captures = false;
  /// The side with fewer men is nearer to winning.
  bool gives_men_away = false;
  /// The level of mobility that each free square is worth, in 256ths. That of a usual middle game is `usual_level`.
  ByKind<int> mobility_scale;
  AttackClasses classes;
  /// Some officer has a way that is neither a leap nor a ray.
  bool has_paths = false;
  /// It can mate a bare king with only its own king's help.
  Kinds lone_maters;
  /// They move as the orthodox king does.
  Kinds guards;
  /// A king in the corner stops a pawn on the edge file, as in chess.
  bool has_orthodox_corners = false;
  /// The `exchange_value` of all the officers of the start position.
  int full_force = 1;
  /// The most moves that a piece, or anything that it may become, can have.
  ByKind<int> most_moves;
  /// Where a piece's histories start.
  ByPiece<std::uint16_t> first_slot;
  int move_slots = 0;
  /// Both sides have a king, and win by mating the other.
  bool is_about_mate = false;
  /// Where a piece's inputs to a network start, in White's view.
  EnumArray<InputGroup, ByPiece<network::Row>, input_groups> first_input;
  std::array<std::uint8_t, network::max_placements + 1> bucket_of_men{};

 private:
  void add_pieces(const Definition& definition);
  void add_regions(const Definition& definition);
  void add_lists(const Definition& definition);
  void compile_movements(const Definition& definition);
  void mark_attackers(Piece piece);
  void mark_landings(Piece piece);
  void size_tables();

  std::deque<Movement> owned_movements_;
};

}  // namespace gambeta::royal

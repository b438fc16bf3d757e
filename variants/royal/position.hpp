#pragma once

#include <span>

#include "variants/board/game.hpp"
#include "variants/royal/army.hpp"
#include "variants/royal/sight.hpp"

namespace gambeta::royal {

class Evaluator;
struct Notation;

/// What the rule options make of a game.
struct Agreement {
  /// The kinds that nothing may become.
  Kinds barred_promotions;
  bool over_protection = false;
  /// Castling is written as the king taking its rook, and KQkq name the outermost rooks wherever the king stands.
  bool chess960 = false;
};

/// What bears on the king of the side to move, whatever shields it or holds its enemies.
struct KingThreats {
  /// One that leaps or slides, and is no imitator.
  Square attacker = Square::none;
  /// A hopper, a lame leaper or the like attacks it.
  bool is_walked_to = false;
  /// The bearings from the king, as flags, on which leaving or entering a square might expose it.
  std::uint16_t watched_lines = 0;
  /// The powers with which an enemy imitator might attack it.
  Kinds imitator_powers;

  /// Field by field: one wide read would have to wait for the narrow writes.
  bool any() const {
    return (static_cast<unsigned>(attacker) | static_cast<unsigned>(is_walked_to) | watched_lines |
            imitator_powers.members) != 0;
  }
  bool operator==(const KingThreats&) const = default;
};

/// The ways in which a game ends while moves remain.
enum class Ending : std::uint8_t { none, extinction, flag, checks };

/// One position of any chess-like game. variants/board/game.hpp documents the members that every game has.
class Position {
  /// What `unmake` copies back rather than works out.
  struct State {
    Key key = 0;
    Key pawn_key = 0;
    ByColor<Key> officer_keys;
    KingThreats threats;
    int clock = 0;
    int reversible_plies = 0;
    int ply = 0;  ///< From White's first move.
    EnPassant en_passant;
    ByColor<Kind> power;
    ByColor<std::uint8_t> checks_left;
    std::uint8_t castling_rights = 0;
    Color side = Color::white;
    bool in_check = false;
    /// Captures are forced, and one is legal.
    bool must_capture = false;
    Ending ending = Ending::none;
    Result result = Result::undecided;
  };

 public:
  using Evaluator = royal::Evaluator;
  using Notation = royal::Notation;

  struct Undo {
    State state;
    Change change;
    Gaps gaps_at_origin;
    std::uint8_t captured_slot;
    std::uint8_t mover_slot;
  };

  /// A FEN whose armies could ever have more is refused.
  static constexpr int max_moves = 8192;
  static constexpr bool turns_alternate = true;
  static constexpr SearchStyle style{};

  /// En passant squares on which no capture is legal are dropped. The position may be used only if the waiting side's
  /// king has no `exposer`. The ruleset must outlive it.
  Position(const Setup& setup, const Ruleset& rules, const Agreement& agreement);
  Position(const Setup& setup, const Position& same_rules)
      : Position(setup, *same_rules.rules_, same_rules.agreement_) {}

  const Ruleset& rules() const { return *rules_; }
  const Agreement& agreement() const { return agreement_; }
  const Mailbox& board() const { return board_; }
  const AuraCounts& auras() const { return auras_; }
  template <Tier T = Tier::full>
  Sight<T> sight() const {
    return {*rules_, board_.cells(), auras_};
  }

  const Army& army(Color color) const { return armies_[color]; }
  /// Square::none for a side that has none.
  Square king(Color color) const { return has_king_[color] ? armies_[color].officers[0] : Square::none; }
  int count(Color color, Kind kind) const { return counts_[make_piece(color, kind)]; }
  bool has_any(Color color, Kinds kinds) const { return present_[color].meets(kinds); }
  Kind power(Color color) const { return state_.power[color]; }
  const Movement& movement_from(Square square) const {
    return rules_->movement(board_[square], power(color_of(board_[square])));
  }

  /// All of it but the pieces.
  Setup setup() const;
  bool has_castling_right(Color color, Wing wing) const {
    return (state_.castling_rights & castling_right(color, wing)) != 0;
  }
  const Castling& castling(Color color, Wing wing) const { return castlings_[color][wing]; }
  Wing wing_of(Color color, Move move) const {
    return move.to() == castlings_[color][Wing::kingside].king_to ? Wing::kingside : Wing::queenside;
  }
  /// Only the squares on which a capture is legal.
  const EnPassant& en_passant() const { return state_.en_passant; }
  int checks_left(Color color) const { return state_.checks_left[color]; }
  int clock() const { return state_.clock; }
  Color side_to_move() const { return state_.side; }
  int move_number() const { return state_.ply / 2 + 1; }
  Key key() const { return state_.key; }
  Key pawn_key() const { return state_.pawn_key; }
  int reversible_plies() const { return state_.reversible_plies; }
  int occurrences_to_draw() const { return rules_->draw_occurrences; }
  bool in_check() const { return state_.in_check; }
  /// By a rule that leaves it no moves.
  bool has_ended() const { return state_.ending != Ending::none; }
  bool must_capture() const { return state_.must_capture; }
  /// What the side may promote to, whatever is on the board, the usual choice first.
  std::vector<Kind> promotion_choices(Color color) const;
  /// Whether the side to move may promote to a kind of its list now.
  bool may_become(Kind kind) const {
    const int limit = rules_->promotion_limit[kind];
    return !agreement_.barred_promotions.contains(kind) && (limit == 0 || count(state_.side, kind) < limit);
  }

  /// The square that a move enters first.
  Square landing_of(Move move) const {
    return is_return(move) ? rules_->sides[state_.side].gates[move.detail() % max_gates] : move.to();
  }
  /// Where the piece that a move captures would stand.
  Square victim_of(Move move) const { return is_en_passant(move) ? state_.en_passant.pawn : landing_of(move); }
  bool captures(Move move) const { return belongs_to(board_[victim_of(move)], ~state_.side); }

  Change change_of(Move move) const {
    const Piece mover = board_[move.from()];
    if (move.detail() != 0) [[unlikely]]
      return unusual_change_of(move);
    return {{{{mover, move.from()}, {board_[move.to()], move.to()}}}, {{{mover, move.to()}, {}}}};
  }

  /// The power that a move gives the opponent.
  Kind power_handed_over(Move move) const {
    const Kind promotion = promotion_of(move);
    if (promotion != Kind::none && !rules_->imitators.contains(promotion)) return promotion;
    const Kind kind = kind_of(board_[move.from()]);
    return rules_->imitators.contains(kind) ? state_.power[state_.side] : kind;
  }

  // position.cpp
  void make(Move move, Undo& undo);
  void unmake(Move move, const Undo& undo);
  void make_pass(Undo& undo);
  void unmake_pass(const Undo& undo) { state_ = undo.state; }
  /// Moves men to empty or just vacated squares, and hands the turn to `side`. For endgame tables.
  void rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power);
  bool is_consistent() const;

  // generation.cpp. A pseudo-legal move keeps every rule but those of check and of forced captures.
  Move* generate_legal(Move* out) const;
  /// As many as `generate_legal` gives, but sooner.
  int count_legal() const;
  Move* generate(Stage stage, Move* out) const;
  /// The pseudo-legal moves of one piece, found by walking each of its ways.
  Move* generate_from(Square from, Move* out) const;
  Move* generate_en_passant(Move* out) const;
  bool is_pseudo_legal(Move move) const;
  bool is_forcing(Move move) const {
    if ((move.detail() & ~en_passant_detail) == 0) return !board_.is_empty(move.to()) || is_en_passant(move);
    return (promotion_of(move) != Kind::none && promotion_of(move) == best_promotion_[state_.side]) ||
           (rules_->must_capture && captures(move));
  }

  // legality.hpp. An exposer is an enemy piece that exposes a king; Square::none means that the king is safe.
  bool is_legal(Move move) const {
    const bool is_doubtful = either(either(state_.threats.any(), move.detail() != 0), limits_moves_);
    return (!is_doubtful && kind_of(board_[move.from()]) != Kind::king) || passes_every_test(move);
  }
  Square exposer(Color color) const;
  /// After a pseudo-legal move, or after the king alone takes the place of whatever is on a square.
  Square exposer_after(Move move, Color color) const;
  /// The first square that the king crosses in castling on which it would be exposed, or Square::none.
  Square exposed_crossing(Move castling) const;
  /// How many of a side's pieces could capture on a square, pinned or not.
  int count_attackers(Square target, Color color) const;
  /// Whether the piece on a square is safe from capture, by a shield or by being sturdy.
  bool is_immune(Square square) const;

  // endings.cpp
  Status status() const {
    const bool may_be_over = state_.ending != Ending::none || state_.clock >= draw_clock_ ||
                             count(Color::white, Kind::pawn) == 0 || count(Color::black, Kind::pawn) == 0;
    return may_be_over ? full_status() : undecided_status();
  }
  Status status_without_moves() const;
  static Status status_on_repetition() { return {Result::draw, "repetition"}; }
  bool is_won_by_threats_alone() const { return rules_->is_won_by_mate_alone() && rules_->checkmate_value < 0; }

  // exchange.cpp
  bool see_ge(Move move, int threshold) const;

  // hints.hpp
  bool under_threat() const { return either(state_.in_check, state_.must_capture); }
  bool may_threaten(Move move) const;
  bool may_pass() const;
  Key table_key() const;
  Key likely_key_after(Move move) const;
  FeatureKeys feature_keys() const;
  int gain(Move move) const;
  int quiet_hint(Move move, const CellBytes& threats) const;
  int staleness() const;
  int move_slots() const { return rules_->move_slots; }
  int move_slot(Move move) const;
  int history_slots() const;
  int history_slot(Move move) const;

  // evaluation/survey.cpp
  void map_threats(CellBytes& threats) const;

  // evaluation/reading.cpp
  bool read_inputs(network::Reading& reading) const;
  Placement* list_placements(Placement* out) const;

 private:
  template <Tier T>
  friend class Legality;

  int square_count() const { return static_cast<int>(rules_->squares.size()); }
  Change unusual_change_of(Move move) const;
  SquareList& list_of(Piece piece) { return armies_[color_of(piece)].list_of(kind_of(piece)); }
  void toggle_key(Placement placed);
  void count_piece(Piece piece, int change);
  void shift(std::span<const Move> shifts);
  void move_man(Undo& undo);
  void return_man(const Undo& undo);
  void offer_en_passant(const Change& change, Square landing);
  void keep_legal_en_passant();
  template <Tier T>
  void make_in_tier(Move move, Undo& undo);
  template <Tier T>
  void update_auras(const Change& change, int direction);
  template <Tier T>
  void finish_move(bool counts_check);

  bool passes_every_test(Move move) const;
  bool has_legal_capture() const;

  Status undecided_status() const {
    return {Result::undecided, state_.in_check ? std::string_view("check") : std::string_view("playing")};
  }
  Status full_status() const;
  void judge_other_endings();
  bool has_flag(Color color) const;
  bool is_over_protected(Color color) const;
  bool lacks_mating_material() const;

  Mailbox board_;
  State state_;
  const Ruleset* rules_;
  Agreement agreement_;
  // What the hot tests ask of the rules.
  Tier tier_;
  bool limits_moves_;
  ByColor<bool> has_king_;
  ByColor<Kind> best_promotion_;
  int draw_clock_;

  ByColor<Army> armies_;
  BySquare<std::uint8_t> slots_;
  ByPiece<std::uint8_t> counts_;
  ByColor<Kinds> present_;
  AuraCounts auras_;
  Castlings castlings_;
  /// The castling rights that end when a move starts or ends on each square.
  BySquare<std::uint8_t> rights_lost_;
};

/// The squares that a piece crosses in a move that only its first step allows. None for any other move.
EnPassant crossing_of(const Movement& movement, Square from, Square to);

}  // namespace gambeta::royal

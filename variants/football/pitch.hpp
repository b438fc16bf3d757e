#pragma once

#include <array>
#include <bit>

#include "variants/board/random.hpp"
#include "variants/football/kickers.hpp"
#include "variants/football/rules.hpp"

namespace gambeta::football {

/// The members of a small set, such as directions or pieces' numbers, for a range-based for.
class Members {
 public:
  constexpr explicit Members(unsigned set) : set_(set) {}

  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return std::countr_zero(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  unsigned set_;
};

struct Player {
  Square square;
  Kind kind;
};

struct Team {
  std::array<Player, max_pieces> players;
  int size;

  const Player* begin() const { return players.data(); }
  const Player* end() const { return players.data() + size; }
};

/// The board: the pieces, the ball, and for each square the pieces that could kick a ball lying there.
class Pitch {
 public:
  /// An empty board with no ball.
  Pitch(const Layout& layout, const MatchRules& rules);

  const Layout& layout() const { return *layout_; }
  const MatchRules& rules() const { return rules_; }
  const KickTables& tables() const { return *tables_; }

  const BySquare<Cell>& cells() const { return cells_; }
  Cell at(Square square) const { return cells_[square]; }
  /// The square must hold a piece.
  Kind kind_at(Square square) const { return teams_[color_of(at(square))].players[number_of(at(square))].kind; }
  const ByColor<Team>& teams() const { return teams_; }
  const Team& team(Color side) const { return teams_[side]; }
  const BySquare<Kickers>& kickers(Color side) const { return kickers_[side]; }
  Square ball() const { return ball_; }
  /// The goal that this side attacks.
  Square target_of(Color side) const { return targets_[side]; }

  Key key() const { return pieces_key_ ^ ball_keys[static_cast<int>(ball_)]; }
  bool is_consistent() const;

  void add(Color side, Player player);
  void set_ball(Square square) { ball_ = square; }
  void set_teams(const ByColor<Team>& teams);
  void line_up(Color kicking_off);

  void move_piece(Color side, Square from, Square to) {
    const Cell piece = cells_[from];
    Player& player = teams_[side].players[number_of(piece)];
    toggle(side, player);
    player.square = to;
    toggle(side, player);
    cells_[from] = Cell::empty;
    cells_[to] = piece;
  }

  /// The edges that hold a ball on this square: 1 on an edge, 2 in a corner. No kicker can stand behind such a ball, so
  /// only a knight frees it, unless kicks go in any direction.
  int confinement(Square square) const {
    const auto is_wall = [&](int step) { return static_cast<int>(cells_[square + step] == Cell::wall); };
    return rules_.any_direction ? 0 : is_wall(1) + is_wall(-1) + is_wall(rank_stride) + is_wall(-rank_stride);
  }

  bool is_free(Square square) const { return cells_[square] == Cell::empty && square != ball_; }

  /// Whether a piece may go there, given that its kind moves so.
  bool has_way(Square from, Square to) const {
    if (!is_free(to)) return false;
    const Bearing line = bearing(from, to);
    for (int steps = 1; steps < line.steps; ++steps) {
      if (!may_cross(from += direction_step[line.direction])) return false;
    }
    return true;
  }

  bool can_move(Player player, Square to) const {
    return moves_by(player.kind, to - player.square) && has_way(player.square, to);
  }

  template <class Visitor>
  void for_each_destination(Player player, Visitor visit) const {
    if (player.kind == Kind::knight || player.kind == Kind::king) {
      for (const int step : player.kind == Kind::knight ? knight_leaps : direction_step) {
        if (is_free(player.square + step)) visit(player.square + step);
      }
      return;
    }
    for (const int direction : Members(directions_of(player.kind))) {
      const int step = direction_step[direction];
      for (Square to = player.square + step; may_cross(to); to += step) {
        if (cells_[to] == Cell::empty) visit(to);
      }
    }
  }

  /// Visits the squares to which a piece can move so as to kick a ball on `spot`, facing it in one of `facings`.
  /// Stops, and returns true, once the visitor does.
  template <class Visitor>
  bool any_approach(Player player, Square spot, unsigned facings, Visitor visit) const {
    for (const int facing : Members(tables_->approaches[player.kind][spot - player.square] & facings)) {
      const Square to = spot - direction_step[facing];
      if (has_way(player.square, to) && visit(to)) return true;
    }
    return false;
  }

 private:
  static constexpr auto piece_keys = make_keys<std::size_t{2} * kinds * mailbox_cells>(0xF007BA11);
  static constexpr auto ball_keys = make_keys<mailbox_cells>(0xBA11);

  bool may_cross(Square square) const { return cells_[square] <= Cell::goal && square != ball_; }

  /// Enters a piece in the key and the kickers, or takes it out.
  void toggle(Color side, Player player) {
    const int piece = static_cast<int>(side) * kinds + static_cast<int>(player.kind);
    pieces_key_ ^= piece_keys[piece * mailbox_cells + static_cast<int>(player.square)];
    const Kickers bits = tables_->of_kind[player.kind];
    for (const int step : direction_step) kickers_[side][player.square + step] ^= neighbour_bits[step] & bits;
  }

  void clear();

  BySquare<Cell> cells_;
  ByColor<BySquare<Kickers>> kickers_;
  ByColor<Team> teams_;
  Key pieces_key_ = 0;
  Square ball_ = Square::none;
  ByColor<Square> targets_;
  MatchRules rules_;
  const Layout* layout_;
  const KickTables* tables_;
};

}  // namespace gambeta::football

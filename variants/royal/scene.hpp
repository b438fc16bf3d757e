#pragma once

#include <string_view>
#include <vector>

#include "variants/board/pattern.hpp"
#include "variants/board/phrases.hpp"
#include "variants/royal/conventions.hpp"
#include "variants/royal/mailbox.hpp"

namespace gambeta::royal {

/// A position of either family, as its notation sees it. Every verdict comes from the family's own rules.
class Scene {
 public:
  Scene(const Conventions& conventions, const Mailbox& mailbox, const Setup& setup)
      : game(conventions), board(mailbox), state(setup) {}
  virtual ~Scene() = default;

  const Conventions& game;
  const Mailbox& board;
  /// All but the pieces.
  const Setup state;

  virtual Square king(Color color) const = 0;
  /// The mover's choices, the usual one first.
  virtual std::vector<Kind> promotions() const = 0;
  virtual std::vector<Move> legal_moves() const = 0;
  virtual bool is_pseudo_legal(Move move) const = 0;
  virtual bool is_legal(Move move) const = 0;
  virtual bool in_check() const = 0;
  virtual bool is_shielded(Square square) const = 0;
  /// To the piece on `from`.
  virtual bool is_transparent(Square square, Square from) const = 0;
  virtual Square exposer(Color color) const = 0;
  virtual Square exposer_after(Move move) const = 0;
  virtual Kind power_handed_over(Move move) const = 0;
  /// "+", "#" or nothing.
  virtual std::string_view check_mark(Move move) const = 0;

  const PieceKind& piece_at(Square square) const { return game.piece(kind_of(board[square])); }
  /// Such as "the knight on d5".
  Message the_piece_on(Square square) const { return piece_on(piece_at(square).noun(), square); }

  /// The pseudo-legal move between two squares, or no move.
  Move move_between(Square from, Square to, Kind promotion) const {
    for (const unsigned flags : {0U, unsigned{en_passant_detail}, unsigned{castling_detail}}) {
      const Move move(from, to, static_cast<std::uint8_t>(flags | static_cast<unsigned>(promotion)));
      if (is_pseudo_legal(move)) return move;
    }
    return {};
  }

  /// The squares of the mover's pieces that the pattern allows.
  std::vector<Square> origins(const Pattern& pattern) const {
    std::vector<Square> squares;
    for (Square from = square_at(0, 0); from < square_at(0, game.ranks); from += 1) {
      if (belongs_to(board[from], state.side) && pattern.allows(from, piece_at(from).letter)) squares.push_back(from);
    }
    return squares;
  }
};

// fen.cpp. The readers throw InputError.
struct Crossing {
  Square pawn = Square::none;
  int steps_beyond = 0;
};
/// The pawn whose long step may have crossed an empty square. If it did so `just_now`, its first square is empty too.
Crossing pawn_that_may_have_crossed(const Conventions& game, const BySquare<Piece>& cells, Color owner, Square crossed,
                                    bool just_now);
Setup read_setup(const Conventions& game, std::string_view fen, std::vector<Message>& warnings);
/// Refuses a position in which the waiting side's king is exposed.
void check_waiting_king(const Scene& scene, std::vector<Message>& warnings);
std::string write_fen(const Scene& scene, bool flipped);

// san.cpp
std::string write_san(const Scene& scene, Move move);
Move read_move(const Scene& scene, std::string_view text);

// refusal.cpp. For a pattern that no legal move fits.
Refusal explain_refusal(const Scene& scene, const Pattern& pattern);

// view.cpp
BoardView view(const Scene& scene);
Step step_of(const Conventions& game, Move move);
TurnProgress progress(const Scene& scene, const std::vector<Step>& steps);

}  // namespace gambeta::royal

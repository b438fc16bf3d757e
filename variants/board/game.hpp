#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"
#include "variants/board/move.hpp"
#include "variants/board/option.hpp"
#include "variants/board/random.hpp"
#include "variants/board/search_style.hpp"
#include "variants/board/status.hpp"
#include "variants/board/tally.hpp"
#include "variants/board/view.hpp"
#include "variants/network/inputs.hpp"

// The contract between a game and everything else. A type that meets it is one position of one variant.
namespace gambeta {

/// `forcing` and `quiet` together hold every legal move once.
enum class Stage : std::uint8_t {
  forcing,  ///< Moves that change the balance at once, such as captures and goals. Quiescence tries them all.
  quiet,
  threats,  ///< The quiet moves that `may_threaten`, for a node at which no other could matter.
};

/// The rules. A generator writes moves from `out` on, into a MoveBuffer<G::max_moves>, and returns their end.
template <class G>
concept Rules = std::copyable<G> && requires(G game, const G seen, Move move, Move* out, typename G::Undo undo) {
  { G::max_moves } -> std::convertible_to<int>;
  /// False if a side can have two turns in a row.
  { G::turns_alternate } -> std::convertible_to<bool>;

  { seen.side_to_move() } -> std::same_as<Color>;
  { seen.move_number() } -> std::same_as<int>;
  /// The Zobrist key, equal for positions that the repetition rule calls the same.
  { seen.key() } -> std::same_as<Key>;
  /// How far back an equal position may lie. Turns alternate within that span.
  { seen.reversible_plies() } -> std::same_as<int>;
  /// The game ends when a position has occurred this often; 0 is never.
  { seen.occurrences_to_draw() } -> std::same_as<int>;
  /// Every cached value, the key among them, equals a recomputation.
  { seen.is_consistent() } -> std::same_as<bool>;

  /// Exactly the legal moves, as perft counts them.
  { seen.generate_legal(out) } -> std::same_as<Move*>;
  game.make(move, undo);
  game.unmake(move, undo);

  /// An ending that outranks the two below, if there is one; else "playing" or "check". Asked at every node.
  { seen.status() } -> std::same_as<Status>;
  { seen.status_without_moves() } -> std::same_as<Status>;
  { seen.status_on_repetition() } -> std::same_as<Status>;
};

/// Hashes of parts of a position, such as its pawns. Where one recurs, the evaluation tends to err the same way.
using FeatureKeys = std::array<Key, 3>;

/// A game that can map cheaply what the waiting side attacks: a square that is safe from it gets 0.
template <class G>
concept MapsThreats = requires(const G seen, Move move, CellBytes threats) {
  seen.map_threats(threats);
  { seen.quiet_hint(move, threats) } -> std::same_as<int>;
};

/// What the search asks beyond the rules. Hints may be rough: they cost strength, never correctness.
template <class G>
concept Searchable = requires(G game, const G seen, Move move, Move* out, typename G::Undo undo,
                              typename G::Evaluator evaluator, EvalTrace trace, network::Reading reading) {
  { G::style } -> std::convertible_to<SearchStyle>;

  /// Pseudo-legal moves, which `is_legal` then filters.
  { seen.generate(Stage::quiet, out) } -> std::same_as<Move*>;
  /// Whether any 24 bits, such as a move remembered from another position, are pseudo-legal here.
  { seen.is_pseudo_legal(move) } -> std::same_as<bool>;
  { seen.is_legal(move) } -> std::same_as<bool>;
  /// Whether a pseudo-legal move belongs to Stage::forcing.
  { seen.is_forcing(move) } -> std::same_as<bool>;

  /// The side to move must act: it is in check, has to capture, or could concede.
  { seen.under_threat() } -> std::same_as<bool>;
  /// A hint that a quiet move puts the opponent under threat, which saves it from pruning.
  { seen.may_threaten(move) } -> std::same_as<bool>;
  /// Whether a null move is sound. It is never tried under threat.
  { seen.may_pass() } -> std::same_as<bool>;
  game.make_pass(undo);
  game.unmake_pass(undo);

  /// The key, plus whatever else changes the position's value.
  { seen.table_key() } -> std::same_as<Key>;
  { seen.feature_keys() } -> std::same_as<FeatureKeys>;

  /// About what a forcing move wins at once, in centipawns.
  { seen.gain(move) } -> std::same_as<int>;
  /// Static exchange evaluation (SEE): whether the move wins at least so many centipawns once the captures are over.
  { seen.see_ge(move, 0) } -> std::same_as<bool>;
  /// Added to a quiet move's history, which spans about 30,000 each way.
  requires MapsThreats<G> || requires { seen.quiet_hint(move); };
  /// Moves share history when they share a slot, which is below `move_slots()`. Continuation history takes twice the
  /// square of that in bytes.
  { seen.move_slot(move) } -> std::same_as<int>;
  /// A second, finer grouping, for the main history of quiet moves, below `history_slots()`.
  { seen.history_slot(move) } -> std::same_as<int>;

  /// Tells a network of the position, unless it is one to leave to the terms alone.
  { seen.read_inputs(reading) } -> std::same_as<bool>;

  /// The named terms. One evaluator serves one thread. Both calls give centipawns for the side to move.
  requires std::constructible_from<typename G::Evaluator, Weights>;
  { evaluator.evaluate(seen) } -> std::same_as<int>;
  { evaluator.trace(seen, trace) } -> std::same_as<int>;
};

// What only some games have.

/// `make` reports the pieces that it lifts and drops, so a network can follow the moves.
template <class G>
concept ReportsChanges = requires(const G seen, typename G::Undo undo, Placement* out) {
  { undo.change } -> std::convertible_to<Change>;
  { seen.list_placements(out) } -> std::same_as<Placement*>;
};

/// A game that can tell cheaply, and nearly always rightly, the key after a move.
template <class G>
concept GuessesKeys = requires(const G seen, Move move) {
  { seen.likely_key_after(move) } -> std::same_as<Key>;
};

/// A game whose terms can read the network's inputs on their way, for less than the two cost apart.
template <class G>
concept SharesReading = requires(const G seen, typename G::Evaluator terms, network::Reading* reading) {
  { terms.evaluate(seen, reading) } -> std::same_as<std::pair<int, bool>>;
};

/// A game that is drawn after so many plies without progress.
template <class G>
concept HasMoveRule = requires(const G seen) {
  /// How much of them has gone, in 256ths.
  { seen.staleness() } -> std::same_as<int>;
};

/// A game that can tell cheaply whether the side to move wins at once.
template <class G>
concept SeesWins = requires(const G seen, Move move) {
  /// A legal move that does, or no move.
  { seen.winning_move() } -> std::same_as<Move>;
  /// Under threat, false only if the move surely lets the opponent carry the threat out.
  { seen.may_parry(move) } -> std::same_as<bool>;
};

template <class G>
Move winning_move(const G& position) {
  if constexpr (SeesWins<G>) return position.winning_move();
  return {};
}

template <class G>
bool may_parry(const G& position, Move move) {
  if constexpr (SeesWins<G>) return position.may_parry(move);
  return true;
}

/// A game of goals, whose network gives a network::Forecast of the next one.
template <class G>
concept Forecasts = requires(const G seen, const typename G::Evaluator terms, Move move, EvalTrace trace) {
  /// What the goals so far are worth to the side to move.
  { terms.settled(seen, &trace) } -> std::same_as<int>;
  /// 1 if the move scores, -1 for an own goal, and otherwise 0.
  { seen.goals_by(move) } -> std::same_as<int>;
};

/// Text and pictures. A FEN is read by the variant's factory. Readers throw InputError with the cause alone; the caller
/// adds which input it was.
template <class G, class N = typename G::Notation>
concept Notated = requires(const G seen, Move move, std::string_view text, const std::vector<Step> steps) {
  { N::write_fen(seen) } -> std::same_as<std::string>;
  /// The FEN with the colours swapped and the board turned to match.
  { N::flipped_fen(seen) } -> std::same_as<std::string>;
  { N::write_san(seen, move) } -> std::same_as<std::string>;
  /// Reads SAN, long algebraic or UCI, however loosely typed, if it has one meaning. The error for an illegal move
  /// explains the rule that it breaks.
  { N::read_move(seen, text) } -> std::same_as<Move>;
  { N::view(seen) } -> std::same_as<BoardView>;
  /// A legal move's steps, which also spell it in UCI.
  { N::steps(seen, move) } -> std::same_as<std::vector<Step>>;
  { N::progress(seen, steps) } -> std::same_as<TurnProgress>;
};

template <class G>
concept Game = Rules<G> && Searchable<G> && Notated<G>;

}  // namespace gambeta

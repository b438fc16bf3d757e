#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "search/tables/table.hpp"
#include "variants/board/game.hpp"

namespace gambeta::tables {

/// A game whose endings can be solved.
template <class G>
concept Solvable = Game<G> && requires(G game, const G seen, const royal::Setup setup, std::span<const Move> shifts) {
  { seen.rules() } -> std::same_as<const royal::Ruleset&>;
  /// The same rules with other men.
  G(setup, seen);
  /// Moves men to empty or just vacated squares, whatever their kinds.
  game.rearrange(shifts, Color::white, ByColor<Kind>{});
};

template <Solvable G>
int count_men(const G& position) {
  int men = 0;
  for (const Color color : both_colors) men += position.army(color).pawns.size() + position.army(color).officers.size();
  return men;
}

/// Gives the table of a canonical ending, or null.
using TableFinder = std::function<const Table*(const Ending&)>;

/// Looks positions up. One serves one thread.
template <Solvable G>
class Prober {
 public:
  Prober(const TableRules& rules, TableFinder finder) : rules_(rules), finder_(std::move(finder)) {}

  /// Nothing if a table is missing, or there are too many men or a castling right. The position is left as it was.
  std::optional<Value> probe(G& position) {
    const Color side = position.side_to_move();
    if (const Status status = position.status(); status.over() && status.reason != "fifty-moves")
      return Value::of(status, side);
    const royal::Setup state = position.setup();
    if (count_men(position) > max_men || state.castling_rights != 0) return std::nullopt;

    Squares squares{};
    const Source& source = source_of(position, false, squares);
    if (source.is_flipped) source_of(position, true, squares);
    // A power from a piece that has left the board, or a capture en passant, lasts one move, and so has no index.
    const bool lacks_power = source.shares_power && state.power[side] == Kind::none;
    if (source.table == nullptr && !lacks_power) return std::nullopt;
    const int turn =
        lacks_power ? -1 : source.table->layout.find_turn(source.is_flipped ? ~side : side, state.power[side]);
    if (turn < 0 || state.en_passant.pawn != Square::none) return look_ahead(position);
    const Value value = source.table->at(source.table->layout.index_of(squares, turn));
    return value == Value::stuck() ? Value::of(position.status_without_moves(), side) : value;
  }

  std::optional<Value> probe_move(G& position, Move move) {
    typename G::Undo undo;
    position.make(move, undo);
    const std::optional<Value> value = probe(position);
    position.unmake(move, undo);
    return value ? std::optional(value->a_ply_earlier()) : std::nullopt;
  }

  /// The value by the best of the legal moves, which is given in `best_move`.
  std::optional<Value> look_ahead(G& position, Move* best_move = nullptr) {
    MoveBuffer<max_moves> moves;
    const std::span legal(moves.data(), position.generate_legal(moves.data()));
    Value best = legal.empty() ? Value::of(position.status_without_moves(), position.side_to_move()) : Value::stuck();
    for (const Move move : legal) {
      const std::optional<Value> value = probe_move(position, move);
      if (!value) return std::nullopt;
      if (*value > best && best_move != nullptr) *best_move = move;
      best = std::max(best, *value);
    }
    return best;
  }

  /// For a side with all but one of the men.
  static constexpr int max_moves = (max_men - 1) * max_files * max_ranks;

 private:
  struct Source {
    const Table* table;
    bool is_flipped;
    bool shares_power;
  };

  const Source& source_of(const G& position, bool flipped, Squares& squares) {
    Ending ending;
    for (const Color color : both_colors) {
      for (const auto* list : {&position.army(color).pawns, &position.army(color).officers}) {
        for (const Square square : *list) {
          const int place =
              ending.add(royal::make_piece(flipped ? ~color : color, royal::kind_of(position.board()[square])));
          for (int later = ending.size - 1; later > place; --later) squares[later] = squares[later - 1];
          squares[place] =
              flipped ? square_at(rules_.game.files - 1 - file_of(square), rules_.game.ranks - 1 - rank_of(square))
                      : square;
        }
      }
    }
    const Source& source = look_up(ending);
    ending.shared_power = position.power(position.side_to_move());
    return source.shares_power && ending.shared_power != Kind::none ? look_up(ending) : source;
  }

  const Source& look_up(const Ending& ending) {
    if (const auto known = sources_.find(ending); known != sources_.end()) return known->second;
    const Ending stored = canonical(rules_, ending);
    const bool shares_power =
        ending.has_imitator(rules_.game, Color::white) && ending.has_imitator(rules_.game, Color::black);
    const Table* const table = shares_power && ending.shared_power == Kind::none ? nullptr : finder_(stored);
    return sources_[ending] = {table, stored != ending, shares_power};
  }

  const TableRules& rules_;
  TableFinder finder_;
  std::map<Ending, Source> sources_;
};

}  // namespace gambeta::tables

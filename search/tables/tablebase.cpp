#include "search/tables/tablebase.hpp"

#include <deque>

#include "search/tables/solver.hpp"
#include "variants/board/bytes.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/games.hpp"

namespace gambeta::tables {
namespace {

/// The built-in endings are solved, and probed, once the game is down to this many men.
constexpr int men_to_prepare = 5;

/// Calls `visit` with the position, if its family has tables.
template <class Visitor>
void visit_position(const AnyGame& game, Visitor visit) {
  visit_game(game, [&]<class G>(const GameOf<G>& typed) {
    if constexpr (Solvable<G>) visit(typed.position());
  });
}

}  // namespace

Message Verdict::words(Value of) const {
  if (of.is_draw()) return Message("tables.draw");
  const Message winner = side_noun(of.is_win() ? mover : ~mover);
  if (of.plies() == 0) return Message("tables.has_won", winner);
  return Message(of.plies() <= plies_in_hand ? "tables.mates_in" : "tables.long_win", winner, (of.plies() + 1) / 2);
}

std::shared_ptr<Tablebase> Tablebase::of(const AnyGame& game, std::shared_ptr<const TableStore> store) {
  constexpr std::size_t most_kept = 8;
  static std::mutex mutex;
  static std::deque<std::shared_ptr<Tablebase>> recent;
  const auto place = [](const std::shared_ptr<const TableStore>& of) { return of ? of->place() : ""; };
  const std::lock_guard lock(mutex);
  for (const std::shared_ptr<Tablebase>& known : recent) {
    const AnyGame& model = *known->model_;
    if (model.variant().name == game.variant().name && model.variant().definition == game.variant().definition &&
        model.rules() == game.rules() && place(known->store_) == place(store)) {
      return known;
    }
  }
  std::shared_ptr<Tablebase> made;
  visit_position(game, [&](const auto& position) {
    if (!has_tables(position.rules())) return;
    TableRules rules{position.rules(), {}};
    for (const Color color : both_colors) rules.promotions[color] = position.promotion_choices(color);
    made = recent.emplace_front(std::make_shared<Tablebase>(game, rules, store));
  });
  if (recent.size() > most_kept) recent.pop_back();
  return made;
}

Tablebase::Tablebase(const AnyGame& game, TableRules rules, std::shared_ptr<const TableStore> store)
    : model_(game.clone()), rules_(std::move(rules)), store_(std::move(store)) {}

Tablebase::~Tablebase() = default;

TableName Tablebase::name_of(const Ending& ending) const {
  const Variant& variant = model_->variant();
  TableName name{variant.name, ending_name(rules_, ending), 0};
  std::string rules = fmt::format("{}\n{}\n{}\n", name.game, name.ending, variant.definition);
  // No other rule option bears on so few men.
  for (const Color color : both_colors) {
    for (const Kind kind : rules_.promotions[color]) rules.append(ending.pawns() > 0 ? 1 : 0, rules_.game.letter(kind));
  }
  name.digest = digest_of(rules);
  return name;
}

std::vector<Ending> Tablebase::endings_near(const AnyGame& game) const {
  std::vector<Piece> men;
  visit_position(game, [&](const auto& position) {
    if (count_men(position) > men_to_prepare) return;
    std::ranges::copy_if(position.board().cells().items, std::back_inserter(men),
                         [](Piece piece) { return royal::kind_of(piece) != Kind::none; });
  });
  std::vector<Ending> endings;
  for (const Piece piece : men) {
    Ending reached;
    for (const Color color : both_colors) reached.add(royal::make_piece(color, Kind::king));
    if (royal::kind_of(piece) != Kind::king) reached.add(piece);
    for (const Ending& ending : with_successors(rules_, reached)) {
      if (std::ranges::count(endings, ending) == 0) endings.push_back(ending);
    }
  }
  return endings;
}

std::uint64_t Tablebase::work_left(const std::vector<Ending>& endings) {
  std::uint64_t positions = 0;
  for (const Ending& ending : endings) positions += find(ending, true) == nullptr ? Layout(rules_, ending).size() : 0;
  return positions;
}

void Tablebase::solve(const std::vector<Ending>& endings, const std::function<bool()>& must_stop) {
#ifndef NDEBUG
  // With assertions on, solving is slow. A search does without, and only a verdict waits for it.
  if (must_stop) return;
#endif
  for (const Ending& ending : endings) {
    while (true) {
      const std::lock_guard lock(solving_mutex_);
      if (find(ending, true) != nullptr) break;
      if (must_stop && must_stop()) return;
      std::unique_ptr<AnySolver>& work = unfinished_[ending];
      if (!work) work = solver(ending, 1);
      if (std::unique_ptr<Table> table = work->step()) {
        unfinished_.erase(ending);
        const std::lock_guard tables_lock(tables_mutex_);
        built_in_[ending] = std::move(table);
        ++solved_count_;
      }
    }
  }
}

const Table* Tablebase::find(const Ending& ending, bool allow_built_in) {
  const std::lock_guard lock(tables_mutex_);
  if (const auto built = built_in_.find(ending); allow_built_in && built != built_in_.end()) return built->second.get();
  if (const auto known = stored_.find(ending); known != stored_.end()) return known->second.get();
  if (!store_) return nullptr;
  try {
    std::unique_ptr<Table> table = store_->open(name_of(ending), Layout(rules_, ending));
    return table ? (stored_[ending] = std::move(table)).get() : nullptr;
  } catch (const InputError& error) {
    problems_.push_back(error.message());
    return stored_[ending].get();
  }
}

std::vector<Message> Tablebase::take_problems() {
  const std::lock_guard lock(tables_mutex_);
  return std::exchange(problems_, {});
}

void Tablebase::retry(const Ending& ending) {
  const std::lock_guard lock(tables_mutex_);
  if (!stored_[ending]) stored_.erase(ending);
}

std::unique_ptr<AnySolver> Tablebase::solver(const Ending& ending, int threads) {
  std::unique_ptr<AnySolver> made;
  visit_position(*model_, [&]<class G>(const G& model) {
    made = std::make_unique<Solver<G>>(
        model, rules_, ending, [this](const Ending& next) { return find(next, true); }, threads);
  });
  return made;
}

std::optional<Verdict> Tablebase::verdict(const AnyGame& game) {
  std::optional<Verdict> found;
  visit_position(game, [&]<class G>(const G& given) {
    if (count_men(given) > max_men) return;
    solve(endings_near(game));
    G position = given;
    Prober<G> prober(rules_, [this](const Ending& ending) { return find(ending, true); });
    Verdict verdict{
        .value = {}, .choices = {}, .plies_in_hand = plies_in_hand(rules_, position), .mover = game.side_to_move()};
    const Status status = game.status();
    for (const Move move : status.over() ? std::vector<Move>{} : game.legal_moves()) {
      const std::optional<Value> value = prober.probe_move(position, move);
      if (!value) return;
      verdict.choices.push_back({move, *value});
    }
    std::ranges::stable_sort(verdict.choices, std::greater<>(), &Verdict::Choice::value);
    verdict.value = status.over() ? Value::of(status, game.side_to_move()) : verdict.choices.front().value;
    found = std::move(verdict);
  });
  return found;
}

std::string Tablebase::fen_at(const Layout& layout, Index index) const {
  const Layout::Turn turn = layout.turns()[layout.turn_at(index)];
  royal::Setup setup;
  setup.side = turn.side;
  setup.power[turn.side] = turn.power;
  for (int man = 0; man < layout.ending().size; ++man) {
    setup.pieces.push_back({layout.ending().men[man], layout.squares_at(index)[man]});
  }
  std::string fen;
  visit_position(*model_, [&]<class G>(const G& model) { fen = G::Notation::write_fen(G(setup, model)); });
  return fen;
}

}  // namespace gambeta::tables

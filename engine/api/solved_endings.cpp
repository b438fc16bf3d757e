#include "engine/api/solved_endings.hpp"

#include <algorithm>

#include "engine/api/limits.hpp"
#include "search/tables/solver.hpp"
#include "variants/board/text.hpp"

namespace gambeta::api {
namespace {

using royal::Kind;
using tables::Ending;

std::mutex latest_mutex;
std::shared_ptr<SolvedEndings> latest;

void remember(std::shared_ptr<SolvedEndings> solved) {
  const std::lock_guard lock(latest_mutex);
  latest = std::move(solved);
}

std::optional<Ending> ending_of(const AnyGame& game, const royal::Ruleset& rules) {
  const BoardView view = game.view();
  const std::string fen = game.fen();
  const bool may_castle = split(fen, ' ').at(2) != "-";
  if (std::ssize(view.pieces) > tables::max_men || may_castle) return std::nullopt;
  Ending ending;
  Kind power = Kind::king;
  for (const PieceView& piece : view.pieces) {
    ending.add(royal::make_piece(piece.color, rules.kind_with_letter(piece.letter)));
    if (piece.color == game.side_to_move() && piece.power != 0) power = rules.kind_with_letter(piece.power);
  }
  if (ending.has_imitator(rules, Color::white) && ending.has_imitator(rules, Color::black)) ending.shared_power = power;
  return ending;
}

}  // namespace

/// Hands each solved table over to the tablebase, as if it were a file.
class SolvedEndings::Shelf final : public tables::TableStore {
 public:
  explicit Shelf(std::shared_ptr<const TableStore> its_files) : files(std::move(its_files)) {}

  std::string place() const override { return ""; }
  bool has_any(const std::string& /*game*/) const override { return true; }
  std::unique_ptr<tables::Table> open(const tables::TableName& name, const tables::Layout& layout) const override {
    const std::lock_guard lock(mutex_);
    if (auto solved = tables_.extract(name.ending)) return std::move(solved.mapped());
    return files ? files->open(name, layout) : nullptr;
  }

  void put(const tables::TableName& name, std::unique_ptr<tables::Table> table) {
    const std::lock_guard lock(mutex_);
    tables_[name.ending] = std::move(table);
  }

  const std::shared_ptr<const TableStore> files;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::unique_ptr<tables::Table>> tables_;
};

std::shared_ptr<SolvedEndings> SolvedEndings::of(const AnyGame& game,
                                                 const std::shared_ptr<const tables::TableStore>& files) {
  std::shared_ptr<tables::Tablebase> usual = tables::Tablebase::of(game, files);
  if (!usual) return nullptr;
  const std::lock_guard lock(latest_mutex);
  return latest && latest->usual_ == usual ? latest : std::make_shared<SolvedEndings>(std::move(usual), game, files);
}

SolvedEndings::SolvedEndings(std::shared_ptr<tables::Tablebase> usual, const AnyGame& game,
                             std::shared_ptr<const tables::TableStore> files)
    : usual_(std::move(usual)),
      shelf_(std::make_shared<Shelf>(std::move(files))),
      own_(game, usual_->rules(), shelf_) {}

SolvedEndings::~SolvedEndings() = default;

tables::Tablebase& SolvedEndings::base() {
  const std::lock_guard lock(mutex_);
  return reserved_.empty() ? *usual_ : own_;
}

std::vector<Ending> SolvedEndings::missing(const AnyGame& game) {
  const std::optional<Ending> ending = ending_of(game, own_.rules().game);
  if (!ending) return {};
  std::vector<Ending> endings = tables::with_successors(own_.rules(), *ending);
  std::erase_if(endings, [&](const Ending& needed) { return own_.find(needed, true) != nullptr; });
  return endings;
}

std::uint64_t SolvedEndings::bytes_of(const std::vector<Ending>& endings) const {
  std::uint64_t bytes = 0;
  for (const Ending& ending : endings) bytes += tables::Layout(own_.rules(), ending).size() * sizeof(tables::Value);
  return bytes;
}

void SolvedEndings::solve(std::shared_ptr<SolvedEndings>& solved, const AnyGame& game, int threads,
                          const Progress& progress) {
  if (!solved->reserve(solved->missing(game))) {
    solved = std::make_shared<SolvedEndings>(solved->usual_, game, solved->shelf_->files);
    if (!solved->reserve(solved->missing(game))) return;
  }
  remember(solved);
  const std::vector<Ending> endings = solved->missing(game);
  const auto whole = static_cast<double>(solved->bytes_of(endings));
  double done = 0;
  try {
    for (const Ending& ending : endings) {
      const double part = static_cast<double>(solved->bytes_of({ending})) / whole;
      for (double share = 0; share < 1;) {
        share = std::max(share, solved->step(ending, threads));
        if (!progress(done + part * share)) return;
      }
      done += part;
    }
  } catch (const std::bad_alloc&) {
    // A solver that was broken off in mid-step must not be carried on.
    remember(nullptr);
    throw;
  }
}

bool SolvedEndings::reserve(const std::vector<Ending>& endings) {
  const std::lock_guard lock(mutex_);
  std::set<Ending> all = reserved_;
  all.insert(endings.begin(), endings.end());
  if (bytes_of({all.begin(), all.end()}) > max_solved_bytes) return false;
  // Work that was given up holds more memory than its table would.
  std::erase_if(unfinished_, [&](const auto& work) { return std::ranges::count(endings, work.first) == 0; });
  reserved_ = std::move(all);
  return true;
}

double SolvedEndings::step(const Ending& ending, int threads) {
  const std::lock_guard lock(mutex_);
  if (own_.find(ending, true) != nullptr) return 1;
  std::unique_ptr<tables::AnySolver>& work = unfinished_[ending];
  if (!work) work = own_.solver(ending, threads);
  std::unique_ptr<tables::Table> table = work->step();
  // Half of the work is to count the moves. The rest dwindles as the mates get longer, to an end that nobody knows.
  constexpr double plies_at_half = 8;
  if (!table) return work->share() * (1 + work->plies() / (work->plies() + plies_at_half)) / 2;
  unfinished_.erase(ending);
  shelf_->put(own_.name_of(ending), std::move(table));
  own_.retry(ending);
  return 1;
}

}  // namespace gambeta::api
